export type Adjacency = readonly (readonly number[])[];

/** The fewest edges from any source to each node that has a path, nearest first, up to about `limit` nodes. */
export function spread(
  edges: Adjacency,
  sources: readonly number[],
  limit = Infinity,
): Map<number, number> {
  const distances = new Map(sources.map((source) => [source, 0]));
  for (const [node, distance] of distances) {
    if (distances.size >= limit) break;
    for (const next of edges[node]!)
      if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

export function reversed(edges: Adjacency): number[][] {
  const turned = edges.map((): number[] => []);
  edges.forEach((targets, node) => {
    for (const target of targets) turned[target]!.push(node);
  });
  return turned;
}
