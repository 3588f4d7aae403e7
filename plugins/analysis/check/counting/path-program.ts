// A linear program that every playthrough up to one junction satisfies. Its unknowns are how often each stretch
// was taken, and what each quantity holds at the end. The order of things is forgotten, so it allows more than can happen.
import type { Highs } from "highs";
import { cross, rangeIn, type Box } from "../proof/box.ts";
import type { Flow } from "../proof/flow.ts";
import { formulaOf, mapAtoms, type Formula } from "../proof/formula.ts";
import type { Stretch } from "../proof/stretches.ts";
import {
  quantitiesIn,
  type Quantity,
  type Range,
  type Term,
} from "../proof/terms.ts";
import type { Row } from "./certificate.ts";
import { addFlowRows } from "./flow-rows.ts";
import { LinearProgram } from "./solver.ts";
import {
  atMostZero,
  boundOn,
  constant,
  endOf,
  inParts,
  plus,
  times,
  type Reader,
  type Side,
  type Sum,
} from "./sums.ts";
import {
  addedBy,
  changesOn,
  gain,
  partsIn,
  total,
  withoutWalls,
  type Change,
} from "./totals.ts";
import type { Unrolled } from "./unroll.ts";

export type Constraint = Formula<Row>;

const TRUE: Constraint = { all: [] };
const SIDES: readonly Side[] = [1, -1];

export class PathProgram {
  readonly at: number;
  readonly program: LinearProgram;
  /** The first columns count these. */
  readonly taken: readonly Stretch[];
  /** More that holds of every playthrough, but only by cases. */
  readonly facts: Constraint[] = [];
  private readonly beginning: Box;
  private readonly end: Box;
  private readonly changes: Map<Quantity, Change[]>;
  private readonly finals = new Map<Quantity, Sum>();

  /** The junction must have a box, and `taken` be the stretches that lead to it. */
  constructor(
    highs: Highs,
    flow: Flow,
    unrolled: Unrolled,
    taken: readonly Stretch[],
    at: number,
  ) {
    this.at = at;
    this.program = new LinearProgram(highs);
    this.beginning = flow.beginning;
    this.end = unrolled.boxes.get(at)!;
    this.taken = taken;
    this.changes = changesOn(flow, this.taken, unrolled.boxes, at);
    addFlowRows(this.program, this.taken, unrolled, at);

    for (const quantity of this.changes.keys()) {
      if (!quantity.counts) continue;
      for (const side of SIDES) this.addTotal(quantity, side);
      this.addReserve(quantity);
    }
    this.taken.forEach(({ from, edges: [first] }, column) => {
      const { guard } = first!;
      if (guard === 1) return;
      const box = unrolled.boxes.get(from)!;
      // When it was first taken, its guard held, with each quantity somewhere between its lowest and its highest.
      const opened = constraintOf(guard, {
        sum: (quantity, side) =>
          this.furthest(quantity, side, (change) => change.column !== column),
        range: (quantity) => rangeIn(box, quantity),
      });
      const passing = cross(flow.quantities, box, { guard, sets: [] }) ?? box;
      const ofOrder = [...new Set(quantitiesIn(guard))]
        .filter((quantity) => quantity.counts && this.changes.has(quantity))
        .flatMap((quantity) =>
          SIDES.flatMap((side) => [
            this.firstReaching(quantity, side, rangeIn(passing, quantity)),
            this.afterLast(quantity, side, column),
          ]),
        );
      const never: Row = { factors: new Map([[column, 1]]), range: [0, 0] };
      this.facts.push({ any: [never, { all: [opened, ...ofOrder] }] });
    });
  }

  /** That the term is true at the end. */
  atEnd(test: Term): Constraint {
    const reader: Reader = {
      sum: (quantity) => this.finals.get(quantity),
      range: (quantity) => rangeIn(this.end, quantity),
    };
    return constraintOf(test, reader);
  }

  private startOf(quantity: Quantity, side: Side): number {
    return endOf(rangeIn(this.beginning, quantity), side);
  }

  /** The furthest that some of its changes can ever have taken the quantity towards the side. */
  private furthest(
    quantity: Quantity,
    side: Side,
    counts: (change: Change) => boolean,
    start = this.startOf(quantity, side),
  ): Sum | undefined {
    const changes = (this.changes.get(quantity) ?? []).filter(counts);
    return total(quantity, side, start, changes, (change) =>
      gain(change, side),
    );
  }

  /** That the quantity once came into the range. Advanced lessons cannot be what first qualified a player for them. */
  private firstReaching(
    quantity: Quantity,
    side: Side,
    range: Range,
  ): Constraint {
    const back = -side as Side;
    const level = endOf(range, back);
    if (side * level <= side * this.startOf(quantity, side)) return TRUE;
    const isEarlier = ({ before }: Change): boolean =>
      side * endOf(rangeIn(before, quantity), back) < side * level;
    return noFurther(
      constant(level, back),
      this.furthest(quantity, side, isEarlier),
      side,
    );
  }

  /** Where the quantity can end once the stretch was taken. Illness takes off stress, but leaves much that only rest can. */
  private afterLast(
    quantity: Quantity,
    side: Side,
    column: number,
  ): Constraint {
    const own = this.changes
      .get(quantity)!
      .findLast((change) => change.column === column);
    if (!own || gain(own, side) === 0) return TRUE;
    const level = endOf(own.after, side);
    const goesPast = ({ after }: Change): boolean =>
      side * endOf(after, side) > side * level;
    return noFurther(
      this.finalOf(quantity),
      this.furthest(quantity, side, goesPast, level),
      side,
    );
  }

  private finalOf(quantity: Quantity): Sum {
    if (!this.finals.has(quantity)) {
      const over = partsIn(quantity);
      const [low, high] = rangeIn(this.end, quantity);
      const range: Range = [inParts(low, over, -1), inParts(high, over, 1)];
      const factors = new Map([[this.program.addColumn(range), 1]]);
      this.finals.set(quantity, { factors, constant: 0, over });
    }
    return this.finals.get(quantity)!;
  }

  /** At the end a quantity is no further towards the side than its changes add up to. */
  private addTotal(quantity: Quantity, side: Side): void {
    const changes = this.changes.get(quantity)!;
    const start = this.startOf(quantity, side);
    const final = this.finalOf(quantity);
    const within = (limit: Sum | undefined): Constraint =>
      noFurther(final, limit, side);
    this.add(
      within(
        total(quantity, side, start, changes, ({ by }) => endOf(by, side)),
      ),
    );

    // A limit can swallow a change. Then the quantity stood at that limit, and has come only so far from there.
    const walls: number[] = [];
    const unhindered = total(
      quantity,
      side,
      start,
      changes,
      ({ term, before }) => {
        const free = withoutWalls(term, side, walls);
        return endOf(addedBy(free, quantity, before), side);
      },
    );
    if (walls.length > 0) {
      const wall = side * Math.max(...walls.map((wall) => side * wall));
      this.facts.push({
        any: [
          within(unhindered),
          within(this.furthest(quantity, side, () => true, wall)),
        ],
      });
    }
  }

  /** Rent may take money below zero, but what could be spent only out of savings was earned first. */
  private addReserve(quantity: Quantity): void {
    const start = this.startOf(quantity, 1);
    if (start < 0 || rangeIn(this.end, quantity)[0] >= 0) return;
    const left = total(
      quantity,
      1,
      start,
      this.changes.get(quantity)!,
      (change) => (change.after[0] >= 0 ? change.by[1] : gain(change, 1)),
    );
    this.add(noFurther(constant(0, 1), left, 1));
  }

  private add(constraint: Constraint): void {
    if ("factors" in constraint) this.program.addRow(constraint);
  }
}

function noFurther(
  value: Sum | undefined,
  limit: Sum | undefined,
  side: Side,
): Constraint {
  const excess = times(plus(value, times(limit, -1)), side);
  return excess ? atMostZero(excess) : TRUE;
}

function constraintOf(test: Term, reader: Reader): Constraint {
  return mapAtoms<Row>(formulaOf(test), ({ gap }) => {
    const least = boundOn(gap, -1, reader);
    if (!least) return TRUE;
    if (least.factors.size > 0) return atMostZero(least);
    return least.constant > 0 ? { any: [] } : TRUE;
  });
}
