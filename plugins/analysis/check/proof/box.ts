import type { Budget } from "../model/budget.ts";
import { OPPOSITES, type Comparison } from "../model/expressions.ts";
import { compare, read, write, type Vector } from "../model/vector.ts";
import type { Edge } from "./graph.ts";
import {
  bounds,
  choiceIn,
  clamp,
  hull,
  isWhole,
  not,
  quantityOf,
  type Quantity,
  type Range,
  type Term,
} from "./terms.ts";

/** A range for each quantity, by its id. One with no entry has its initial value. */
export type Box = Vector<Range>;

export const rangeIn = (box: Box, quantity: Quantity): Range =>
  read(box, quantity.id) ?? quantity.initial;

const MIRRORED = {
  "==": "==",
  "!=": "!=",
  "<": ">",
  "<=": ">=",
  ">": "<",
  ">=": "<=",
} as const;

/** The box after the edge, or nothing when no state in the box can take it. */
export function cross(
  quantities: readonly Quantity[],
  box: Box,
  { guard, sets }: Pick<Edge, "guard" | "sets">,
): Box | undefined {
  const before = assume(quantities, box, guard, true);
  if (!before) return undefined;
  let after = before;
  for (const [quantity, term] of sets) {
    const range = bounds(term, (source) => rangeIn(before, source));
    after = put(after, quantity, clamp(range, quantity.limits));
  }
  return after;
}

/** The same for edges that are taken one after another. */
export function crossAll(
  quantities: readonly Quantity[],
  start: Box | undefined,
  edges: readonly Edge[],
): Box | undefined {
  return edges.reduce<Box | undefined>(
    (box, edge) => box && cross(quantities, box, edge),
    start,
  );
}

/** The least box that holds both; `a` itself if it does. With `widen`, an end that moves goes to its limit. */
export function join(
  quantities: readonly Quantity[],
  a: Box,
  b: Box,
  widen = false,
  budget?: Budget,
): Box {
  let joined = a;
  compare(a, b, (id, inA, inB) => {
    budget?.spend(0.25);
    const { initial, limits } = quantities[id]!;
    const old = inA ?? initial;
    let range = hull(old, inB ?? initial);
    if (range === old) return;
    if (widen) {
      // What is spent only while there is some stops at zero.
      const floor = range[0] >= 0 ? Math.max(limits[0], 0) : limits[0];
      range = [
        range[0] < old[0] ? floor : old[0],
        range[1] > old[1] ? limits[1] : old[1],
      ];
    }
    joined = write(joined, id, range);
  });
  return joined;
}

export function put(box: Box, quantity: Quantity, range: Range): Box {
  const [low, high] = rangeIn(box, quantity);
  const same = low === range[0] && high === range[1];
  return same ? box : write(box, quantity.id, range);
}

/** With nothing known of those quantities but their limits. */
export function unbounded(start: Box, quantities: readonly Quantity[]): Box {
  return quantities.reduce((box, one) => put(box, one, one.limits), start);
}

/** Narrows the box to the states in which the term has the wanted truth. */
function assume(
  quantities: readonly Quantity[],
  box: Box,
  term: Term,
  wanted: boolean,
): Box | undefined {
  if (typeof term === "number")
    return Boolean(term) === wanted ? box : undefined;
  if (term[0] === "!") return assume(quantities, box, term[1], !wanted);
  if (term[0] === "&&" || term[0] === "||") {
    const left = assume(quantities, box, term[1], wanted);
    if ((term[0] === "&&") === wanted)
      return left && assume(quantities, left, term[2], wanted);
    const right = assume(quantities, box, term[2], wanted);
    if (left === box || right === box) return box;
    return left && right ? join(quantities, left, right) : (left ?? right);
  }
  if (!(term[0] in OPPOSITES)) return restrict(box, term, "==", Number(wanted));

  const [operator, left, right] = term as [Comparison, Term, Term];
  const holds = wanted ? operator : OPPOSITES[operator];
  // As in `tier(wit) >= 2`, which says something of `wit`. A test that held such a term itself would double the work.
  if (
    typeof left === "object" &&
    left[0] === "?" &&
    typeof right === "number" &&
    !choiceIn(left[1])
  ) {
    const [, test, yes, no] = left;
    const cases: Term = [
      "||",
      ["&&", test, [holds, yes, right]],
      ["&&", not(test), [holds, no, right]],
    ];
    return assume(quantities, box, cases, true);
  }
  const narrowed = restrict(box, left, holds, right);
  return narrowed && restrict(narrowed, right, MIRRORED[holds], left);
}

/** Adding this to the number, or taking it away, gives at most the next that floating point can hold. */
const lastDigitOf = (value: number): number =>
  Number.isFinite(value) ? (Math.abs(value) * Number.EPSILON) / 2 : 0;

function restrict(
  box: Box,
  term: Term,
  operator: Comparison,
  other: Term,
): Box | undefined {
  const get = (quantity: Quantity): Range => rangeIn(box, quantity);
  let [low, high] = bounds(term, get);
  const [least, most] = bounds(other, get);
  if (operator !== "!=") {
    const strict = operator.length === 1;
    if (strict && (operator === "<" ? low >= most : high <= least))
      return undefined;
    const areWhole = strict && isWhole(term) && isWhole(other);
    const gapAt = (end: number): number =>
      areWhole ? 1 : strict ? lastDigitOf(end) : 0;
    if (operator[0] !== ">") high = Math.min(high, most - gapAt(most));
    if (operator[0] !== "<") low = Math.max(low, least + gapAt(least));
  } else if (least === most) {
    if (low === high && low === least) return undefined;
    if (low === least && isWhole(term)) low++;
    if (high === least && isWhole(term)) high--;
  }
  const read = quantityOf(term);
  if (read?.whole) [low, high] = [Math.ceil(low), Math.floor(high)];
  if (low > high) return undefined;
  return read ? put(box, read, [low, high]) : box;
}
