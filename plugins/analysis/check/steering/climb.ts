// Works towards one target, a try at a time, by whichever means has lately done most for its cost.
import { FIXED } from "../mechanics/gauge.ts";
import type { Budget } from "../model/budget.ts";
import type { PlayState } from "../search/play-state.ts";
import type { Course } from "./course.ts";
import { LuckySeeds } from "./lucky-seeds.ts";
import type { Plan } from "./plan.ts";
import { Planner, timingOf, type Timing } from "./planner.ts";
import { withPrerequisites } from "./prerequisites.ts";
import type { Nearest } from "./rules/confirm.ts";
import { RuleSearch, type Workshop } from "./rules/search.ts";
import { SteeredPlay, type Luck, type Result } from "./steered-play.ts";

const MAX_CORRECTIONS = 6;
/** Seeds are worth looking for if luck of so many standard deviations leaves a miss of fewer turns than this. The best of many thousands has four, and their size is a guess. */
const LUCKIEST = 7;
const NEAR = 5;
const LUCKY_TRIES = 3;
/** Of the work, beside the search for rules: for seeds that are worth looking for, and for others. */
const HOPEFUL_SHARE = 0.35;
const MINOR_SHARE = 0.07;
/** A search for rules is begun afresh after so many tries without gain. It then has these odds of beginning with other `meta`. */
const RULES_PATIENCE = 1000;
const OTHER_META = 0.25;
/** A turn of that search lasts as long as so many steered playthroughs. */
const PLAYS_PER_SEARCH = 10;
/** Patience must run out in a small story too, and last for some tries in a long one. So a try counts as work within these bounds. */
const MIN_WORK = 2000;
const MAX_WORK = 60_000;

type Means = "plan" | "rules" | "seed";

export class Climb {
  /** All the work so far, and that since a playthrough last came nearer. */
  worked = 0;
  wasted = 0;
  shortfall = Infinity;
  /** Where the nearest playthrough stood when its counting was done. */
  nearest: PlayState | undefined;
  readonly planner: Planner;
  private readonly course: Course;
  private readonly workshop: () => Workshop;
  /** Of the steered playthroughs. */
  private best: Result | undefined;
  private last: Result | undefined;
  /** A plan is corrected by how it went, for as long as that helps. */
  private correcting = true;
  private aimCount = 0;
  private playCost = 0;
  private seeds: LuckySeeds | undefined;
  /** Lucky ones that the search for rules has not had yet. */
  private readonly newSeeds: number[] = [];
  private rules: RuleSearch | undefined;
  /** The least shortfall of any search for rules. */
  private record = Infinity;
  private readonly spent = { plan: 0, rules: 0, seed: 0 };

  constructor(course: Course, timing: Timing, workshop: () => Workshop) {
    this.course = course;
    this.workshop = workshop;
    this.planner = new Planner(course, timing);
  }

  /** Whether the last try at an ending after the last turn was cut short, or showed an aim to be missing. */
  get isLearning(): boolean {
    const { sources, target } = this.course;
    const { last } = this;
    if (!last || !sources.isLate(target.node)) return false;
    return (
      !last.lasted ||
      (this.correcting &&
        this.aimCount > last.plan.aims.length + last.plan.dropped.length)
    );
  }

  /** Whether the last try took on an aim that opens a way, other than one to save. */
  get hasInvested(): boolean {
    const { aims = [] } = this.last?.plan ?? {};
    return aims.some(({ opens, saves }) => opens && saves === undefined);
  }

  /** The first must be by a plan. */
  attempt(budget: Budget, means = this.nextMeans()): void {
    const { shortfall, record, spent } = this;
    const before = budget.spent;
    if (means === "rules") this.tryRules(budget);
    else if (means === "seed") this.note(this.trySeed(budget));
    else this.learn(this.tryPlan(budget));

    const work = Math.max(budget.spent - before, MIN_WORK);
    const nearer = this.shortfall < shortfall || this.record < record;
    // The first try is not held against planning.
    if (this.worked > 0)
      spent[means] = (spent[means] + work) * (nearer ? 0.8 : 1);
    this.worked += work;
    this.wasted = nearer ? 0 : this.wasted + Math.min(work, MAX_WORK);
  }

  /** Whether the target can be reached if every draw goes the player's way. That is no route: no seed may be so lucky. */
  arrivesByLuck(budget: Budget): boolean {
    let result = this.best!;
    if (result.nearest.state.draws.length === 0) return false;
    for (let tries = 0; tries < LUCKY_TRIES; tries++) {
      result = this.play(this.planner.corrected(result), budget, "best");
      if (result.passes.has(this.course.target.node)) return true;
    }
    return false;
  }

  private nextMeans(): Means {
    const { spent, seeds, correcting } = this;
    const isHopeful = !seeds || seeds.shortfallWith(LUCKIEST) < NEAR;
    const canWeigh = !correcting && this.best!.shortfall < FIXED;
    const shares = {
      plan: Number(correcting),
      rules: 1,
      seed:
        canWeigh && seeds?.spread !== 0
          ? isHopeful
            ? HOPEFUL_SHARE
            : MINOR_SHARE
          : 0,
    };
    const used = (means: Means): number => (1 + spent[means]) / shares[means];
    return (["plan", "rules", "seed"] as const).reduce((a, b) =>
      used(b) < used(a) ? b : a,
    );
  }

  private tryPlan(budget: Budget): Result {
    const { last, planner } = this;
    planner.tries++;
    return this.play(last ? planner.corrected(last) : planner.fresh(), budget);
  }

  /** The first try plays the best plan again, to learn what its luck hangs on. Each later one looks for a seed for as long as it takes to play it. */
  private trySeed(budget: Budget): Result {
    const { plan, shortfall } = this.best!;
    if (this.seeds) {
      const seed = this.seeds.next(budget.share(this.playCost));
      const result = this.play({ ...plan, seed }, budget);
      this.newSeeds.push(seed);
      if (this.course.target.isSettled()) this.course.upkeep.seed = seed;
      return result;
    }
    const result = this.play(plan, budget, "weighed");
    this.seeds = new LuckySeeds(
      result.gambles,
      Math.min(result.shortfall, shortfall),
    );
    return result;
  }

  private tryRules(budget: Budget): void {
    const { course } = this;
    if (!this.rules || this.rules.fruitless > RULES_PATIENCE) {
      const { plan } = this.best!;
      const isOther = !!this.rules && course.random() < OTHER_META;
      const start = this.startOf({
        ...plan,
        veteran: plan.veteran !== isOther,
      });
      this.rules = new RuleSearch(course, this.workshop(), start, plan);
    }
    const { rules } = this;
    const work = Math.max(PLAYS_PER_SEARCH * this.playCost, MIN_WORK);
    rules.run(budget.share(Math.min(work, MAX_WORK)), this.newSeeds.splice(0));
    if (rules.least >= this.record || course.target.isSettled()) return;
    this.record = rules.least;
    if (rules.least < this.shortfall) this.note(rules.confirm(budget));
  }

  private note({ shortfall, nearest }: Nearest): void {
    if (shortfall <= this.shortfall)
      [this.shortfall, this.nearest] = [shortfall, nearest.state];
  }

  private learn(result: Result): void {
    const { best, planner } = this;
    const nearer = result.shortfall < (best?.shortfall ?? Infinity);
    this.last = result;
    if (result.lasted) this.course.upkeep.latest = result;
    this.note(result);
    // Of two that ended early on the same day, the later has learnt more.
    const roughly = ({ shortfall }: Result): number =>
      shortfall < FIXED ? shortfall : Math.floor(shortfall / FIXED) * FIXED;
    if (!best || roughly(result) <= roughly(best)) {
      this.best = result;
      planner.timing = timingOf(result) ?? planner.timing;
    }
    // An aim that is new, or that was learnt halfway, has not had its chance yet.
    const { aims, dropped } = planner.corrected(result);
    const count = aims.length + dropped.length;
    this.correcting &&=
      (nearer || count > this.aimCount) &&
      planner.tries < MAX_CORRECTIONS &&
      (count > 1 || planner.tries <= 2);
    this.aimCount = count;
  }

  private startOf(plan: Plan): PlayState {
    return this.course.survey.model.walker.begin(
      plan.seed,
      this.planner.metaFor(plan),
    );
  }

  private play(plan: Plan, budget: Budget, luck?: Luck): Result {
    const { spent } = budget;
    this.course.gauge.load(this.planner.metaFor(plan));
    const whole = withPrerequisites(this.course, plan);
    const result = new SteeredPlay(this.course, whole, luck).run(
      this.startOf(plan),
      budget,
    );
    if (!luck) this.playCost = budget.spent - spent;
    return result;
  }
}
