// A guard in the form that is quickest to test: most are only ranges that some quantities must be in.
import { OPPOSITES, type Comparison } from "../model/expressions.ts";
import { DECIMAL_STEP } from "../proof/formula.ts";
import {
  all,
  isUncertain,
  not,
  quantityOf,
  type Term,
} from "../proof/terms.ts";
import type { Numbers, Reading } from "./readings.ts";

interface Limits {
  readonly slot: number;
  readonly least: number;
  readonly most: number;
}

export interface Guard {
  readonly limits: readonly Limits[];
  /** What else must hold. */
  readonly rest: Reading | undefined;
}

export function holds({ limits, rest }: Guard, state: Numbers): boolean {
  for (let at = 0; at < limits.length; at++) {
    const { slot, least, most } = limits[at]!;
    if (state[slot]! < least || state[slot]! > most) return false;
  }
  return rest === undefined || rest(state) !== 0;
}

export function guardOf(term: Term, read: (term: Term) => Reading): Guard {
  const limits: Limits[] = [];
  const others: Term[] = [];
  for (const part of partsOf(term)) {
    // The order counts once a part may draw.
    const range = others.some(isUncertain) ? undefined : limitsOf(part);
    if (range) limits.push(range);
    else others.push(part);
  }
  const rest = all(others);
  return { limits, rest: rest === 1 ? undefined : read(rest) };
}

/** All of which must hold. */
function partsOf(term: Term): Term[] {
  if (typeof term === "number") return [term];
  if (term[0] === "&&") return [...partsOf(term[1]), ...partsOf(term[2])];
  if (term[0] === "read") return [[">=", term, 1]];
  if (term[0] !== "!" || typeof term[1] === "number") return [term];
  const inner = term[1];
  if (inner[0] === "read") return [["==", inner, 0]];
  if (inner[0] === "||") return [inner[1], inner[2]].map(not).flatMap(partsOf);
  if (!(inner[0] in OPPOSITES)) return [term];
  const [operator, left, right] = inner as [Comparison, Term, Term];
  return [[OPPOSITES[operator], left, right]];
}

function limitsOf(term: Term): Limits | undefined {
  if (typeof term === "number" || term[0] === "!=" || !(term[0] in OPPOSITES))
    return undefined;
  const [operator, left, mark] = term as [Comparison, Term, Term];
  const quantity = quantityOf(left);
  if (!quantity || typeof mark !== "number") return undefined;
  const past = operator.length === 1 ? DECIMAL_STEP / 2 : 0;
  return {
    slot: quantity.id,
    least: operator[0] === "<" ? -Infinity : mark + past,
    most: operator[0] === ">" ? Infinity : mark - past,
  };
}
