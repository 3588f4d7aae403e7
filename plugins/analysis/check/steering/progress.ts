// How far a guard is from holding, in its own points.
import {
  bounds,
  type Quantity,
  type Range,
  type Term,
} from "../proof/terms.ts";

/** Zero when the term may have the wanted truth. */
export function pointsTo(
  term: Term,
  get: (quantity: Quantity) => Range,
  wanted = true,
): number {
  if (bounds(term, get)[wanted ? 1 : 0] === Number(wanted)) return 0;
  if (typeof term === "number") return 1;
  switch (term[0]) {
    case "!":
      return pointsTo(term[1], get, !wanted);
    case "&&":
    case "||": {
      const [a, b] = [
        pointsTo(term[1], get, wanted),
        pointsTo(term[2], get, wanted),
      ];
      return (term[0] === "&&") === wanted ? a + b : Math.min(a, b);
    }
    case "<":
    case "<=":
    case ">":
    case ">=": {
      const [low, high] = bounds(["-", term[1], term[2]], get);
      return 1 + Math.abs(low + high) / 2;
    }
    default:
      return 1;
  }
}
