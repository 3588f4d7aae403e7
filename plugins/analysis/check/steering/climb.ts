// Works towards one target, a try at a time, by whichever means has lately done most for its cost.
import { FIXED } from "../mechanics/gauge.ts";
import type { Budget } from "../model/budget.ts";
import type { Gap } from "../proof/formula.ts";
import type { Course } from "./course.ts";
import { Drafter } from "./drafts/drafter.ts";
import { LuckySeeds } from "./lucky-seeds.ts";
import { startOf, type Plan } from "./plan.ts";
import { Planner, timingOf } from "./planner.ts";
import { withPrerequisites } from "./prerequisites.ts";
import type { Nearest } from "./rules/confirm.ts";
import { Restarts, type Search } from "./rules/restarts.ts";
import { RuleSearch } from "./rules/search.ts";
import type { Strategy } from "./rules/strategy.ts";
import type { Workshop } from "./rules/workshop.ts";
import { SteeredPlay, type Luck, type Result } from "./steered-play.ts";
import { Sweeper } from "./sweeps/sweeper.ts";
import { MEANS, type Means } from "./yields.ts";

const MAX_CORRECTIONS = 6;
const LUCKY_TRIES = 3;
/** To weigh luck is costly, so rules are first searched for as long as so many playthroughs. */
const WEIGHING = 8;
/** The best of many thousands of seeds is four standard deviations luckier than the average, and their size is a guess. */
const LUCKIEST = 7;
/** If even that leaves a miss of so many turns, seeds get only this part of their share of the work. */
const NEAR = 5;
const MINOR_SHARE = 0.2;
/** Sweeps get this part of theirs once one has found nothing, until there are better rules to set out from. */
const SWEPT_SHARE = 0.05;
/** A try at the search for rules takes so many steps for each turn of the game. */
const WORK_PER_TURN = 500;
/** A try that comes nearer has this part of its means' work counted. */
const REWARD = 0.8;
/** Patience must run out in a small story too, and last for some tries in a long one. So a try counts as work within these bounds. */
const MIN_WORK = 2000;
const MAX_WORK = 60_000;

export class Climb {
  /** All the work so far, and that since a playthrough last came nearer. */
  worked = 0;
  wasted = 0;
  shortfall = Infinity;
  private readonly planner: Planner;
  private readonly course: Course;
  private readonly drafts: Restarts<Drafter>;
  private readonly rules: Restarts<RuleSearch>;
  private sweeper: Sweeper | undefined;
  /** Good drafts and lucky seeds, for the search for rules to try when it next runs. */
  private readonly leads: Partial<Strategy>[] = [];
  /** Of the steered playthroughs. */
  private best: Result | undefined;
  private last: Result | undefined;
  /** A plan is corrected by how it went, for as long as that helps. */
  private correcting = true;
  private aimCount = 0;
  private playCost = 0;
  private seeds: LuckySeeds | undefined;
  /** The nearest steered playthrough, under any seed. */
  private steered: Nearest | undefined;
  private readonly spent = { draft: 0, plan: 0, rules: 0, seed: 0, sweep: 0 };

  constructor(course: Course, workshop: Workshop) {
    this.course = course;
    this.drafts = new Restarts(course, workshop, Drafter);
    this.rules = new Restarts(course, workshop, RuleSearch);
    this.planner = new Planner(course);
  }

  /** Whether the last try took on an aim that opens a way, other than one to save. */
  get hasInvested(): boolean {
    const { aims = [] } = this.last?.plan ?? {};
    return aims.some(({ opens, saves }) => opens && saves === undefined);
  }

  /** What the nearest playthroughs of each kind lacked, the nearer one first. */
  get lacks(): Gap[] {
    return [this.drafts, this.rules]
      .sort((a, b) => a.least - b.least)
      .flatMap(({ best }) => best?.rehearsal.lacksOf(best.best) ?? []);
  }

  attempt(budget: Budget, means = this.nextMeans()): void {
    const { shortfall, spent, least } = this;
    const { target, yields } = this.course;
    const before = budget.spent;
    if (means === "draft") this.tryDrafts(budget);
    else if (means === "rules") this.tryRules(budget);
    else if (means === "sweep") this.trySweep(budget);
    else if (means === "seed") this.note(this.trySeed(budget));
    else this.learn(this.tryPlan(budget));

    if (this.least < FIXED)
      this.shortfall = Math.min(this.shortfall, this.least);

    const work = Math.max(budget.spent - before, MIN_WORK);
    const nearer = this.shortfall < shortfall || this.least < least;
    spent[means] = (spent[means] + work) * (nearer ? REWARD : 1);
    // The first drafts reach all that is easy, which tells nothing of what is left.
    if (this.worked > 0) yields.note(means, work, target.isSettled());
    this.worked += work;
    this.wasted = nearer ? 0 : this.wasted + Math.min(work, MAX_WORK);
  }

  /** There must have been a try. */
  nearest(budget: Budget): Nearest {
    const { steered, sweeper, leader } = this;
    const search = sweeper?.least === this.least ? sweeper : leader;
    const ruled = search?.rehearsal.confirm(search.best, budget);
    const isNearer =
      !steered || (ruled && ruled.shortfall <= steered.shortfall);
    return isNearer ? ruled! : steered;
  }

  /** Whether the target can be reached if every draw goes the player's way. That is no route: no seed may be so lucky. */
  arrivesByLuck(budget: Budget): boolean {
    let result = this.best;
    if (result?.nearest.state.draws.length === 0) return false;
    for (let tries = 0; tries < LUCKY_TRIES && !budget.exhausted; tries++) {
      result = this.play(this.planAfter(result), budget, "best");
      if (result.passes.has(this.course.target.node)) return true;
    }
    return false;
  }

  /** The least shortfall in the simulator. */
  private get least(): number {
    return Math.min(
      this.drafts.least,
      this.rules.least,
      this.sweeper?.least ?? Infinity,
    );
  }

  /** The one whose rules came nearest. */
  private get leader(): Search | undefined {
    const { drafts, rules } = this;
    return rules.least < drafts.least ? rules.best : drafts.best;
  }

  private nextMeans(): Means {
    const { spent, seeds, best, sweeper } = this;
    const { yields, upkeep, isReckoned } = this.course;
    if (!this.drafts.best) return "draft";
    // Only a steered player learns what a score at the end is made of.
    if (isReckoned && !best && !upkeep.latest) return "plan";
    const canWeigh =
      best && best.shortfall < FIXED && spent.rules > WEIGHING * this.playCost;
    const isHopeful = !seeds || seeds.shortfallWith(LUCKIEST) < NEAR;
    const forSeeds = isHopeful ? 1 : MINOR_SHARE;
    const isSwept = sweeper?.isStuck && sweeper.origin === this.leader?.best;
    const shares = {
      draft: 1,
      plan: Number(this.correcting),
      rules: 1,
      seed: canWeigh && seeds?.spread !== 0 ? forSeeds : 0,
      sweep: this.rules.best ? (isSwept ? SWEPT_SHARE : 1) : 0,
    };
    const used = (means: Means): number =>
      (MAX_WORK + spent[means]) / (shares[means] * yields.of(means));
    return MEANS.reduce((a, b) => (used(b) < used(a) ? b : a));
  }

  private tryPlan(budget: Budget): Result {
    this.planner.tries++;
    return this.play(this.planAfter(this.last), budget);
  }

  private planAfter(result: Result | undefined): Plan {
    return result ? this.planner.corrected(result) : this.planner.fresh();
  }

  /** The first try plays the best plan again, to learn what its luck hangs on. Each later one looks for a seed for as long as it takes to play it. */
  private trySeed(budget: Budget): Result {
    const { plan, shortfall } = this.best!;
    if (this.seeds) {
      const seed = this.seeds.next(budget.share(this.playCost));
      const result = this.play({ ...plan, seed }, budget);
      this.leads.push({ seed });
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

  private tryDrafts(budget: Budget): void {
    const { drafts } = this;
    const { least } = drafts;
    const share = budget.share(2 * this.workOfTry);
    drafts.run(this.bestPlan, (drafter) => drafter.run(share));
    if (drafts.least < least) this.leads.push(drafts.best!.best);
  }

  private tryRules(budget: Budget): void {
    const share = budget.share(this.workOfTry);
    const leads = this.leads.splice(0);
    this.rules.run(this.bestPlan, (search) => search.run(share, leads));
  }

  private trySweep(budget: Budget): void {
    const leader = this.leader!;
    if (this.sweeper?.origin !== leader.best)
      this.sweeper = new Sweeper(leader);
    this.sweeper.run(budget);
  }

  private readonly bestPlan = (): Plan => this.planAfter(this.best);

  private get workOfTry(): number {
    const { length, pace } = this.course.upkeep.timing;
    const work = WORK_PER_TURN * length * pace;
    return Math.min(Math.max(work, MIN_WORK), MAX_WORK);
  }

  private note(result: Nearest): void {
    this.shortfall = Math.min(this.shortfall, result.shortfall);
    if (result.shortfall <= (this.steered?.shortfall ?? Infinity))
      this.steered = result;
  }

  private learn(result: Result): void {
    const { best, planner } = this;
    const nearer = result.shortfall < (best?.shortfall ?? Infinity);
    const { upkeep, sources, target } = this.course;
    this.last = result;
    if (result.lasted) [upkeep.latest, upkeep.hasLasted] = [result, true];
    this.note(result);
    // Of two that ended early on the same day, the later has learnt more.
    const roughly = ({ shortfall }: Result): number =>
      shortfall < FIXED ? shortfall : Math.floor(shortfall / FIXED) * FIXED;
    if (!best || roughly(result) <= roughly(best)) {
      this.best = result;
      upkeep.timing = timingOf(result) ?? upkeep.timing;
    }
    // An aim that is new, or that was learnt halfway, has not had its chance yet.
    const { aims, dropped } = planner.corrected(result);
    const count = aims.length + dropped.length;
    if (sources.isLate(target.node))
      upkeep.learn(result.lasted ? result.plan.aims : aims, result.lasted);
    this.correcting &&=
      (nearer || count > this.aimCount) &&
      planner.tries < MAX_CORRECTIONS &&
      (count > 1 || planner.tries <= 2);
    this.aimCount = count;
  }

  private play(plan: Plan, budget: Budget, luck?: Luck): Result {
    const { spent } = budget;
    const { course } = this;
    const start = startOf(course.survey, plan);
    course.gauge.load(start.values);
    const whole = withPrerequisites(course, plan);
    const result = new SteeredPlay(course, whole, luck).run(start, budget);
    if (!luck) this.playCost = budget.spent - spent;
    return result;
  }
}
