// Cuts a playthrough in two at some junction on its way. Each half must add up, and fit into its share of the days.
import { memoise } from "../../../../src/story/maps.ts";
import { hull, type Quantity, type Range } from "../proof/terms.ts";
import type { Row } from "./certificate.ts";
import { noFurther, type Constraint } from "./constraints.ts";
import { balancesOf, type Sharing } from "./flow-rows.ts";
import type { PathProgram } from "./path-program.ts";
import { endOf, plus, SIDES, times, type Sum } from "./sums.ts";

/** Stretches that are open on fewer occasions than this are not worth sharing out between the halves. */
const MIN_OCCASIONS = 3;

export class Moment {
  /** What holds wherever the moment is. Its columns are in the program already. */
  readonly rows: Constraint[] = [];
  private readonly path: PathProgram;
  /** By the column of a stretch: the column that counts it before the moment. */
  private readonly before: number[];
  private readonly time: number;

  /** The quantity must have changes. */
  readonly valueOf = memoise((quantity: Quantity): Sum => {
    const { path } = this;
    const start: Range = [
      path.startOf(quantity, -1),
      path.startOf(quantity, 1),
    ];
    const afters = path.changes.get(quantity)!.map(({ after }) => after);
    return path.addValue(quantity, afters.reduce(hull, start));
  });

  constructor(path: PathProgram) {
    const { program, taken, unrolled } = path;
    this.path = path;
    this.before = taken.map((_, column) =>
      program.addColumn(program.columns[column]!),
    );
    this.time = program.addColumn([0, unrolled.lastTime]);

    for (const column of taken.keys())
      this.rows.push({ factors: this.after(column), range: [0, Infinity] });
    for (const [junction, factors] of balancesOf(taken)) {
      const start = Number(junction === 0);
      const range: Range = [start - 1, start];
      this.rows.push({ factors: this.earlier(factors), range });
    }
    for (const sharing of path.sharings)
      if (sharing.times.length >= MIN_OCCASIONS) this.shareOut(sharing);
    for (const quantity of path.changes.keys())
      if (quantity.limits[1] - quantity.limits[0] > 1) this.addUp(quantity);
  }

  neverBefore(column: number): Row {
    return { factors: new Map([[this.before[column]!, 1]]), range: [0, 0] };
  }

  neverAfter(column: number): Row {
    return { factors: this.after(column), range: [0, 0] };
  }

  /** The value at the moment, plus what comes of a total after it. */
  goingOn(quantity: Quantity, total: Sum | undefined): Sum | undefined {
    const later = plus(total, times(this.upTo(total), -1));
    return plus(this.valueOf(quantity), later);
  }

  private upTo(total: Sum | undefined): Sum | undefined {
    return total && { ...total, factors: this.earlier(total.factors) };
  }

  private earlier(factors: Row["factors"]): Map<number, number> {
    return new Map(
      [...factors].map(([column, factor]) => [this.before[column]!, factor]),
    );
  }

  private after(column: number, factor = 1): Map<number, number> {
    return new Map([
      [column, factor],
      [this.before[column]!, -factor],
    ]);
  }

  private addUp(quantity: Quantity): void {
    const { path, rows } = this;
    for (const side of SIDES) {
      const total = path.total(quantity, side, ({ by }) => endOf(by, side));
      rows.push(
        noFurther(this.valueOf(quantity), this.upTo(total), side),
        noFurther(path.finalOf(quantity), this.goingOn(quantity, total), side),
      );
    }
  }

  /** The occasions up to any time are at most their even share, plus the most by which they ever run ahead of it. Likewise those from any time on. */
  private shareOut({ columns, times }: Sharing): void {
    const { lastTime } = this.path.unrolled;
    const count = times.length;
    let [ahead, behind] = [0, 0];
    times.forEach((time, index) => {
      ahead = Math.max(ahead, (index + 1) * lastTime - count * time);
      behind = Math.max(behind, count * time - index * lastTime);
    });
    const first = this.earlier(new Map(columns.map((one) => [one, lastTime])));
    const second = new Map(
      columns.flatMap((one) => [...this.after(one, lastTime)]),
    );
    this.rows.push(
      { factors: first.set(this.time, -count), range: [-Infinity, ahead] },
      {
        factors: second.set(this.time, count),
        range: [-Infinity, count * lastTime + behind],
      },
    );
  }
}
