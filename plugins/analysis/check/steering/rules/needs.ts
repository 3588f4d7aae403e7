// A formula as the simulator reads it. Each gap has a weight, so that a search in a rut can insist on what stays unmet.
import { missOf, type Gauge } from "../../mechanics/gauge.ts";
import type { Scale } from "../../mechanics/scale.ts";
import type { Formula, Gap } from "../../proof/formula.ts";
import type { Meter } from "../../simulation/meter.ts";
import {
  readingOf,
  type Numbers,
  type Reading,
} from "../../simulation/readings.ts";

export interface Need {
  readonly atom: Gap;
  readonly read: Reading;
  readonly scale: Scale;
  weight: number;
}

export type Needs = Formula<Need>;

export class NeedList {
  /** By key. */
  readonly known = new Map<string, Need>();
  private readonly gauge: Gauge;
  private readonly meter: Meter;

  constructor(gauge: Gauge, meter: Meter) {
    this.meter = meter;
    this.gauge = gauge;
  }

  needOf(atom: Gap): Need {
    const scale = this.gauge.scaleOf(atom);
    if (!this.known.has(scale.key))
      this.known.set(scale.key, {
        atom,
        read: readingOf(atom.gap),
        scale,
        weight: 1,
      });
    return this.known.get(scale.key)!;
  }

  /** Without the parts that always hold. */
  needsOf(formula: Formula): Needs {
    if ("gap" in formula) return this.needOf(formula);
    if ("all" in formula) {
      const all = formula.all
        .map((part) => this.needsOf(part))
        .flatMap((part) => ("all" in part ? part.all : part));
      return all.length === 1 ? all[0]! : { all };
    }
    const any = formula.any
      .map((part) => this.needsOf(part))
      .flatMap((part) => ("any" in part ? part.any : part));
    return (
      any.find((part) => "all" in part && part.all.length === 0) ?? { any }
    );
  }

  missOf({ read, scale }: Need, state: Numbers): number {
    return missOf(read(state) / scale.step, scale);
  }

  /** In turns, weighted. */
  shortfall(needs: Needs, state: Numbers): number {
    this.meter.work += 2;
    if ("read" in needs) return needs.weight * this.missOf(needs, state);
    let total = "all" in needs ? 0 : Infinity;
    if ("all" in needs)
      for (const part of needs.all) total += this.shortfall(part, state);
    else
      for (const part of needs.any)
        total &&= Math.min(total, this.shortfall(part, state));
    return total;
  }

  /** Met or not. Of alternatives it takes the nearest, or the one that is met with most to spare. */
  nearest(needs: Needs, state: Numbers): Need[] {
    if ("read" in needs) return [needs];
    const parts = ("all" in needs ? needs.all : needs.any).map((part) => ({
      part,
      own: this.nearest(part, state),
    }));
    if ("all" in needs) return parts.flatMap(({ own }) => own);
    const misses = parts.map(
      ({ part, own }) =>
        this.shortfall(part, state) ||
        Math.max(...own.map(({ read, scale }) => read(state) / scale.step)),
    );
    return parts[misses.indexOf(Math.min(...misses))]?.own ?? [];
  }

  unmet(needs: Needs, state: Numbers): Need[] {
    return this.nearest(needs, state).filter(({ read }) => read(state) > 0);
  }
}
