// What the order of things adds to a path's program: savings are earned first, a lesson is qualified for first, and so on.
import { memoise } from "../../../../src/story/maps.ts";
import { cross, put, rangeIn, type Box } from "../proof/box.ts";
import {
  quantitiesIn,
  type Quantity,
  type Range,
  type Term,
} from "../proof/terms.ts";
import {
  atMost,
  constraintOf,
  noFurther,
  TRUE,
  type Constraint,
} from "./constraints.ts";
import { Moment } from "./moment.ts";
import type { PathProgram } from "./path-program.ts";
import { constant, endOf, SIDES, type Side, type Sum } from "./sums.ts";
import { addedBy, gain, withoutWalls, type Change } from "./totals.ts";

/** A fact about one moment of a playthrough. It doubles the program, so it is made only for a solution that it may refute. */
export interface Turning {
  /** A solution with this has nothing to fear from it. */
  readonly unless: Constraint;
  /** Set if it matters only to a test of this quantity. */
  readonly about?: Quantity;
  fact(): Constraint;
}

/** When a stretch was first taken matters only if it is taken more often than this, and opening it takes more turns. */
const FEW = 2;

export class Order {
  /** What holds of every playthrough, but only by cases. */
  readonly facts: Constraint[] = [];
  readonly turnings: Turning[] = [];
  private readonly path: PathProgram;

  /** A flag that was set on the way is still set at the end, unless something has since cleared it. */
  readonly kept = memoise((quantity: Quantity): Constraint[] => {
    const changes = this.path.changes.get(quantity) ?? [];
    const setters = changes.filter(({ after }) => after[0] === after[1]);
    return setters.map(({ column }) => ({
      any: [
        atMost(column, 0),
        { all: SIDES.map((side) => this.afterLast(quantity, side, column)) },
      ],
    }));
  });

  /** Adds to the program what needs no cases. */
  constructor(path: PathProgram) {
    this.path = path;
    for (const quantity of path.changes.keys()) {
      for (const side of SIDES) this.addWall(quantity, side);
      this.addSavings(quantity);
    }
    for (const column of path.taken.keys()) {
      this.addOpening(column);
      this.addRespite(column);
    }
  }

  private addTurning(
    when: Omit<Turning, "fact">,
    then: (moment: Moment) => Constraint[],
    ...otherwise: Constraint[]
  ): void {
    const make = (moment: Moment): Constraint => ({
      any: [{ all: [...moment.rows, ...then(moment)] }, ...otherwise],
    });
    let made: Constraint | undefined;
    const fact = (): Constraint => (made ??= make(new Moment(this.path)));
    this.turnings.push({ ...when, fact });
  }

  /** The furthest that some of its changes can ever have taken the quantity towards the side. */
  private furthest(
    quantity: Quantity,
    side: Side,
    counts: (change: Change) => boolean,
    start = this.path.startOf(quantity, side),
  ): Sum | undefined {
    const { path } = this;
    // A limit brings it only as far as itself, however often it does.
    const levels = [start];
    const gains = new Map<Change, number>();
    for (const change of (path.changes.get(quantity) ?? []).filter(counts)) {
      if (gain(change, side) === 0) continue;
      const free = withoutWalls(change.term, side, levels);
      const by = addedBy(free, quantity, change.before);
      gains.set(change, gain({ ...change, by }, side));
    }
    const amount = (change: Change): number => gains.get(change) ?? 0;
    return path.total(quantity, side, amount, furthestOf(levels, side));
  }

  /** A limit can swallow a change. When it last did, the quantity stood at that limit, and has come only so far from there. */
  private addWall(quantity: Quantity, side: Side): void {
    const { path } = this;
    const walls: number[] = [];
    const unhindered = path.total(quantity, side, ({ term, before }) => {
      const free = withoutWalls(term, side, walls);
      return endOf(addedBy(free, quantity, before), side);
    });
    if (walls.length === 0) return;
    const final = path.finalOf(quantity);
    const wall = furthestOf(walls, side);
    const untouched = noFurther(final, unhindered, side);
    const fromWall = this.furthest(quantity, side, () => true, wall);
    this.facts.push({ any: [untouched, noFurther(final, fromWall, side)] });

    // The moment is the end of a stretch, whose later changes may have added to it.
    const ends = new Map<number, number>();
    for (const change of path.changes.get(quantity)!) {
      const { column, term } = change;
      if (ends.has(column))
        ends.set(column, ends.get(column)! + gain(change, side));
      else if (hasWall(term, side)) ends.set(column, wall);
    }
    const level = furthestOf(
      [path.startOf(quantity, side), ...ends.values()],
      side,
    );
    this.addTurning({ unless: untouched, about: quantity }, (moment) => [
      noFurther(moment.valueOf(quantity), constant(level, side), side),
      noFurther(final, moment.goingOn(quantity, unhindered), side),
    ]);
  }

  /** Rent may take money below zero. But what is spent only out of savings was earned first, with the rent until then. */
  private addSavings(quantity: Quantity): void {
    const { path } = this;
    const isOwed = path.rangeAt(path.at, quantity)[0] < 0;
    if (!isOwed || path.startOf(quantity, -1) < 0) return;
    const isSaved = ({ after }: Change): boolean => after[0] >= 0;
    const isNoDebt = (sum?: Sum): Constraint =>
      noFurther(constant(0, 1), sum, 1);
    path.add(
      isNoDebt(
        path.total(quantity, 1, (change) =>
          isSaved(change) ? change.by[1] : gain(change, 1),
        ),
      ),
    );
    const lasts = new Map(
      path.changes.get(quantity)!.map((change) => [change.column, change]),
    );
    const purchases = [...lasts.values()].filter(isSaved);
    if (!purchases.some(({ by }) => by[0] < 0)) return;
    this.addTurning({ unless: isNoDebt(path.finalOf(quantity)) }, (moment) => [
      isNoDebt(moment.valueOf(quantity)),
      ...purchases.map(({ column }) => moment.neverAfter(column)),
    ]);
  }

  /** When a stretch was first taken, its guard held. */
  private addOpening(column: number): void {
    const { path } = this;
    const { from, edges } = path.taken[column]!;
    const { guard } = edges[0]!;
    if (guard === 1) return;
    const range = (quantity: Quantity): Range => path.rangeAt(from, quantity);
    const opened = constraintOf(guard, {
      sum: (quantity, side) =>
        this.furthest(quantity, side, (change) => change.column !== column),
      range,
    });
    const box = path.unrolled.boxes.get(from)!;
    const passing =
      cross(path.flow.quantities, box, { guard, sets: [] }) ?? box;
    const bounds = [...new Set(quantitiesIn(guard))]
      .filter((quantity) => path.changes.has(quantity))
      .flatMap((quantity) =>
        SIDES.map((side) => {
          const level = endOf(rangeIn(passing, quantity), -side as Side);
          return { quantity, side, level };
        }),
      );
    const moves = (quantity: Quantity, side: Side): boolean =>
      path.changes
        .get(quantity)!
        .some((change) => change.column === column && gain(change, side) !== 0);
    const ofOrder = bounds.flatMap(({ quantity, side, level }) => [
      this.firstReaching(quantity, side, level),
      moves(quantity, side) ? this.afterLast(quantity, side, column) : TRUE,
    ]);
    const never = atMost(column, 0);
    this.facts.push({
      any: [never, { all: [opened, ...ofOrder, ...this.named(box, guard)] }],
    });

    const isFar = bounds.some(({ quantity, side, level }) =>
      path.changes
        .get(quantity)!
        .every(
          (change) =>
            side * (level - path.startOf(quantity, side)) >
            side * FEW * gain(change, side),
        ),
    );
    if (!isFar) return;
    const first = (moment: Moment): Constraint[] => [
      moment.neverBefore(column),
      constraintOf(guard, {
        sum: (one) => (path.changes.has(one) ? moment.valueOf(one) : undefined),
        range,
      }),
    ];
    this.addTurning({ unless: atMost(column, FEW) }, first, never);
  }

  /** A skill fades unless there is none of it. When it was last spared, there was none, and it has faded ever since. */
  private addRespite(column: number): void {
    const { path } = this;
    const { from, edges } = path.taken[column]!;
    const [quantity, other] = quantitiesIn(edges[0]!.guard);
    const changes = quantity && !other && path.changes.get(quantity);
    if (!changes || changes.some((change) => change.column === column)) return;
    const box = path.unrolled.boxes.get(from)!;
    const { guard } = edges[0]!;
    const passing = cross(path.flow.quantities, box, { guard, sets: [] });
    for (const side of passing ? SIDES : []) {
      const level = endOf(rangeIn(passing!, quantity), side);
      const fades = changes.some(
        ({ column, by, before }) =>
          path.taken[column]!.from === from &&
          side * endOf(by, side) < 0 &&
          side * endOf(rangeIn(before, quantity), side) > side * level,
      );
      if (!fades) continue;
      const never = atMost(column, 0);
      this.addTurning(
        { unless: never, about: quantity },
        (moment) => [
          moment.neverAfter(column),
          noFurther(moment.valueOf(quantity), constant(level, side), side),
        ],
        never,
      );
    }
  }

  /** That each text which the guard asks for was once given, as by joining that club. */
  private named(box: Box, guard: Term): Constraint[] {
    const { flow, namings } = this.path;
    return [...new Set(quantitiesIn(guard))].flatMap((text) => {
      const passes = (range: Range): boolean =>
        !!cross(flow.quantities, put(box, text, range), { guard, sets: [] });
      const changes = namings.get(text);
      if (!changes || passes(rangeIn(flow.beginning, text))) return [];
      const factors = new Map(
        changes.flatMap(({ column, after }) =>
          passes(after) ? [[column, 1]] : [],
        ),
      );
      return factors.size > 0 ? { factors, range: [1, Infinity] } : [];
    });
  }

  /** That the quantity once came as far as the level. Advanced lessons cannot be what first qualified a player for them. */
  private firstReaching(
    quantity: Quantity,
    side: Side,
    level: number,
  ): Constraint {
    const back = -side as Side;
    if (side * level <= side * this.path.startOf(quantity, side)) return TRUE;
    const isEarlier = ({ before }: Change): boolean =>
      side * endOf(rangeIn(before, quantity), back) < side * level;
    return noFurther(
      constant(level, back),
      this.furthest(quantity, side, isEarlier),
      side,
    );
  }

  /** Where the quantity can end once a stretch that changes it was taken. Illness takes off stress, but leaves much that only rest can. */
  private afterLast(
    quantity: Quantity,
    side: Side,
    column: number,
  ): Constraint {
    const own = this.path.changes
      .get(quantity)!
      .findLast((change) => change.column === column)!;
    const level = endOf(own.after, side);
    const goesPast = ({ after }: Change): boolean =>
      side * endOf(after, side) > side * level;
    return noFurther(
      this.path.finalOf(quantity),
      this.furthest(quantity, side, goesPast, level),
      side,
    );
  }
}

const furthestOf = (values: number[], side: Side): number =>
  side * Math.max(...values.map((value) => side * value));

function hasWall(term: Change["term"], side: Side): boolean {
  const walls: number[] = [];
  withoutWalls(term, side, walls);
  return walls.length > 0;
}
