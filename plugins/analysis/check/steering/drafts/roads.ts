// Reads off the graph which answers bring a gap nearer to closed.
import { groupBy, memoise } from "../../../../../src/story/maps.ts";
import type { Gauge } from "../../mechanics/gauge.ts";
import { changeAt } from "../../mechanics/paces.ts";
import { effectOn } from "../../mechanics/scale.ts";
import type { Source } from "../../mechanics/sources.ts";
import type { Formula, Gap } from "../../proof/formula.ts";
import { quantitiesIn } from "../../proof/terms.ts";
import type { Guard } from "../../simulation/guards.ts";
import type { Simulator } from "../../simulation/simulator.ts";
import type { Pick } from "../rules/strategy.ts";
import type { Workshop } from "../rules/workshop.ts";
import { deadlineAt, type Deadline } from "./deadlines.ts";
import { Passages, type Passage } from "./passages.ts";

export interface Road extends Passage {
  /** In turns, each time that it is taken. */
  readonly gain: number;
  readonly isRare: boolean;
  readonly deadline: Deadline;
  /** With any of these it gains more, as with a good mood or the right book. */
  readonly bonuses: readonly Formula[];
}

/** No more assignments than this are looked at for one gap, at so much work for each. */
const MAX_SOURCES = 200;
const SOURCE_COST = 1000;
/** What comes only once counts for this part beside what can be had each day. */
const RARE = 0.1;
/** How far up its range a count may be kept, for what it adds to a lesson. */
const HIGH = [0.6, 0.75, 0.9];

/** They are the same for all the targets of a story. */
export const roadsIn = memoise(
  ({ tools, simulator }: Workshop) => new Roads(tools.gauge, simulator),
);

export class Roads {
  readonly passages: Passages;
  private readonly gauge: Gauge;
  private readonly simulator: Simulator;
  /** By the key of a gap. */
  private readonly known = new Map<string, Road[]>();

  constructor(gauge: Gauge, simulator: Simulator) {
    this.gauge = gauge;
    this.simulator = simulator;
    this.passages = new Passages(gauge, simulator);
  }

  to(atom: Gap): readonly Road[] {
    return this.around(atom).filter(({ gain }) => gain > 0);
  }

  /** Where no rule applies, a player takes the last option. These are better ones, for the events in which that would open the gap. */
  detoursFor(atom: Gap): Pick[] {
    const last = this.around(atom).flatMap(({ picks, gain, eventOptions }) =>
      eventOptions ? { ...picks.at(-1)!, gain, count: eventOptions } : [],
    );
    return [...groupBy(last, ({ menu }) => menu)].flatMap(([menu, options]) => {
      const gains = new Array<number>(options[0]!.count).fill(0);
      for (const { answer, gain } of options) gains[answer]! += gain;
      const answer = gains.lastIndexOf(Math.max(...gains));
      return gains.at(-1)! < 0 ? { menu, answer, later: [] } : [];
    });
  }

  /** With those that open the gap. */
  private around(atom: Gap): readonly Road[] {
    const { key, isMilestone } = this.gauge.scaleOf(atom);
    if (!this.known.has(key)) {
      const each = this.gainsFor(atom);
      const roads = isMilestone
        ? each.flatMap(([source, gain]) => this.roadsTo(source, gain, true))
        : this.routines(each);
      this.simulator.meter.work += SOURCE_COST * each.length;
      this.known.set(key, roads);
    }
    return this.known.get(key)!;
  }

  /** A scene that is called from two places has each assignment twice, and the better one counts. */
  private gainsFor(atom: Gap): [Source, number][] {
    const { gauge } = this;
    const { nodes } = gauge.sources.shape.flow.graph;
    const copies = groupBy(
      gauge.sources.behind(atom.gap),
      ({ node, quantity }) => `${nodes[node]!.block.id} ${quantity.id}`,
    );
    gauge.load([]);
    return [...copies.values()]
      .slice(0, MAX_SOURCES)
      .map((same) =>
        same
          .map((one): [Source, number] => [one, this.gainOf(atom, one)])
          .reduce((a, b) => (b[1] > a[1] ? b : a)),
      );
  }

  private gainOf(atom: Gap, source: Source): number {
    const { gauge } = this;
    const { quantity, term } = source;
    if (quantity.counts && quantitiesIn(term).includes(quantity))
      return -gauge.turnsFor(atom, quantity, changeAt(source));
    const before = gauge.turnsTo(atom);
    const after = gauge.turnsAfter(atom, [quantity, term]);
    return before > 0 ? before - after : Number(after <= 0);
  }

  private roadsTo(source: Source, gain: number, waits: boolean): Road[] {
    const { gates, isRare, node } = source;
    const deadline = deadlineAt(this.gauge.sources, node);
    return this.passages
      .through(gates, waits)
      .map((passage) => ({ ...passage, gain, isRare, deadline, bonuses: [] }));
  }

  /** The assignments behind the same answers make one road. */
  private routines(each: [Source, number][]): Road[] {
    const isSum = new Set(each.map(([{ quantity }]) => quantity)).size > 1;
    const parts = each.flatMap(([source, gain]) =>
      this.roadsTo(source, gain, source.isRare).map((road): Road => {
        const room = roomFor(source);
        const picks = road.picks.map((pick) => ({
          ...pick,
          later: [...pick.later, ...room],
        }));
        const share = road.odds * (road.isRare ? RARE : 1);
        const bonuses = this.factorsOf(source);
        // One count of a sum may be at its limit while the gap is still open.
        const mayClose = road.mayClose || (isSum && room.length > 0);
        return { ...road, mayClose, picks, gain: gain * share, bonuses };
      }),
    );
    const alike = groupBy(parts, ({ picks }) =>
      picks.map(({ menu, answer }) => [menu, answer]).join(),
    );
    return [...alike.values()].map((same) => {
      const [main, ...others] = same.sort((a, b) => b.gain - a.gain);
      const extras = others.filter(({ gain }) => gain > 0);
      return {
        ...main!,
        gain: same.reduce((sum, { gain }) => sum + gain, 0),
        bonuses: [...main!.bonuses, ...extras.map(({ asks }) => asks)],
      };
    });
  }

  /** That each other count which the assignment grows with is high. */
  private factorsOf({ quantity, term }: Source): Formula[] {
    const { gauge } = this;
    return [...new Set(quantitiesIn(term))].flatMap((factor) => {
      const [least, most] = gauge.sources.rangeOf(factor);
      const isFactor =
        factor !== quantity &&
        gauge.isCount(factor) &&
        Number.isFinite(most - least) &&
        effectOn(term, factor, most - least) > 0;
      const atLeast = (part: number): Gap => ({
        gap: ["-", least + part * (most - least), ["read", factor]],
      });
      return isFactor ? HIGH.map(atLeast) : [];
    });
  }
}

/** That the count is not yet at its limit, where a lesson would be wasted on it. */
function roomFor(source: Source): Guard[] {
  const { id: slot, limits } = source.quantity;
  const most = limits[1] - 1e-6;
  return changeAt(source) > 0 && most < 1e6
    ? [{ limits: [{ slot, least: -Infinity, most }], rest: undefined }]
    : [];
}
