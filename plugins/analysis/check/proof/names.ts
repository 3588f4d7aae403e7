// Simplifies tests of a text, such as `fate == "knight"`, by where the story gives it that value.
import { append, memoise } from "../../../../src/story/maps.ts";
import { rangeIn } from "./box.ts";
import type { LoopShape } from "./loop-shape.ts";
import {
  all,
  any,
  mapOperands,
  not,
  quantityOf,
  type Quantity,
  type Term,
} from "./terms.ts";

const settersIn = memoise(({ flow }: LoopShape) => {
  const setters = new Map<Quantity, { node: number; term: Term }[]>();
  flow.edges.forEach((edges, node) => {
    for (const [quantity, term] of edges.flatMap(({ sets }) => sets))
      if (!quantity.counts) append(setters, quantity, { node, term });
  });
  return setters;
});

/** The same test at the node, with each comparison worked out that cannot hold so early in the story, or that has only constants. */
export function withNamesDecided(
  shape: LoopShape,
  at: number,
  test: Term,
): Term {
  const { loopOf, flow } = shape;
  const { rank } = flow.ranges;
  const mayPrecede = (node: number): boolean =>
    rank[node]! < rank[at]! ||
    (loopOf[at] !== 0 && loopOf[node] === loopOf[at]);

  function mayHold(quantity: Quantity, name: number): boolean {
    const [low, high] = rangeIn(flow.beginning, quantity);
    return (
      (low <= name && name <= high) ||
      (settersIn(shape).get(quantity) ?? []).some(
        ({ node, term }) =>
          mayPrecede(node) && (typeof term !== "number" || term === name),
      )
    );
  }

  function areEqual(a: Term, b: Term): number | undefined {
    if (typeof b !== "number") return undefined;
    if (typeof a === "number") return Number(a === b);
    const quantity = quantityOf(a);
    const isName = quantity?.register.variable.type === "string";
    return isName && !quantity.counts && !mayHold(quantity, b) ? 0 : undefined;
  }

  function decide(whole: Term): Term {
    const term = mapOperands(whole, decide);
    if (typeof term === "number") return term;
    const hasChanged = term !== whole;
    switch (term[0]) {
      case "==":
        return areEqual(term[1], term[2]) ?? term;
      case "!=": {
        const equal = areEqual(term[1], term[2]);
        return equal === undefined ? term : not(equal);
      }
      case "!":
        return hasChanged ? not(term[1]) : term;
      case "&&":
        return hasChanged ? all([term[1], term[2]]) : term;
      case "||":
        return hasChanged ? any([term[1], term[2]]) : term;
      default:
        return term;
    }
  }
  return decide(test);
}
