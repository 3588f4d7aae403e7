// A linear program that every playthrough up to one junction satisfies. Its unknowns are how often each stretch
// was taken, and what each quantity holds at the end. The order of things is forgotten, so it allows more than can happen.
import type { Highs } from "highs";
import { memoise } from "../../../../src/story/maps.ts";
import { rangeIn } from "../proof/box.ts";
import type { Flow } from "../proof/flow.ts";
import type { Stretch } from "../proof/stretches.ts";
import type { Quantity, Range, Term } from "../proof/terms.ts";
import { constraintOf, noFurther, type Constraint } from "./constraints.ts";
import { addFlowRows, type Sharing } from "./flow-rows.ts";
import { LinearProgram } from "./solver.ts";
import { endOf, inParts, SIDES, type Side, type Sum } from "./sums.ts";
import { changesOn, partsIn, total, type Change } from "./totals.ts";
import type { Unrolled } from "./unroll.ts";

export class PathProgram {
  readonly at: number;
  readonly flow: Flow;
  readonly unrolled: Unrolled;
  readonly program: LinearProgram;
  /** The first columns count these. */
  readonly taken: readonly Stretch[];
  readonly sharings: readonly Sharing[];
  /** Of the quantities that count. */
  readonly changes: ReadonlyMap<Quantity, readonly Change[]>;

  /** Of the texts. */
  readonly namings: ReadonlyMap<Quantity, readonly Change[]>;

  readonly finalOf = memoise((quantity: Quantity) =>
    this.addValue(quantity, this.rangeAt(this.at, quantity)),
  );

  /** The junction must have a box, and `taken` be the stretches that lead to it. */
  constructor(
    highs: Highs,
    flow: Flow,
    unrolled: Unrolled,
    taken: readonly Stretch[],
    at: number,
  ) {
    this.at = at;
    this.flow = flow;
    this.unrolled = unrolled;
    this.program = new LinearProgram(highs);
    this.taken = taken;
    const changes = [...changesOn(flow, taken, unrolled.boxes, at)];
    this.changes = new Map(changes.filter(([{ counts }]) => counts));
    this.namings = new Map(changes.filter(([{ counts }]) => !counts));
    this.sharings = addFlowRows(this.program, taken, unrolled, at);

    for (const quantity of this.changes.keys()) {
      for (const side of SIDES) {
        const limit = this.total(quantity, side, ({ by }) => endOf(by, side));
        this.add(noFurther(this.finalOf(quantity), limit, side));
      }
    }
  }

  /** That the term is true at the end. */
  atEnd(test: Term): Constraint {
    return constraintOf(test, {
      sum: (quantity) =>
        this.changes.has(quantity) ? this.finalOf(quantity) : undefined,
      range: (quantity) => this.rangeAt(this.at, quantity),
    });
  }

  rangeAt(junction: number, quantity: Quantity): Range {
    return rangeIn(this.unrolled.boxes.get(junction)!, quantity);
  }

  startOf(quantity: Quantity, side: Side): number {
    return endOf(rangeIn(this.flow.beginning, quantity), side);
  }

  /** The start, plus an amount for each time that each change of the quantity runs. */
  total(
    quantity: Quantity,
    side: Side,
    amount: (change: Change) => number,
    start = this.startOf(quantity, side),
  ): Sum | undefined {
    const changes = this.changes.get(quantity) ?? [];
    return total(quantity, side, start, changes, amount);
  }

  /** A new column, for what the quantity holds at some moment. */
  addValue(quantity: Quantity, [low, high]: Range): Sum {
    const over = partsIn(quantity);
    const range: Range = [inParts(low, over, -1), inParts(high, over, 1)];
    const factors = new Map([[this.program.addColumn(range), 1]]);
    return { factors, constant: 0, over };
  }

  /** Only a single row is kept. */
  add(constraint: Constraint): void {
    if ("factors" in constraint) this.program.addRow(constraint);
  }
}
