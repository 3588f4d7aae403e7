// The steps that would meet one need: the answers that bring it nearer, and those for what they ask in turn.
import { groupBy } from "../../../../../src/story/maps.ts";
import type { Gauge } from "../../mechanics/gauge.ts";
import { necessities, type Formula, type Gap } from "../../proof/formula.ts";
import type { Lots } from "../rules/lots.ts";
import { whileUnmet, type Limit, type Pick } from "../rules/strategy.ts";
import { earlier, type Deadline } from "./deadlines.ts";
import type { Passage } from "./passages.ts";
import type { Road, Roads } from "./roads.ts";

export interface Step {
  readonly picks: readonly Pick[];
  readonly limits: readonly Limit[];
  readonly deadline: Deadline;
}

/** How many roads to a count are taken: from one menu, for when the better ones are closed, and in all. */
const PER_MENU = 4;
const MAX_ROADS = 8;
/** No more needs than this are followed back. */
const MAX_NEEDS = 60;
/** At full noise, a road may seem this many times better or worse than it is. */
export const BLUR = 4;

export class Recipe {
  /** What its answers use up. */
  readonly supplies: Gap[] = [];
  private readonly gauge: Gauge;
  private readonly roads: Roads;
  private readonly lots: Lots;
  private readonly noise: number;
  /** The keys of the milestones that are seen to. */
  private readonly seen = new Set<string>();
  /** Towards milestones, by where they end. */
  private readonly errands = new Map<Passage["end"], Step>();
  /** For the counts that are asked on the way: by subject and deadline, the highest mark. */
  private readonly lessons = new Map<string, { atom: Gap; steps: Step[] }>();
  /** For the need itself, if that is a count. */
  private own: Step[] = [];

  /** With `noise`, from 0 to 1, it takes other roads than the best, and tries what may pay. */
  constructor(gauge: Gauge, roads: Roads, lots: Lots, noise: number) {
    this.gauge = gauge;
    this.roads = roads;
    this.lots = lots;
    this.noise = noise;
  }

  /** The most pressing first. */
  get steps(): Step[] {
    const lessons = [...this.lessons.values()].flatMap(({ atom, steps }) => {
      const { risk } = this.gauge.scaleOf(atom);
      return this.until(atom, risk + this.noise * this.lots.below(3), steps);
    });
    return [...this.errands.values(), ...lessons, ...this.own].filter(
      ({ picks }) => picks.length > 0,
    );
  }

  /** Takes the need that it is all for. */
  meet(atom: Gap, deadline: Deadline): this {
    if (this.gauge.scaleOf(atom).isMilestone) this.reach(atom, deadline);
    else this.own = this.train(atom, deadline);
    return this;
  }

  follow(passage: Passage, deadline: Deadline, limits: Limit[] = []): this {
    const { end, picks, asks, supplies } = passage;
    if (this.errands.has(end)) return this;
    this.errands.set(end, { picks, limits, deadline });
    this.supplies.push(...supplies);
    this.provide(asks, deadline);
    return this;
  }

  /** Takes the cheapest roads to a milestone, until they close the gap. */
  private reach(atom: Gap, deadline: Deadline): void {
    const { gauge, lots } = this;
    const roads = this.roads.to(atom);
    this.seen.add(gauge.scaleOf(atom).key);
    gauge.load([]);
    let left = gauge.turnsTo(atom);
    const offers = roads
      .filter((road) => !this.comesAfter(road, atom))
      .map((road) => {
        const turns = 1 + gauge.shortfall(road.asks);
        const hurry = 1 / Math.sqrt(road.deadline.share + 0.1);
        const cost = turns * hurry * this.blur();
        return { road, cost, isEnough: road.gain >= left };
      })
      .sort((a, b) => +b.isEnough - +a.isEnough || a.cost - b.cost);
    const limits = [whileUnmet(atom, gauge.scaleOf(atom), 0)];
    const used = new Set<number | undefined>();
    for (const { road } of offers) {
      if (road.onlyChance !== undefined && used.has(road.onlyChance)) continue;
      used.add(road.onlyChance);
      const due = earlier(deadline, road.deadline);
      this.follow(road, due, road.isRare ? [] : limits);
      left -= road.isRare ? road.gain : Infinity;
      if (left <= 0 && !lots.chance(this.noise / 2)) break;
    }
  }

  /** The last chapter sets the stage to 5, and is no way to stage 4 if it waits for that. */
  private comesAfter({ asks }: Road, atom: Gap): boolean {
    const { gauge } = this;
    const { subject, rises } = gauge.scaleOf(atom);
    return necessities(asks).some((asked) => {
      const scale = gauge.scaleOf(asked);
      const isAlike = scale.subject === subject && scale.rises === rises;
      return isAlike && !asksMore(gauge, atom, asked);
    });
  }

  private train(atom: Gap, deadline: Deadline): Step[] {
    const { lots, noise } = this;
    const stepOn = ({ picks }: Road): Step => ({ picks, limits: [], deadline });
    const [best, ...others] = this.bestRoadsTo(atom);
    if (!best) return [];
    const good = others.filter(({ gain }) => gain > best.gain / 2);
    // A player who is out to collapse lays in no energy.
    this.gauge.load([]);
    for (const supply of [best, ...good].flatMap(({ supplies }) => supplies))
      if (!this.gauge.clash(supply, atom)) this.supplies.push(supply);
    // A better road may not pay for what it takes to open it.
    if (good.length === 0 || lots.chance(noise / 2))
      this.provide(best.asks, deadline);
    for (const bonus of best.bonuses)
      if (lots.chance(noise / Math.sqrt(best.bonuses.length)))
        this.provide(bonus, deadline);
    // While the best road is closed, to save for it may be better than the next best.
    const saving = best.supplies
      .filter(() => best.mayClose && lots.chance(noise))
      .flatMap((supply) =>
        this.until(supply, lots.upTo(8), this.bestRoadsTo(supply).map(stepOn)),
      );
    return [stepOn(best), ...saving, ...others.map(stepOn)];
  }

  /** From each menu, those down to the first that is always open. */
  private bestRoadsTo(atom: Gap): Road[] {
    const ranked = this.roads
      .to(atom)
      .filter(({ picks }) => picks.length > 0)
      .map((road) => ({ road, gain: road.gain * this.blur() }))
      .sort((a, b) => b.gain - a.gain)
      .map(({ road }) => road);
    return [...groupBy(ranked, ({ picks }) => picks[0]!.menu).values()]
      .flatMap((rivals) => {
        const sure = rivals.findIndex(({ mayClose }) => !mayClose);
        const last = sure < 0 ? PER_MENU - 1 : sure;
        return rivals.filter(
          (_, at) => at === last || at < Math.min(last, PER_MENU - 1),
        );
      })
      .slice(0, MAX_ROADS);
  }

  private provide(asks: Formula, deadline: Deadline): void {
    const { gauge, seen, lessons } = this;
    gauge.load([]);
    const unmet = gauge.unmet(asks, () => this.blur());
    const slipping = necessities(asks).filter((atom) => {
      const { isSpent, isMilestone } = gauge.scaleOf(atom);
      return isSpent && !isMilestone;
    });
    for (const atom of [...unmet, ...slipping]) {
      const { key, fixed, isMilestone } = gauge.scaleOf(atom);
      if (fixed || seen.size + lessons.size > MAX_NEEDS) continue;
      if (!isMilestone) this.learn(atom, deadline);
      else if (!seen.has(key)) this.reach(atom, deadline);
    }
  }

  private learn(atom: Gap, deadline: Deadline): void {
    const { gauge, lessons } = this;
    const { subject, rises } = gauge.scaleOf(atom);
    const name = `${subject} ${rises} ${deadline.share}`;
    const known = lessons.get(name);
    if (known) {
      if (asksMore(gauge, atom, known.atom)) known.atom = atom;
      return;
    }
    const lesson = { atom, steps: [] as Step[] };
    lessons.set(name, lesson);
    lesson.steps = this.train(atom, deadline);
    // It comes after what it asks for in turn.
    lessons.delete(name);
    lessons.set(name, lesson);
  }

  /** They are taken until the gap is so many turns past closed. */
  private until(atom: Gap, spare: number, steps: readonly Step[]): Step[] {
    const scale = this.gauge.scaleOf(atom);
    const limit = whileUnmet(atom, scale, spare * scale.step);
    return steps.map((step) => ({ ...step, limits: [limit, ...step.limits] }));
  }

  private blur(): number {
    return this.lots.factor(BLUR ** this.noise);
  }
}

/** For two gaps in the same counts. */
export function asksMore(gauge: Gauge, atom: Gap, than: Gap): boolean {
  gauge.load([]);
  return gauge.turnsTo(atom) > gauge.turnsTo(than);
}
