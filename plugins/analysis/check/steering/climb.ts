// Works towards one target, a playthrough at a time, by whichever means has lately done most for its cost.
import { FIXED } from "../mechanics/gauge.ts";
import type { Budget } from "../model/budget.ts";
import type { PlayState } from "../search/play-state.ts";
import type { Course } from "./course.ts";
import { LuckySeeds } from "./lucky-seeds.ts";
import type { Plan } from "./plan.ts";
import { Planner, timingOf, type Timing } from "./planner.ts";
import { withPrerequisites } from "./prerequisites.ts";
import { RuleSearch } from "./rule-search.ts";
import type { Outcome } from "./rules.ts";
import { SteeredPlay, type Luck, type Result } from "./steered-play.ts";
import { RESTARTS, varied } from "./variations.ts";

const MAX_CORRECTIONS = 6;
/** A miss of fewer turns than this is mended, where a wider one is as well begun afresh. */
const NEAR = 10;
/** The best of many thousands of seeds is four standard deviations luckier than the average, and their size is a guess. */
const LUCKIEST = 7;
/** So many plans are tried before any other means. */
const PLANS_FIRST = 8;
const LUCKY_TRIES = 3;
/** A search for rules is begun afresh after so many tries without gain. */
const RULES_PATIENCE = 300;
/** Rules are found over hundreds of playthroughs, so they get less of the work where a steered one takes more than this. */
const SHORT_PLAY = 6000;
/** Of a means that promises little, beside one that has its full share. */
const MINOR_SHARE = 0.15;
/** Patience must run out in a small story too, and last for some tries in a long one. So a try counts as work within these bounds. */
const MIN_WORK = 500;
const MAX_WORK = 60_000;

type Means = "plan" | "seed" | "rules";

export class Climb {
  /** The work since a playthrough last came nearer. */
  wasted = 0;
  shortfall = Infinity;
  /** Where the nearest playthrough stood when its counting was done. */
  nearest: PlayState | undefined;
  readonly planner: Planner;
  private readonly course: Course;
  /** Of the steered playthroughs. */
  private best: Result | undefined;
  private last: Result | undefined;
  /** The first tries only correct the one before, for as long as that helps. */
  private correcting = true;
  private corrections = 0;
  private aimCount = 0;
  /** Other beginnings still to try. */
  private readonly restarts = [...RESTARTS];
  private playCost = 0;
  private seeds: LuckySeeds | undefined;
  private rules: RuleSearch | undefined;
  /** The playthrough that a search for rules last set out from. */
  private mended: Result | undefined;
  private readonly spent: Record<Means, number> = {
    plan: 0,
    seed: 0,
    rules: 0,
  };

  constructor(course: Course, timing: Timing) {
    this.course = course;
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

  attempt(budget: Budget): void {
    const { shortfall, spent } = this;
    const before = budget.spent;
    const means = this.nextMeans();
    if (means === "rules") this.tryRules(budget);
    else
      this.learn(
        means === "seed" ? this.trySeed(budget) : this.tryPlan(budget),
      );

    const work = Math.max(budget.spent - before, MIN_WORK);
    const nearer = this.shortfall < shortfall;
    this.wasted = nearer ? 0 : this.wasted + Math.min(work, MAX_WORK);
    spent[means] = nearer ? spent[means] / 2 : spent[means] + work;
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
    const { spent, seeds } = this;
    const isEarly =
      this.planner.tries < PLANS_FIRST || this.restarts.length > 0;
    if (this.correcting || isEarly) return "plan";
    if (!seeds) return "seed";
    const byRules = this.best!.shortfall > this.shortfall + NEAR;
    const isHopeful = seeds.shortfallWith(LUCKIEST) < NEAR / 2;
    const shares = {
      plan: byRules ? MINOR_SHARE : 1,
      seed: seeds.spread && (isHopeful ? 1 : MINOR_SHARE),
      rules: byRules ? 1 : Math.min(SHORT_PLAY / this.playCost, 1),
    };
    const used = (means: Means): number => (1 + spent[means]) / shares[means];
    return (["plan", "seed", "rules"] as const).reduce((a, b) =>
      used(b) < used(a) ? b : a,
    );
  }

  private tryPlan(budget: Budget): Result {
    const { best, last, planner } = this;
    planner.tries++;
    if (!best || !last) return this.play(planner.fresh(), budget);
    if (this.correcting) return this.play(planner.corrected(last), budget);
    while (this.restarts.length > 0) {
      const plan = this.restarts.shift()!(
        planner,
        planner.corrected(best),
        best,
      );
      if (!plan) continue;
      [this.correcting, this.corrections] = [true, 0];
      return this.play(plan, budget);
    }
    const from = this.course.random() < 0.7 ? best : last;
    return this.play(varied(planner, from), budget);
  }

  /** The first try plays the best plan again, to learn what its luck hangs on. Each later one looks for a seed for as long as it takes to play it. */
  private trySeed(budget: Budget): Result {
    const { plan } = this.best!;
    if (this.seeds) {
      const seed = this.seeds.next(budget.share(this.playCost));
      return this.play({ ...plan, seed }, budget);
    }
    const result = this.play(plan, budget, "weighed");
    this.seeds = new LuckySeeds(
      result.gambles,
      Math.min(result.shortfall, this.best!.shortfall),
    );
    return result;
  }

  /** Sets out by turns from the best steered playthrough and from nothing. */
  private tryRules(budget: Budget): void {
    const { course, rules } = this;
    const best = this.best!;
    const isNew =
      best !== this.mended &&
      best.shortfall < NEAR &&
      best.shortfall <= this.shortfall;
    if (rules && !isNew && rules.fruitless < RULES_PATIENCE) {
      rules.attempt(budget);
    } else {
      const isLong = this.playCost > 3 * SHORT_PLAY;
      const mends =
        isNew ||
        isLong ||
        course.random() < (best.shortfall < NEAR ? 0.7 : 0.2);
      this.mended = best;
      this.rules = new RuleSearch(
        course,
        this.startOf(best.plan),
        mends ? best.questions : [],
        budget,
      );
    }
    this.note(this.rules!.best);
  }

  private note({ shortfall, nearest }: Result | Outcome): void {
    if (shortfall <= this.shortfall)
      [this.shortfall, this.nearest] = [shortfall, nearest.state];
  }

  private learn(result: Result): void {
    const { best, planner } = this;
    const nearer = result.shortfall < (best?.shortfall ?? Infinity);
    this.last = result;
    const { upkeep, target } = this.course;
    if (result.lasted) upkeep.latest = result;
    if (target.isSettled() && this.seeds) upkeep.seed = result.plan.seed;
    this.note(result);
    // Of two that ended early on the same day, the later has learnt more.
    const roughly = ({ shortfall }: Result): number =>
      shortfall < FIXED ? shortfall : Math.floor(shortfall / FIXED) * FIXED;
    if (!best || roughly(result) <= roughly(best)) {
      if (!nearer && this.mended === best) this.mended = result;
      this.best = result;
      planner.timing = timingOf(result) ?? planner.timing;
    }
    // An aim that is new, or that was learnt halfway, has not had its chance yet.
    const { aims, dropped } = planner.corrected(result);
    const count = aims.length + dropped.length;
    this.correcting &&=
      (nearer || count > this.aimCount) &&
      ++this.corrections < MAX_CORRECTIONS &&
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
