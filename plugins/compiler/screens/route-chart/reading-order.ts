// An order in which a stop follows all that lead to it, loops apart, and a branch stays together.
import { waysFrom, type Node } from "./graph.ts";

/** A walk that takes the last way first, read backwards. It keeps its own stack, since a story may be thousands of stops deep. */
function depthFirst(roots: Node[], ways: (node: Node) => Node[]): Node[] {
  const seen = new Set<Node>();
  return roots.flatMap((root) => {
    const finished: Node[] = [];
    const path: [Node, Node[]][] = [];
    function enter(node: Node): void {
      if (!seen.has(node)) path.push([node, ways(node)]);
      seen.add(node);
    }
    for (enter(root); path.length > 0;) {
      const next = path.at(-1)![1].pop();
      if (next) enter(next);
      else finished.push(path.pop()![0]);
    }
    return finished.reverse();
  });
}

/** Branches keep the writer's order, except that calls and the errands of a hub come before the way onward. */
export function inReadingOrder(roots: Node[]): Node[] {
  const rough = depthFirst(roots, waysFrom);
  const ranks = new Map(rough.map((node, rank) => [node, rank]));
  /** The earliest stop that each leads back to. */
  const earliest = new Map<Node, number>();
  for (const node of rough.toReversed())
    earliest.set(
      node,
      waysFrom(node).reduce(
        (least, next) =>
          Math.min(least, earliest.get(next) ?? ranks.get(next)!),
        Infinity,
      ),
    );

  return depthFirst(roots, (node) => {
    const leaves = (next: Node): number =>
      Number(!next.isCalled && earliest.get(next)! > ranks.get(node)!);
    return waysFrom(node).sort((a, b) => leaves(a) - leaves(b));
  });
}
