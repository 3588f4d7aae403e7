// Branch and bound: shows that no case of a condition has a solution, each by a certificate that is checked exactly.
import type { Budget } from "../model/budget.ts";
import type { Term } from "../proof/terms.ts";
import type { Row } from "./certificate.ts";
import type { Constraint, PathProgram } from "./path-program.ts";

/** How many times over a count is split for not being whole. Few proofs need more, and a true condition never runs out of such splits. */
const MAX_ROUNDINGS = 8;
const TOLERANCE = 1e-6;

/** True when no playthrough comes to the program's junction with the test true. */
export function refute(path: PathProgram, test: Term, budget: Budget): boolean {
  const { program, taken, facts } = path;

  /** The rows that the proof rests on, with -1 for the constraint itself. Undefined when there is no proof. */
  function assuming(
    constraint: Constraint,
    open: readonly Constraint[],
    roundings: number,
  ): Set<number> | undefined {
    const kept = program.rows.length;
    const parts = conjuncts(constraint);
    if (parts.some((part) => "any" in part && part.any.length === 0))
      return new Set([-1]);
    for (const part of parts) if ("factors" in part) program.addRow(part);
    const cases = parts.filter((part) => "any" in part);
    const used = search([...cases, ...open], roundings);
    program.keepRows(kept);
    if (!used) return undefined;
    const earlier = [...used].filter((row) => row < kept);
    return new Set(
      cases.length > 0 || earlier.length < used.size
        ? [...earlier, -1]
        : earlier,
    );
  }

  function search(
    open: readonly Constraint[],
    roundings: number,
  ): Set<number> | undefined {
    const outcome = program.solve(budget);
    if (outcome.type !== "solved")
      return outcome.type === "refuted" ? new Set(outcome.rows) : undefined;

    const broken = open.find(
      (constraint) => !holds(constraint, outcome.values),
    );
    const split =
      broken ??
      (roundings > 0
        ? rounding(outcome.values.subarray(0, taken.length))
        : undefined);
    if (!split || !("any" in split)) return undefined;
    const rest = open.filter((constraint) => constraint !== split);
    const used = new Set<number>();
    for (const alternative of split.any) {
      const proof = assuming(
        alternative,
        rest,
        broken ? roundings : roundings - 1,
      );
      // A proof that did not need this case holds for the others too.
      if (!proof?.delete(-1)) return proof;
      for (const row of proof) used.add(row);
    }
    return used;
  }

  return assuming(path.atEnd(test), facts, MAX_ROUNDINGS) !== undefined;
}

/** Rows and real alternatives, all of which must hold. */
function conjuncts(constraint: Constraint): Constraint[] {
  if ("all" in constraint) return constraint.all.flatMap(conjuncts);
  if ("any" in constraint && constraint.any.length === 1)
    return conjuncts(constraint.any[0]!);
  return [constraint];
}

function holds(constraint: Constraint, values: Float64Array): boolean {
  if ("all" in constraint)
    return constraint.all.every((part) => holds(part, values));
  if ("any" in constraint)
    return constraint.any.some((part) => holds(part, values));
  let sum = 0;
  for (const [column, factor] of constraint.factors)
    sum += factor * values[column]!;
  return (
    sum >= constraint.range[0] - TOLERANCE &&
    sum <= constraint.range[1] + TOLERANCE
  );
}

/** That the count furthest from a whole number is either less or more. */
function rounding(counts: Float64Array): Constraint | undefined {
  const errors = [...counts].map((count) =>
    Math.abs(count - Math.round(count)),
  );
  const worst = errors.reduce((a, b) => Math.max(a, b), 0);
  if (worst < TOLERANCE) return undefined;
  const column = errors.indexOf(worst);
  const within = (...range: [number, number]): Row => ({
    factors: new Map([[column, 1]]),
    range,
  });
  return {
    any: [
      within(-Infinity, Math.floor(counts[column]!)),
      within(Math.ceil(counts[column]!), Infinity),
    ],
  };
}
