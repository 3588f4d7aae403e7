export type ComponentFinder = (members: readonly number[]) => number[][];

const OUTSIDE = 0;
const UNSEEN = -1;

/**
 * Finds the strongly connected components among some of a graph's nodes (Tarjan, without recursion).
 * Each comes before those that lead to it, and starts with the node by which the search entered it.
 * The finder keeps its scratch space, so that a call costs only as much as its members.
 */
export function componentFinder(
  successors: readonly (readonly number[])[],
): ComponentFinder {
  const order = new Int32Array(successors.length);
  const lowest = new Int32Array(successors.length);
  const cursor = new Int32Array(successors.length);

  return (members) => {
    const components: number[][] = [];
    const open: number[] = [];
    const path: number[] = [];
    const enter = (node: number): void => {
      order[node] = lowest[node] = open.push(node);
      cursor[node] = 0;
      path.push(node);
    };

    for (const member of members) order[member] = UNSEEN;
    for (const root of members) {
      if (order[root] === UNSEEN) enter(root);
      while (path.length > 0) {
        const node = path[path.length - 1]!;
        const onward = successors[node]!;
        if (cursor[node]! < onward.length) {
          const next = onward[cursor[node]!++]!;
          if (order[next] === UNSEEN) enter(next);
          else if (order[next] !== OUTSIDE)
            lowest[node] = Math.min(lowest[node]!, order[next]!);
          continue;
        }
        path.pop();
        if (lowest[node] === order[node]) {
          const component = open.splice(order[node]! - 1);
          for (const member of component) order[member] = OUTSIDE;
          components.push(component);
        } else {
          const parent = path[path.length - 1]!;
          lowest[parent] = Math.min(lowest[parent]!, lowest[node]!);
        }
      }
    }
    return components;
  };
}

/** Whether the story can go round a component. */
export function isLoop(
  [head, second]: readonly number[],
  successors: readonly (readonly number[])[],
): boolean {
  return second !== undefined || successors[head!]!.includes(head!);
}
