// Improves one playthrough answer by answer. Its seed is fixed, so it finds what no rule can say: to rest on just the
// day of the bad roll, or to leave out the one lesson that sets off another ending.
import type { Budget } from "../../model/budget.ts";
import { roadsIn } from "../drafts/roads.ts";
import { Lots } from "../rules/lots.ts";
import type { Need } from "../rules/needs.ts";
import type { Outcome } from "../rules/player.ts";
import { Proposals } from "../rules/proposals.ts";
import type { Rehearsal } from "../rules/rehearsal.ts";
import type { Search } from "../rules/restarts.ts";
import type { Strategy } from "../rules/strategy.ts";
import { Sweep, WHIMS } from "./sweep.ts";
import { Whims } from "./whims.ts";
import { Yardstick } from "./yardstick.ts";

/** So many variants are kept: as many as this work allows, within the bounds. */
const SWEEP_WORK = 100_000;
const MIN_WIDTH = 3;
const MAX_WIDTH = 8;
/** A need that is met by more turns than this is left out of account. */
const SAFE = 10;
/** Each sweep adds so many whims at random. */
const RANDOM_WHIMS = 30;

export class Sweeper implements Search {
  readonly rehearsal: Rehearsal;
  /** What it set out from. */
  readonly origin: Strategy;
  best: Strategy;
  least: number;
  /** Whether the last sweep found nothing. */
  isStuck = false;
  private readonly lots: Lots;
  private readonly whims: Whims;
  private readonly proposals: Proposals;

  constructor({ rehearsal, best, least }: Search) {
    const { course, player, score } = rehearsal;
    this.rehearsal = rehearsal;
    this.origin = this.best = best;
    this.least = least;
    this.lots = new Lots(course.random);
    this.whims = new Whims(course.random);
    this.proposals = new Proposals(course, player, score, this.lots);
    for (const { picks } of best.rules) this.whims.add(picks, 0.5);
  }

  /** Makes one sweep. */
  run(budget: Budget): void {
    const { rehearsal, best, least, whims, lots } = this;
    const { course, workshop, score } = rehearsal;
    const { log, simulator } = workshop;
    simulator.meter.charge(budget);
    const end = rehearsal.record(best);
    const playCost = simulator.meter.charge(budget);
    this.isStuck = true;
    if (log.length === 0) return;

    const firsts = log.filter(({ time }, at) => time !== log[at - 1]?.time);
    const states = [...firsts, end].map(({ state }) => state);
    const needs = this.needsAt(end);
    this.addWhims(needs, end);
    const width = Math.floor(SWEEP_WORK / (playCost * (1 + WHIMS)));
    const script = new Sweep(rehearsal, best.rules, least, whims, lots).run(
      firsts,
      new Yardstick(states, needs, course.gauge, lots),
      Math.min(Math.max(width, MIN_WIDTH), MAX_WIDTH),
      budget,
    );
    if (!script) return;
    this.best = { ...best, script };
    this.least = score.plainly(rehearsal.play(this.best, budget));
    this.isStuck = !(this.least < least);
  }

  /** Those that are unmet, or met with little to spare. */
  private needsAt(end: Outcome): Need[] {
    const { score } = this.rehearsal;
    const all = [...score.unmet(end), ...score.reliedOn(end.state)];
    return [...new Set(all)].filter(
      ({ read, scale }) => !scale.fixed && read(end.state) > -SAFE * scale.step,
    );
  }

  private addWhims(needs: readonly Need[], end: Outcome): void {
    const { rehearsal, proposals, whims } = this;
    const { workshop, score, first } = rehearsal;
    const unmet = score.unmet(end);
    for (const need of needs)
      if (need.read(first.state) > 0 || unmet.includes(need))
        for (const { picks } of roadsIn(workshop).to(need.atom))
          whims.add(picks, 0.25);
    proposals.current = { strategy: this.best, log: workshop.log, unmet };
    for (let count = 0; count < RANDOM_WHIMS; count++)
      whims.add(proposals.trial(proposals.anyQuestion()).picks, 0.05);
  }
}
