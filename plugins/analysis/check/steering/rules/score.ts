// How far a simulated playthrough fell short of its target, in turns.
import { FIXED } from "../../mechanics/gauge.ts";
import {
  atomsIn,
  mapAtoms,
  necessities,
  type Formula,
  type Gap,
} from "../../proof/formula.ts";
import { quantitiesIn } from "../../proof/terms.ts";
import type { Numbers } from "../../simulation/readings.ts";
import type { Simulator } from "../../simulation/simulator.ts";
import type { Course } from "../course.ts";
import type { Plan } from "../plan.ts";
import { linksTo, type Link } from "./links.ts";
import { NeedList, type Need, type Needs } from "./needs.ts";
import { Rescues } from "./rescues.ts";

/** Where a playthrough stopped. */
export interface Last {
  readonly state: Numbers;
  /** The last node from which the target was within reach. */
  readonly fork: number;
}

/** An early end counts as so many turns never played, on top of the real ones. Each at first counts this much. */
const EARLY_END = 30;
const UNPLAYED = 0.3;
/** What a link counts for at most, and for never being come to. */
const MAX_LINK = 200;
const UNVISITED = 3;
/** A link is measured about so many times in a playthrough. */
const LOOKS = 60;
const INSISTENCE = 2;

export class Score {
  readonly list: NeedList;
  readonly rescues: Rescues;
  /** Those of the plan, met or not. */
  readonly aims: readonly Need[];
  /** By node: the places in `links` of those that begin there. */
  readonly linksAt: (number[] | undefined)[];
  private unplayed = UNPLAYED;
  private readonly course: Course;
  private readonly plan: Plan;
  private readonly whole: Needs;
  /** The part of it that hangs on the time, and the rest. */
  private readonly timed: Needs;
  private readonly untimed: Needs;
  private readonly standIns: Needs;
  private readonly links: readonly Link[];
  private readonly time: number;
  /** Where a state holds the least shortfall so far. After that each link has the same, and when to measure it next. */
  private readonly least: number;

  /** The gauge must hold the start. */
  constructor(course: Course, plan: Plan, { paths, meter }: Simulator) {
    const { gauge, survey, shape } = course;
    const { nodes, copies } = survey.model.flow.graph;
    const list = (this.list = new NeedList(gauge, meter));
    this.rescues = new Rescues(course, list);
    this.course = course;
    this.plan = plan;
    this.time = paths.time;
    this.least = paths.slots;
    this.aims = plan.aims.map(({ atom }) => list.needOf(atom));
    this.standIns = {
      all: this.aims.filter((_, at) => plan.aims[at]!.standsIn),
    };

    const rescues = nodes
      .filter(({ id }) => shape.loopOf[id])
      .flatMap(({ id }) => necessities(this.rescues.at(id)));
    const own = necessities(list.needsOf(course.formula));
    this.links = linksTo(course, list, [
      ...own,
      ...this.aims.filter((_, at) => !plan.aims[at]!.serves),
      ...rescues,
    ]);
    this.linksAt = nodes.map(() => undefined);
    this.links.forEach(({ fork }, at) => {
      for (const node of copies[nodes[fork]!.block.id]!)
        (this.linksAt[node] ??= []).push(at);
    });

    // What a link serves may have other sources, so it is not always taken for certain.
    const served = course.random() < 0.7 ? this.links : [];
    const formula = this.without([
      ...own,
      ...served.map(({ serves }) => serves),
    ]);
    const part = (isTimed: boolean): Formula =>
      mapAtoms<Gap>(formula, (atom) =>
        gauge.scaleOf(atom).isTimed === isTimed ? atom : { all: [] },
      );
    this.whole = list.needsOf(formula);
    this.timed = list.needsOf(part(true));
    this.untimed = list.needsOf(part(false));
  }

  /** With the slots that the score keeps. */
  opened(state: Numbers): Numbers {
    const links = this.links.flatMap(() => [Infinity, 0]);
    return Float64Array.from([...state, Infinity, ...links]);
  }

  /** At the node where the condition is tested. */
  test(state: Numbers): void {
    const { list, least } = this;
    if (list.shortfall(this.timed, state) > 0) return;
    state[least] = Math.min(state[least]!, list.shortfall(this.whole, state));
  }

  /** Notes how near each of some links is to being open, unless that was done lately. */
  pass(links: readonly number[], state: Numbers): void {
    const time = state[this.time]!;
    for (const at of links) {
      const slot = this.least + 1 + 2 * at;
      if (time < state[slot + 1]!) continue;
      const miss = this.list.shortfall(this.links[at]!.needs, state);
      // One that waits for its day must not be passed over on that day.
      const pause = miss < FIXED ? this.plan.length / LOOKS : 0;
      state[slot] = Math.min(state[slot]!, miss);
      state[slot + 1] = miss === 0 ? Infinity : time + pause;
    }
  }

  of(last: Last): number {
    const { list, plan } = this;
    const { state } = last;
    let total = state[this.least]!;
    if (total === Infinity) {
      const left = Math.max(plan.length - state[this.time]!, 0) * plan.pace;
      total =
        list.shortfall(this.untimed, state) +
        Math.min(list.shortfall(this.rescueFor(last), state), MAX_LINK) +
        this.unplayed * (EARLY_END + left);
    }
    total += list.shortfall(this.standIns, state);
    return this.links.reduce(
      (sum, _, at) => sum + this.missAt(at, state),
      total,
    );
  }

  /** With no weights, so that it can be compared from one search to the next. */
  plainly(last: Last): number {
    const { list, links } = this;
    const { state } = last;
    const sumOf = (needs: Need[]): number =>
      needs.reduce((sum, need) => sum + list.missOf(need, state), 0);
    const miss =
      sumOf(this.lacks(state)) +
      links.filter((_, at) => this.missAt(at, state) > 0).length;
    // An early ending may be tested each day, and more days give more chances.
    const chances = this.course.isFinal
      ? 0
      : miss && 1 / (2 + state[this.time]!);
    if (this.hasLasted(state)) return miss + chances;
    const cutShort = FIXED * FIXED - state[this.time]!;
    if (!this.course.isFinal) return cutShort + miss;
    // To last longer counts most, and then to fail the last trial by less.
    const failure = sumOf(list.unmet(this.rescueFor(last), state));
    return cutShort + 1 - 1 / (1 + failure + miss / FIXED);
  }

  unmet(last: Last): Need[] {
    const { state } = last;
    const all = [this.askedOf(state), this.standIns, this.rescueFor(last)];
    const links = this.links.filter((_, at) => this.missAt(at, state) > 0);
    const needs = new Set([
      ...this.list.unmet({ all }, state),
      ...links.flatMap(({ needs }) => atomsIn(needs)),
    ]);
    return [...needs].filter(({ scale }) => !scale.isTimed);
  }

  /** What it lacks of the target itself. */
  lacks(state: Numbers): Need[] {
    return this.list.unmet(
      { all: [this.askedOf(state), this.standIns] },
      state,
    );
  }

  /** The needs of the target that the state meets or comes nearest to meeting. */
  reliedOn(state: Numbers): Need[] {
    return this.list.nearest(this.askedOf(state), state);
  }

  /** Gives more weight to what the playthrough lacks. */
  insist(last: Last): void {
    for (const need of this.unmet(last)) need.weight *= INSISTENCE;
    if (!this.hasLasted(last.state)) this.unplayed *= INSISTENCE;
  }

  rescale(by: number): void {
    for (const need of this.list.known.values()) need.weight *= by;
    this.unplayed *= by;
  }

  hasLasted(state: Numbers): boolean {
    return state[this.least]! < Infinity;
  }

  private askedOf(state: Numbers): Needs {
    return this.hasLasted(state) ? this.whole : this.untimed;
  }

  private rescueFor({ state, fork }: Last): Needs {
    return this.hasLasted(state) ? { all: [] } : this.rescues.at(fork);
  }

  /** The target's formula without the alternatives that cannot be had together with those needs, if any are left. */
  private without(certain: readonly Need[]): Formula {
    const { formula, gauge } = this.course;
    const isOut = (atom: Gap): boolean =>
      quantitiesIn(atom.gap).length === 0
        ? gauge.turnsTo(atom) > 0
        : !certain.includes(this.list.needOf(atom)) &&
          certain.some((need) => gauge.clash(need.atom, atom));
    const possible = mapAtoms<Gap>(formula, (atom) =>
      isOut(atom) ? { any: [] } : atom,
    );
    return gauge.shortfall(possible) < Infinity ? possible : formula;
  }

  private missAt(at: number, state: Numbers): number {
    const { needs, serves } = this.links[at]!;
    for (let link = this.links[at]; link; link = link.parent)
      if (link.serves.read(state) <= 0) return 0;
    let miss = state[this.least + 1 + 2 * at]!;
    if (miss === Infinity) {
      const all = atomsIn(needs).filter(({ scale }) => !scale.isTimed);
      miss = this.list.shortfall({ all }, state) + UNVISITED * serves.weight;
    }
    return Math.min(miss, MAX_LINK * serves.weight);
  }
}
