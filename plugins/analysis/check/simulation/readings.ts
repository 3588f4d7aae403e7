// Turns a term into a function of a simulated state, which is many times quicker than going through the term each time.
import { PLACES_KEPT } from "../../../../src/story/types/decimal.ts";
import { middle } from "../mechanics/scale.ts";
import { quantityOf, type Dice, type Term } from "../proof/terms.ts";

/** Each quantity is at its id. The simulator keeps some numbers of its own after them. */
export type Numbers = Float64Array;

export type Reading = (state: Numbers) => number;

/** How a draw between two readings is read. */
export type Draws = (low: Reading, high: Reading, dice: Dice) => Reading;

const averageLuck: Draws = (low, high) => (state) =>
  (low(state) + high(state)) / 2;

const LAST_PLACE = 10 ** PLACES_KEPT;
/** Rounding a much larger number is a fault. */
const LARGEST = 1e14;

/** What the proofs do not follow is guessed. */
export function readingOf(term: Term, draws = averageLuck): Reading {
  if (typeof term === "number") return () => term;
  const of = (part: Term): Reading => readingOf(part, draws);
  switch (term[0]) {
    case "read": {
      const { id } = term[1];
      return (state) => state[id]!;
    }
    case "any":
      return of(Math.floor(middle(term[1])));
    case "between":
      return draws(of(term[1]), of(term[2]), term[3]);
    case "!": {
      const inner = of(term[1]);
      return (state) => (inner(state) ? 0 : 1);
    }
    case "?": {
      const [test, yes, no] = [of(term[1]), of(term[2]), of(term[3])];
      return (state) => (test(state) ? yes(state) : no(state));
    }
    case "rounded": {
      const [inner, { places, apply }] = [of(term[1]), term[2]];
      return places === PLACES_KEPT
        ? (state) => Math.round(inner(state) * LAST_PLACE) / LAST_PLACE
        : (state) =>
            apply(Math.min(Math.max(inner(state) || 0, -LARGEST), LARGEST));
    }
  }
  const [operator, left, right] = term;
  const id = quantityOf(left)?.id;
  const direct =
    id !== undefined && typeof right === "number"
      ? withConstant(operator, id, right)
      : undefined;
  if (direct) return direct;

  const [a, b] = [of(left), of(right)];
  switch (operator) {
    case "&&":
      return (state) => a(state) && b(state);
    case "||":
      return (state) => a(state) || b(state);
    case "==":
      return (state) => (a(state) === b(state) ? 1 : 0);
    case "!=":
      return (state) => (a(state) !== b(state) ? 1 : 0);
    case "<":
      return (state) => (a(state) < b(state) ? 1 : 0);
    case "<=":
      return (state) => (a(state) <= b(state) ? 1 : 0);
    case ">":
      return (state) => (a(state) > b(state) ? 1 : 0);
    case ">=":
      return (state) => (a(state) >= b(state) ? 1 : 0);
    case "+":
      return (state) => a(state) + b(state);
    case "-":
      return (state) => a(state) - b(state);
    case "*":
      return (state) => a(state) * b(state);
    case "/":
      return (state) => Math.trunc(a(state) / b(state));
    case "÷":
      return (state) => a(state) / b(state);
    case "%":
      return (state) => remainder(a(state), b(state));
    case "min":
      return (state) => Math.min(a(state), b(state));
    case "max":
      return (state) => Math.max(a(state), b(state));
  }
}

/** `%` is several times slower, on numbers that are not known to be small. */
const remainder = (a: number, b: number): number => a - Math.trunc(a / b) * b;

/** The commonest terms, such as `coins >= 5`, take one call in place of three. */
function withConstant(
  operator: string,
  id: number,
  value: number,
): Reading | undefined {
  switch (operator) {
    case "==":
      return (state) => (state[id] === value ? 1 : 0);
    case ">=":
      return (state) => (state[id]! >= value ? 1 : 0);
    case "<":
      return (state) => (state[id]! < value ? 1 : 0);
    case "<=":
      return (state) => (state[id]! <= value ? 1 : 0);
    case "+":
      return (state) => state[id]! + value;
    case "-":
      return (state) => state[id]! - value;
    default:
      return undefined;
  }
}
