// `if x > 100` `x = 100` does what a declared limit does. Written as `min(x, 100)`, it is known for one.
import { rangeIn, type Box } from "./box.ts";
import type { Edge } from "./graph.ts";
import { quantitiesIn, type Assignment } from "./terms.ts";

/** By node. Each edge does the same as before, in every state of its node's box. */
export function withLimitsByHand(
  edges: readonly Edge[][],
  boxes: readonly (Box | undefined)[],
): Edge[][] {
  const rewritten = [...edges];
  for (const { to, guard } of edges.flat()) {
    const [way, other] = edges[to.id]!;
    const [set, another] = way?.sets ?? [];
    if (guard === 1 || other || !set || another) continue;
    const limit =
      quantitiesIn(guard).includes(set[0]) && asLimit(set, boxes[to.id]!);
    if (limit) rewritten[to.id] = [{ ...way!, sets: [limit] }];
  }
  return rewritten;
}

function asLimit(
  [quantity, value]: Assignment,
  box: Box,
): Assignment | undefined {
  const [least, most] = quantity.limits;
  if (typeof value !== "number" || !quantity.counts || most - least <= 1)
    return undefined;
  const [low, high] = rangeIn(box, quantity);
  if (low >= value && low <= value + 1 && high > value + 1)
    return [quantity, ["min", ["read", quantity], value]];
  if (high <= value && high >= value - 1 && low < value - 1)
    return [quantity, ["max", ["read", quantity], value]];
  return undefined;
}
