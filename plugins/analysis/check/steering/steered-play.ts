// One playthrough under a plan. On the way it learns what else is worth keeping, from the closed ways that it would have liked to take.
import { StoryFault } from "../../../../src/story/fault.ts";
import type { Input } from "../../../../src/story/story.ts";
import type { Budget } from "../model/budget.ts";
import { formulaOf, type Formula } from "../proof/formula.ts";
import type { Edge } from "../proof/graph.ts";
import { quantitiesIn } from "../proof/terms.ts";
import { answersAt, moveCost } from "../search/answers.ts";
import type { PlayState } from "../search/play-state.ts";
import type { Course } from "./course.ts";
import type { Judge } from "./look-ahead.ts";
import { costOf, keeping, type Aim, type Plan } from "./plan.ts";

export interface Moment {
  readonly state: PlayState;
  /** Turns so far. A turn is a question after the clocks have moved, or any question in a story with no clock. */
  readonly time: number;
}

export interface Result {
  /** With the aims that were learnt. */
  readonly plan: Plan;
  /** How far from the condition it came at best, and when. Infinite if it never got to where that is tested. */
  readonly shortfall: number;
  readonly nearest: Moment;
  readonly questions: readonly Moment[];
}

/** A player who takes one answer this often with the clocks standing still, or goes this far unasked, is going in circles. */
const MAX_REPEATS = 1500;
const MAX_UNASKED = 50_000;
/** Past so many turns, the story is taken to have no last day. */
const MAX_TURNS = 6000;
/** A fork that asks nothing is studied on its first visits, and then on one in this many. */
const SAMPLE = 5;

const formulas = new WeakMap<Edge, Formula>();

export class SteeredPlay {
  private readonly course: Course;
  private readonly noise: number;
  private plan: Plan;
  /** Those of the plan that are not done with. */
  private aims: readonly Aim[];
  private time = 0;
  private readonly visits = new Map<number, number>();
  /** By node: how often it was chosen since the clocks last moved. */
  private readonly repeats = new Map<number, number>();
  private circling = false;
  /** By way: the turns lost so far through its being closed. */
  private readonly regrets = new Map<Edge, number>();

  /** With `noise`, each answer's cost is off by up to that many turns. */
  constructor(course: Course, plan: Plan, noise = 0) {
    this.course = course;
    this.plan = plan;
    this.aims = plan.aims;
    this.noise = noise;
  }

  run(start: Moment, budget: Budget): Result {
    const {
      survey,
      target,
      shape,
      gauge,
      lookAhead,
      approach,
      condition,
      formula,
    } = this.course;
    const questions: Moment[] = [];
    let [shortfall, nearest, ticks, unasked] = [Infinity, start, -1, 0];
    let state: PlayState | undefined = start.state;
    this.time = start.time;

    while (
      state &&
      budget.spend(moveCost(state) + lookAhead.work) &&
      !target.isSettled()
    ) {
      lookAhead.work = 0;
      const node = this.nodeOf(state);
      if (!approach.has(node) || ++unasked > MAX_UNASKED) break;
      if (this.aims.some(({ once, opens }) => once && opens === node))
        this.aims = this.aims.filter(
          ({ once, opens }) => !once || opens !== node,
        );

      let input: Input | undefined;
      if (state.rest) {
        questions.push({ state, time: this.time });
        gauge.load(state.values);
        if (gauge.ticks > ticks) this.repeats.clear();
        if (gauge.ticks > ticks || gauge.clocks.size === 0) this.time++;
        if (this.circling || this.time > MAX_TURNS) break;

        input = this.answer(state, node);
        [ticks, unasked] = [gauge.ticks, 0];
      } else if (node === condition.at) {
        gauge.load(state.values);
        const missed = gauge.shortfall(formula);
        if (missed <= shortfall)
          [shortfall, nearest] = [missed, { state, time: this.time }];
      } else if (
        shape.ways[node]!.length > 1 &&
        state.block.op?.op !== "choice" &&
        !condition.covers.has(node)
      ) {
        const visits = this.visits.get(node) ?? 0;
        this.visits.set(node, visits + 1);
        if (visits < SAMPLE || visits % SAMPLE === 0) {
          gauge.load(state.values);
          this.learn(node, visits < SAMPLE ? 1 : SAMPLE);
        }
      }
      state = survey.move(state, input);
    }
    return { plan: this.plan, shortfall, nearest, questions };
  }

  /** For the twin of a choice, the choice's own. */
  private nodeOf({ block, stack }: PlayState): number {
    const { blocks, flow } = this.course.survey.model;
    const own =
      block.kind === "restricted" ? blocks.after(block, block.first) : block;
    return flow.graph.locate(own, stack).id;
  }

  private judge(): Judge {
    const { gauge, formula } = this.course;
    const { aims, plan, time } = this;
    const mayHold = aims.every(
      ({ atom, shared }) => !shared || gauge.turnsTo(atom) <= 0,
    );
    return {
      cost: () => costOf(gauge, aims, plan, time),
      satisfied: mayHold && gauge.shortfall(formula) === 0,
    };
  }

  private answer(state: PlayState, fork: number): Input {
    const { survey, gauge, lookAhead, random } = this.course;
    const { model } = survey;
    lookAhead.standAt(fork, this.judge());
    const { inputs } = answersAt(model, state);
    let best = {
      input: inputs[0]!,
      node: fork,
      cost: Infinity,
      plain: Infinity,
    };
    for (const input of inputs) {
      const next = model.walker.reply(state, input);
      if (!next || next instanceof StoryFault) continue;
      const node = this.nodeOf(next);
      gauge.load(next.values);
      const plain = lookAhead.costOf({
        to: model.flow.graph.nodes[node]!,
        sets: [],
      });
      const boredom = 1e-4 * (this.repeats.get(node) ?? 0);
      const cost = plain + boredom + (this.noise + 1e-6) * random();
      if (cost < best.cost) best = { input, node, cost, plain };
    }
    const repeats = (this.repeats.get(best.node) ?? 0) + 1;
    this.repeats.set(best.node, repeats);
    this.circling = repeats > MAX_REPEATS;
    gauge.load(state.values);
    this.learn(fork, 1, best.plain);
    return best.input;
  }

  /** Takes up a closed way's guard as an aim, once its being closed has cost as many turns as opening it would. */
  private learn(fork: number, times: number, chosen?: number): void {
    const { shape, gauge, lookAhead } = this.course;
    const ways = shape.ways[fork]!;
    let actual = chosen;
    for (const way of ways) {
      if (way.to.block.kind === "empty" || lookAhead.isOpen(way)) continue;
      if (!formulas.has(way)) formulas.set(way, formulaOf(way.guard));
      const unmet = gauge.unmet(formulas.get(way)!);
      lookAhead.work += 2;
      const { aims, dropped } = this.plan;
      const scales = unmet.map((atom) => gauge.scaleOf(atom));
      if (scales.some(({ fixed, key }) => fixed || dropped.includes(key)))
        continue;
      const fresh = unmet.filter((_, at) =>
        aims.every(({ atom }) => gauge.scaleOf(atom).key !== scales[at]!.key),
      );
      if (fresh.length === 0) continue;

      if (actual === undefined) {
        lookAhead.standAt(fork, this.judge());
        const costs = ways
          .filter((one) => lookAhead.isOpen(one))
          .map((one) => lookAhead.costOf(one));
        actual = costs.reduce((a, b) => a + b, 0) / costs.length;
      }
      const loss = actual - lookAhead.costOf(way);
      if (!(loss > 0)) continue;
      const regret = (this.regrets.get(way) ?? 0) + times * loss;
      this.regrets.set(way, regret);
      if (regret < gauge.shortfall(formulas.get(way)!) + 1) continue;

      const once = quantitiesIn(way.guard).some(
        ({ limits, isMark }) => isMark || limits[1] === 1,
      );
      const learnt = fresh.map((atom) => ({
        ...keeping(atom),
        opens: way.to.id,
        once,
      }));
      this.plan = { ...this.plan, aims: [...aims, ...learnt] };
      this.aims = [...this.aims, ...learnt];
    }
  }
}
