import { PLACES_KEPT } from "../../../../src/story/types/decimal.ts";
import {
  bounds,
  hull,
  quantitiesIn,
  type Quantity,
  type Range,
  type Term,
} from "./terms.ts";

/** A range that holds the term's value less the quantity's own: what assigning it would add, but for its limits and the last digit of a decimal. */
export function changeBy(
  term: Term,
  quantity: Quantity,
  get: (quantity: Quantity) => Range,
): Range {
  const of = (part: Term): Range => changeBy(part, quantity, get);
  const reads = (part: Term): boolean => quantitiesIn(part).includes(quantity);
  const combine = (
    operator: "+" | "-" | "min" | "max",
    a: Range,
    b: Range,
  ): Range => bounds([operator, ["any", a], ["any", b]], get);

  if (typeof term === "object" && reads(term)) {
    switch (term[0]) {
      case "read":
        return [0, 0];
      case "+":
      case "-":
        if (reads(term[1]))
          return combine(term[0], of(term[1]), bounds(term[2], get));
        if (term[0] === "+")
          return combine("+", bounds(term[1], get), of(term[2]));
        break;
      case "min":
      case "max":
        return combine(term[0], of(term[1]), of(term[2]));
      case "rounded":
        if (term[2].places === PLACES_KEPT) return of(term[1]);
        break;
      case "?": {
        const [low, high] = bounds(term[1], get);
        return low === high
          ? of(term[low ? 2 : 3])
          : hull(of(term[2]), of(term[3]));
      }
    }
  }
  return combine("-", bounds(term, get), get(quantity));
}

/** The value that the quantity has once the term is assigned to it. */
export function limited(
  term: Term,
  { limits: [low, high] }: Pick<Quantity, "limits">,
): Term {
  const [least, most] = bounds(term, ({ limits }) => limits);
  const raised: Term = least < low ? ["max", term, low] : term;
  return most > high ? ["min", raised, high] : raised;
}
