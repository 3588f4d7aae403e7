// Branch and bound: shows that no case of a condition has a solution, each by a certificate that is checked exactly.
import type { Budget } from "../model/budget.ts";
import type { Quantity, Term } from "../proof/terms.ts";
import {
  atMost,
  conjuncts,
  holds,
  TOLERANCE,
  type Constraint,
} from "./constraints.ts";
import type { Order, Turning } from "./order.ts";
import type { PathProgram } from "./path-program.ts";

/** What may still be brought in on one branch. */
interface Left {
  readonly cases: readonly Constraint[];
  readonly turnings: readonly Turning[];
  readonly roundings: number;
}

/** How many times over a count is split for not being whole. Few proofs need more, and a true condition never runs out of such splits. */
const MAX_ROUNDINGS = 8;

/** True when no playthrough comes to the program's junction with the test true. */
export function refute(
  path: PathProgram,
  { facts, turnings }: Pick<Order, "facts" | "turnings">,
  test: Term,
  budget: Budget,
): boolean {
  const { program, taken } = path;

  /** The rows that the proof rests on, with -1 for the constraint itself. Undefined when there is no proof. */
  function assuming(
    constraint: Constraint,
    left: Left,
  ): Set<number> | undefined {
    const kept = program.rows.length;
    const parts = conjuncts(constraint);
    if (parts.some((part) => "any" in part && part.any.length === 0))
      return new Set([-1]);
    for (const part of parts) path.add(part);
    const cases = parts.filter((part) => "any" in part);
    const used = search({ ...left, cases: [...cases, ...left.cases] });
    program.keepRows(kept);
    if (!used) return undefined;
    const earlier = [...used].filter((row) => row < kept);
    return new Set(
      cases.length > 0 || earlier.length < used.size
        ? [...earlier, -1]
        : earlier,
    );
  }

  function search(left: Left): Set<number> | undefined {
    const outcome = program.solve(budget);
    if (outcome.type !== "solved")
      return outcome.type === "refuted" ? new Set(outcome.rows) : undefined;

    const [split, rest] = nextSplit(outcome.values, left) ?? [];
    if (!split || !("any" in split)) return undefined;
    const used = new Set<number>();
    for (const alternative of split.any) {
      const proof = assuming(alternative, rest!);
      // A proof that did not need this case holds for the others too.
      if (!proof?.delete(-1)) return proof;
      for (const row of proof) used.add(row);
    }
    return used;
  }

  /** The cheapest that the solution may not get past. */
  function nextSplit(
    values: Float64Array,
    left: Left,
  ): [Constraint, Left] | undefined {
    const broken = left.cases.find((one) => !holds(one, values));
    if (broken) {
      const cases = left.cases.filter((one) => one !== broken);
      return [broken, { ...left, cases }];
    }
    const turning = left.turnings.find(({ unless }) => !holds(unless, values));
    if (turning) {
      const turnings = left.turnings.filter((one) => one !== turning);
      return [turning.fact(), { ...left, turnings }];
    }
    const split = rounding(values.subarray(0, taken.length));
    return split && left.roundings > 0
      ? [split, { ...left, roundings: left.roundings - 1 }]
      : undefined;
  }

  const goal = path.atEnd(test);
  const isAsked = (quantity: Quantity): boolean =>
    conjuncts(goal).some(
      (part) =>
        "factors" in part &&
        [...path.finalOf(quantity).factors.keys()].some((column) =>
          part.factors.has(column),
        ),
    );
  const left = {
    cases: facts,
    turnings: turnings.filter(({ about }) => !about || isAsked(about)),
    roundings: MAX_ROUNDINGS,
  };
  return assuming(goal, left) !== undefined;
}

/** That the count furthest from a whole number, for its size, is either less or more. */
function rounding(counts: Float64Array): Constraint | undefined {
  const errors = [...counts].map(
    (count) => Math.abs(count - Math.round(count)) / (1 + count),
  );
  const worst = errors.reduce((a, b) => Math.max(a, b), 0);
  if (worst < TOLERANCE) return undefined;
  const column = errors.indexOf(worst);
  const factors = new Map([[column, 1]]);
  return {
    any: [
      atMost(column, Math.floor(counts[column]!)),
      { factors, range: [Math.ceil(counts[column]!), Infinity] },
    ],
  };
}
