// Judges a state in mid-game by how it differs from that of a known playthrough at the same time. All is in turns.
import type { Gauge } from "../../mechanics/gauge.ts";
import { quantitiesIn, type Quantity } from "../../proof/terms.ts";
import type { Numbers } from "../../simulation/readings.ts";
import type { Lots } from "../rules/lots.ts";
import type { Need } from "../rules/needs.ts";

export interface Standing {
  /** By how much it would miss, if it gained from here on what the known playthrough did. */
  readonly miss: number;
  /** What it has more of money, energy and the like is worth. */
  readonly savings: number;
  /** Equal for states that are much alike. */
  readonly kind: number;
}

interface Aim {
  readonly need: Need;
  readonly weight: number;
  /** Its gap at the end of the known playthrough, and how much of that is still to come. */
  readonly last: number;
  ahead: number;
}

/** A count that goes up and down all game long. */
interface Supply {
  readonly id: number;
  /** Of one point. It is below zero for such as stress. */
  readonly price: number;
  /** Amounts that differ by less than this are alike. */
  readonly grain: number;
}

const MILESTONE = 10;
/** A turn to spare on one aim is worth this much, as it may go to another. */
const SPARE = 0.6;
/** Savings lose worth beyond so many turns, and all of it over the last days. */
const PLENTY = 6;
const LAST_DAYS = 4;

export class Yardstick {
  /** The work of one standing. */
  readonly cost: number;
  private readonly aims: readonly Aim[];
  private readonly supplies: readonly Supply[];
  private readonly states: readonly Numbers[];
  private known: Numbers;
  private worth = 1;

  /** The `states` are those of the known playthrough: at the first question of each time, and at its end. */
  constructor(
    states: readonly Numbers[],
    needs: readonly Need[],
    gauge: Gauge,
    lots: Lots,
  ) {
    this.states = states;
    this.known = states[0]!;
    this.aims = needs.map((need) => ({
      need,
      weight: (need.scale.isMilestone ? MILESTONE : 1) * lots.factor(1.5),
      last: need.read(states.at(-1)!),
      ahead: 0,
    }));
    const worked = needs.filter(({ read }) => read(this.known) > 0);
    const own = new Set(worked.flatMap(({ atom }) => quantitiesIn(atom.gap)));
    const gains = changesOf(states, (state) =>
      worked.reduce((sum, need) => sum - need.read(state) / need.scale.step, 0),
    );
    this.supplies = gauge.counts
      .filter((count) => !own.has(count))
      .flatMap((count) => {
        const pace = this.recoveryOf(count, gains, gauge);
        const grain = Math.abs(pace) / lots.factor(4);
        return pace ? { id: count.id, price: 1 / pace, grain } : [];
      });
    this.cost = 6 + 4 * this.aims.length + 3 * this.supplies.length;
  }

  /** Standings are now against that of the states. */
  moveTo(at: number): void {
    const left = this.states.length - 2 - at;
    this.known = this.states[at]!;
    this.worth = Math.min(Math.max(left / LAST_DAYS, 0), 1);
    for (const aim of this.aims)
      aim.ahead = aim.last - aim.need.read(this.known);
  }

  standingOf(state: Numbers, node: number): Standing {
    let [miss, savings, kind] = [0, 0, node];
    for (const { need, weight, ahead } of this.aims) {
      const gap = need.read(state) + ahead;
      const spare = Math.max(gap, Math.min(ahead, 0));
      miss += (weight * (gap > 0 ? gap : SPARE * spare)) / need.scale.step;
    }
    for (const { id, price, grain } of this.supplies) {
      const more = state[id]! - this.known[id]!;
      const turns = more * price;
      savings += turns > 0 ? PLENTY * Math.log1p(turns / PLENTY) : turns;
      kind = mixed(kind, more / grain);
    }
    return { miss, savings: savings * this.worth, kind: mixed(kind, 2 * miss) };
  }

  /** How much of a supply one turn can win back, which is against the way that it goes in turns that gain. Zero for any other count. */
  private recoveryOf(
    count: Quantity,
    gains: readonly number[],
    { paces }: Gauge,
  ): number {
    const changes = changesOf(this.states, (state) => state[count.id]!);
    const usualGain = total(gains) / gains.length;
    const [down, up] = paces.get(count)!;
    const [moved, net] = [total(changes.map(Math.abs)), total(changes)];
    const steps = moved / Math.min(up || Infinity, -down || Infinity);
    if (Math.abs(net) >= 0.6 * moved || steps < changes.length / 5) return 0;
    const withGains = changes.map((one, at) => one * (gains[at]! - usualGain));
    return total(withGains) > 0 ? down || -up : up || -down;
  }
}

const total = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0);

const mixed = (hash: number, value: number): number =>
  (Math.imul(hash, 1009) + Math.round(value)) | 0;

function changesOf(
  states: readonly Numbers[],
  read: (state: Numbers) => number,
): number[] {
  const values = states.map(read);
  return values.slice(1).map((value, at) => value - values[at]!);
}
