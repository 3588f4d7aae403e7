// Writes whole lists of rules as a player would think them out. Each is mended by what the last one lacked, or by what ended it.
import { hopefully } from "../../mechanics/odds.ts";
import { atomsIn, type Gap } from "../../proof/formula.ts";
import type { Numbers } from "../../simulation/readings.ts";
import type { Budget } from "../../model/budget.ts";
import type { Course } from "../course.ts";
import { gatesFor } from "../rules/links.ts";
import { Lots } from "../rules/lots.ts";
import type { Need } from "../rules/needs.ts";
import type { Rehearsal } from "../rules/rehearsal.ts";
import type { Search } from "../rules/restarts.ts";
import type { Last, Score } from "../rules/score.ts";
import type { Strategy } from "../rules/strategy.ts";
import type { Workshop } from "../rules/workshop.ts";
import { deadlineAt, LAST_DAY } from "./deadlines.ts";
import { Draft } from "./draft.ts";
import { rulesOf, type Priority } from "./priorities.ts";
import { BLUR } from "./recipe.ts";
import { roadsIn } from "./roads.ts";

/** So many drafts in a row that come no nearer end a run, and so many end the search. */
const PAUSE = 4;
const MAX_FRUITLESS = 16;
/** The work of writing a draft, in steps. */
const DRAFT_COST = 100;
const RULE_COST = 5;

/** By story: what the first draft that lasted through the game did to stay alive. */
const livelihoods = new WeakMap<Workshop, readonly Priority[]>();

export class Drafter implements Search {
  readonly rehearsal: Rehearsal;
  best: Strategy;
  least = Infinity;
  private fruitless = 0;
  /** What the best was made from, and how it fared. */
  private kept: { list: readonly Priority[]; last: Last } | undefined;
  private seed: number;
  private readonly draft: Draft;
  private readonly course: Course;
  private readonly score: Score;
  private readonly lots: Lots;

  /** One that is not the first for its target strays more, and may find its own way to stay alive. */
  constructor(rehearsal: Rehearsal, isFirst: boolean) {
    const { course, workshop, score, start, first } = rehearsal;
    const livelihood = livelihoods.get(workshop) ?? [];
    this.rehearsal = rehearsal;
    this.course = course;
    this.score = score;
    this.lots = new Lots(course.random);
    this.seed = start.seed;
    this.draft = new Draft(course.gauge, roadsIn(workshop), this.lots);
    this.draft.noise = isFirst ? 0 : 0.5;
    if (!this.course.isFinal) this.headForTarget();
    else if (isFirst || this.lots.chance(0.5)) this.draft.list = livelihood;
    this.takeOn(first.state);
    this.best = { rules: [], seed: start.seed };
  }

  get isStuck(): boolean {
    return this.fruitless >= MAX_FRUITLESS;
  }

  /** Until the target is reached, the budget is spent, or some drafts in a row come no nearer. */
  run(budget: Budget): void {
    const { course, rehearsal, draft, score } = this;
    let isPaused = false;
    while (!isPaused && !course.target.isSettled()) {
      const rules = rulesOf(draft.list, course.gauge);
      const strategy = { rules, seed: this.seed };
      const last = rehearsal.play(strategy, budget);
      this.note(strategy, last);
      if (course.target.isSettled()) return;
      const hasStrayed =
        this.fruitless > 0 &&
        this.fruitless % PAUSE === 0 &&
        score.hasLasted(this.kept!.last.state);
      if (hasStrayed || !this.mend(last)) this.varyBest();
      const isPaid = budget.spend(DRAFT_COST + rules.length * RULE_COST);
      isPaused = hasStrayed || this.isStuck || !isPaid;
    }
  }

  private note(strategy: Strategy, last: Last): void {
    const { course, score, workshop } = this.rehearsal;
    const { list } = this.draft;
    const shortfall = score.plainly(last);
    this.fruitless = shortfall < this.least ? 0 : this.fruitless + 1;
    if (!this.kept || shortfall <= this.least) {
      [this.least, this.best] = [shortfall, strategy];
      this.kept = { list, last };
    }
    if (
      course.isFinal &&
      score.hasLasted(last.state) &&
      !livelihoods.has(workshop)
    )
      livelihoods.set(
        workshop,
        list.filter(({ kind }) => kind !== "target"),
      );
  }

  /** False if the playthrough shows nothing that the draft has overlooked. */
  private mend(last: Last): boolean {
    const isCutShort =
      !this.course.isFinal || !this.score.hasLasted(last.state);
    return (isCutShort && this.rescue(last)) || this.takeOn(last.state);
  }

  private headForTarget(): void {
    const { sources, target } = this.course;
    const gates = sources.gates.before(target.node);
    const passages = roadsIn(this.rehearsal.workshop).passages.through(
      gates,
      true,
    );
    const deadline = deadlineAt(sources, target.node);
    this.draft.headFor(this.lots.pick(passages)!, deadline);
  }

  private lacksOf(state: Numbers): Need[] {
    return this.score.lacks(state).filter(({ scale }) => !scale.fixed);
  }

  /** What the state lacks and the draft does not provide for, the quickest first. False if there is nothing. */
  private takeOn(state: Numbers): boolean {
    const { draft, score } = this;
    const fresh = this.lacksOf(state)
      .filter(({ atom }) => !draft.find("target", atom))
      .sort(
        (a, b) => score.list.missOf(a, state) - score.list.missOf(b, state),
      );
    for (const { atom } of fresh) draft.aimAt(atom, 0);
    return fresh.length > 0;
  }

  /** Goes back to the best draft, and about it in another way. None of the odds is critical. */
  private varyBest(): void {
    const { draft, lots } = this;
    const { state } = this.kept!.last;
    [draft.list, this.seed] = [this.kept!.list, this.best.seed];
    if (this.takeOn(state)) return;
    const need = lots.pick(this.lacksOf(state));
    draft.growBolder();
    if (lots.chance(0.4)) this.seed = lots.seed();
    if (need) draft.aimAt(need.atom, need.read(state));
    if (lots.chance(0.4)) draft.changeMargin();
    if (lots.chance(0.15)) draft.forget(lots.pick(draft.list)?.trial);
    if (!this.course.isFinal) this.headForTarget();
  }

  /** False if it cannot tell what ended the game. */
  private rescue(last: Last): boolean {
    const { score, course, draft, lots } = this;
    const { state, fork } = last;
    const { pick, needs, trial } = score.rescues
      .from(fork, this.rehearsal.workshop.simulator.places)
      .map((way) => ({
        ...way,
        cost:
          score.list.shortfall(way.needs, state) *
          lots.factor(BLUR ** draft.noise),
      }))
      .reduce((a, b) => (b.cost < a.cost ? b : a));
    if (pick) draft.choose(pick, trial);
    const lacks = score.list
      .unmet(needs, state)
      .filter(({ scale }) => !scale.fixed);
    for (const need of lacks) {
      const isCount = need.scale.isMilestone && this.isMetAtFirst(need.atom);
      // A third warning is kept off by keeping off each warning.
      const gates = isCount ? gatesFor(course, need) : [];
      for (const { fork, way } of gates)
        for (const atom of atomsIn(hopefully(way.guard)))
          this.secure(atom, fork, fork);
      if (!isCount) this.secure(need.atom, trial, fork);
    }
    if (this.fruitless > 1) draft.growBolder();
    return pick !== undefined || lacks.length > 0;
  }

  private secure(atom: Gap, trial: number, fork: number): void {
    const { gauge, sources } = this.course;
    const deadline = deadlineAt(sources, fork);
    if (gauge.scaleOf(atom).fixed) return;
    if (this.isMetAtFirst(atom) && deadline === LAST_DAY)
      this.draft.guard(atom);
    else this.draft.prepare(atom, trial, deadline);
  }

  private isMetAtFirst(atom: Gap): boolean {
    const { gauge } = this.course;
    gauge.load([]);
    return gauge.turnsTo(atom) <= 0;
  }
}
