// Decides what hangs on counters that build up over many turns: by counting, or by steering a playthrough there.
import { append } from "../../../src/story/maps.ts";
import { CountingProofs } from "./counting/proofs.ts";
import { budgetFor, type Effort } from "./effort.ts";
import type { Block } from "./model/blocks.ts";
import type { Budget } from "./model/budget.ts";
import { findClocks } from "./proof/clocks.ts";
import type { Formula } from "./proof/formula.ts";
import type { PlayState } from "./search/play-state.ts";
import { LoopShape } from "./proof/loop-shape.ts";
import { doubtfulLoops } from "./proof/loops.ts";
import { Stretches } from "./proof/stretches.ts";
import { isEnding, type Survey } from "./search/survey.ts";
import { Climb } from "./steering/climb.ts";
import {
  courseTo,
  type SteeringTools,
  type Target,
} from "./steering/course.ts";
import { Gates } from "./mechanics/gates.ts";
import { Gauge } from "./mechanics/gauge.ts";
import type { Workshop } from "./steering/rules/search.ts";
import { Simulator } from "./simulation/simulator.ts";
import { Sources } from "./mechanics/sources.ts";
import { Yields } from "./steering/yields.ts";
import type { Timing } from "./steering/planner.ts";

/** A block that is called from more places than this is left to the other searches. */
const MAX_COPIES = 8;
/** A clock that is compared with a number this large is taken to count days. */
const LONG_LOOP = 10;
const FEW_COUNTS = 5;
/** In a story with more nodes than this, only endings are worth a playthrough each. */
const MAX_NODES = 40_000;
/** A miss by more turns than this is no less hopeful for being wider. */
const FAR = 60;
/** A near miss is given up when this part of the allowance has brought it no nearer. */
const PATIENCE = 2;
/** This share of all the work on a target counts as wasted, so that one which creeps nearer leaves some for the others. */
const FAIRNESS = 0.3;
/** What proofs spend beyond this part of their allowance is taken from that for steering, so that the two together stay quick. */
const FREE_PROOFS = 5;
/** This part of the allowance for steering may go on repeating first tries, each so many times. */
const LESSONS = 8;
const MAX_RETRIES = 3;
/** Up to this share of it may go on finding a first way to last through the game, which all the other endings then set out from. */
const PIONEERING = 0.4;

interface Tools extends SteeringTools {
  readonly proofs: CountingProofs;
}

interface Attempt {
  readonly block: Block;
  readonly climb: Climb;
}

const doubtOf = ({ climb: { wasted, worked, shortfall } }: Attempt): number =>
  (1 + wasted + worked * FAIRNESS) * (1 + Math.min(shortfall, FAR) / 20);

export class Counters {
  readonly survey: Survey;
  /** By block: the climbs that came as far as its test. */
  readonly climbs = new Map<Block, Climb[]>();
  private readonly effort: Effort;
  private made: Tools | undefined;
  private opened: Workshop | undefined;
  /** That of the last playthrough. */
  private timing: Timing = { length: 300, pace: 1 };

  /** Most endings are reached before this is needed. */
  private readonly workshop = (): Workshop =>
    (this.opened ??= {
      simulator: new Simulator(
        this.survey,
        this.tools.stretches,
        this.tools.gauge,
      ),
      goodRules: [],
      examples: [],
      log: [],
    });

  constructor(survey: Survey, effort: Effort) {
    this.survey = survey;
    this.effort = effort;
  }

  get hasLongLoop(): boolean {
    const { model, loops, open } = this.survey;
    // Finding the clocks is work that most stories can be spared.
    const mayMatter =
      this.made !== undefined || loops.length > 0 || [...open].some(isEnding);
    if (!mayMatter || model.flow.graph.nodes.length > MAX_NODES) return false;
    return [...this.tools.gauge.clocks].some(
      ({ landmarks, initial, register }) => {
        const peers = [...register.peers].map(
          ({ variable }) => variable.default,
        );
        return [...landmarks, initial[0], ...peers].some(
          (value) => Number(value) >= LONG_LOOP,
        );
      },
    );
  }

  /** Exact search is hopeless against many counters in a long loop. */
  get areMany(): boolean {
    return this.hasLongLoop && this.tools.gauge.counts.length > FEW_COUNTS;
  }

  /** Whether the other searches left anything to these. */
  get wereNeeded(): boolean {
    return this.made !== undefined;
  }

  /** A loop that its clocks bring to an end is no trap. */
  clearLoops(): void {
    const { survey, effort } = this;
    const { model } = survey;
    if (
      survey.loops.length === 0 ||
      model.flow.graph.nodes.length > MAX_NODES ||
      this.tools.gauge.clocks.size === 0
    )
      return;
    const budget = budgetFor(model, effort.counting);
    const endless = this.tools.proofs.endlessNodes(
      this.hasLongLoop ? budget : budget.share(budget.total / 200),
    );
    if (endless) survey.loops = doubtfulLoops(model, model.flow, endless);
  }

  /** A quick proof for each block, some tries for those that are left, a thorough proof, and more tries. What is `minor` gets a tenth of the allowances. */
  async decide(
    blocks: readonly Block[],
    report: () => void,
    minor = false,
  ): Promise<void> {
    const { survey, effort } = this;
    const [counting, steering] = [effort.counting, effort.steering].map(
      (allowance) => {
        const budget = budgetFor(survey.model, allowance);
        return minor ? budget.share(budget.total / 10) : budget;
      },
    ) as [Budget, Budget];
    const climbs: Attempt[] = [];
    /** The most doubtful first. */
    const ruleOut = async (thorough: boolean): Promise<void> => {
      const doubts = new Map(climbs.map((one) => [one.block, doubtOf(one)]));
      const open = blocks
        .filter((block) => survey.open.has(block))
        .sort((a, b) => (doubts.get(b) ?? 0) - (doubts.get(a) ?? 0));
      if (counting.total <= 0 || open.length === 0) return;
      const nodesOf = (block: Block): number[] => this.nodesOf(block);
      const paid = Math.max(counting.spent, counting.total / FREE_PROOFS);
      await this.tools.proofs.ruleOut(
        open,
        nodesOf,
        survey,
        counting,
        thorough,
      );
      steering.spend(Math.max(counting.spent - paid, 0));
    };
    await ruleOut(false);

    let forLessons = steering.total / LESSONS;
    // An early ending may have many copies, and teaches the others nothing.
    const isLate = (block: Block): number =>
      Number(this.nodesOf(block).some((node) => this.isFinal(node)));
    const inOrder = blocks.toSorted((a, b) => isLate(b) - isLate(a));
    for (const block of steering.total > 0 ? inOrder : []) {
      const isSettled = (): boolean => !survey.open.has(block);
      for (const node of this.targetsIn(block)) {
        if (isSettled() || steering.exhausted) break;
        const climb = this.climbTo({ node, guard: 1, isSettled }, steering);
        climbs.push({ block, climb });
        climb.attempt(steering);
        // What the first few learn spares all the others a try.
        const { spent } = steering;
        for (let left = MAX_RETRIES; left > 0 && forLessons > 0; left--)
          if (climb.isLearning && !isSettled()) climb.attempt(steering, "plan");
        while (
          isLate(block) &&
          climb.isPioneer &&
          !this.opened?.examples.length &&
          !isSettled() &&
          steering.spent < steering.total * PIONEERING
        )
          climb.attempt(steering);
        forLessons -= steering.spent - spent;
        this.timing = climb.planner.timing;
        report();
      }
    }
    await ruleOut(false);
    this.climbOn(climbs, steering, steering.total / 3, report);
    await ruleOut(true);
    this.climbOn(climbs, steering, Infinity, report);
    if (!steering.exhausted) await ruleOut(true);
    for (const { block, climb } of climbs)
      if (climb.shortfall < Infinity) append(this.climbs, block, climb);
  }

  /** Most tries go to those that come nearest. None is begun once so `much` is spent, and none is cut short for that. */
  private climbOn(
    climbs: readonly Attempt[],
    budget: Budget,
    much: number,
    report: () => void,
  ): void {
    const [patience, end] = [budget.total / PATIENCE, budget.spent + much];
    let left = climbs;
    while (!budget.exhausted && budget.spent < end) {
      left = left.filter(
        (one) => this.survey.open.has(one.block) && doubtOf(one) < patience,
      );
      if (left.length === 0) break;
      const { climb } = left.reduce((a, b) =>
        doubtOf(a) <= doubtOf(b) ? a : b,
      );
      climb.attempt(budget);
      report();
    }
  }

  /** Where a steered playthrough stood when its counting was done. */
  comeNear(target: Target, budget: Budget): PlayState {
    const climb = this.climbTo(target, budget);
    climb.attempt(budget, "plan");
    // What a contest asks for is learnt only by losing it.
    if (climb.hasInvested && !budget.exhausted) climb.attempt(budget, "plan");
    return climb.nearest(budget);
  }

  shortfall({ values }: PlayState, formula: Formula): number {
    const { gauge } = this.tools;
    gauge.load(values);
    return gauge.shortfall(formula);
  }

  private climbTo(target: Target, budget: Budget): Climb {
    const course = courseTo(target, this.tools, budget);
    return new Climb(course, this.timing, this.workshop);
  }

  /** Most stories are settled before these are needed. */
  private get tools(): Tools {
    if (!this.made) {
      const shape = new LoopShape(this.survey.model.flow);
      const stretches = new Stretches(shape);
      const clocks = findClocks(shape);
      const sources = new Sources(shape, new Gates(shape, clocks));
      const gauge = new Gauge(this.survey.model, clocks, sources);
      this.made = {
        survey: this.survey,
        stretches,
        sources,
        gauge,
        upkeep: { seed: 1 },
        yields: new Yields(),
        proofs: new CountingProofs(stretches, clocks),
      };
    }
    return this.made;
  }

  /** Whether the way to it forks off after the last turn. */
  private isFinal(node: number): boolean {
    const { stretches, sources } = this.tools;
    const ways = stretches.into.get(node) ?? [stretches.through.get(node)];
    return ways.some((way) => way && sources.isLate(way.from));
  }

  /** The copies to prove things of: all or none. */
  private nodesOf(block: Block): number[] {
    const nodes = this.copiesOf(block);
    return nodes.length > MAX_COPIES ? [] : nodes;
  }

  /** Of an ending with very many copies, as in a scene that may call itself, the one under the fewest calls is still worth a try. */
  private targetsIn(block: Block): number[] {
    const nodes = this.nodesOf(block);
    return nodes.length === 0 && isEnding(block)
      ? this.copiesOf(block).slice(0, 1)
      : nodes;
  }

  private copiesOf(block: Block): number[] {
    const { graph, boxes } = this.survey.model.flow;
    if (block.kind === "restricted") return [];
    return graph.copies[block.id]!.filter((node) => boxes[node]);
  }
}
