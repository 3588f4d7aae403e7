export const NO_PATH = -1;

export type Adjacency = readonly (readonly number[])[];

/** The fewest edges from any source to each node, and the nodes that have a path, nearest first. */
export function spread(
  edges: Adjacency,
  sources: readonly number[],
): { distances: Int32Array; nodes: number[] } {
  const distances = new Int32Array(edges.length).fill(NO_PATH);
  const nodes = [...sources];
  for (const source of sources) distances[source] = 0;
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index]!;
    for (const next of edges[node]!) {
      if (distances[next] !== NO_PATH) continue;
      distances[next] = distances[node]! + 1;
      nodes.push(next);
    }
  }
  return { distances, nodes };
}

export function reversed(edges: Adjacency): number[][] {
  const turned = edges.map((): number[] => []);
  edges.forEach((targets, node) => {
    for (const target of targets) turned[target]!.push(node);
  });
  return turned;
}
