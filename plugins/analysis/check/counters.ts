// Decides what hangs on counters that build up over many turns: by counting, or by steering a playthrough there.
import { append } from "../../../src/story/maps.ts";
import { CaseProofs } from "./counting/case-proofs.ts";
import { CountingProofs } from "./counting/proofs.ts";
import { budgetFor, type Effort } from "./effort.ts";
import type { Block } from "./model/blocks.ts";
import type { Budget } from "./model/budget.ts";
import { horizonOf } from "./proof/clocks.ts";
import type { Formula } from "./proof/formula.ts";
import { doubtfulLoops } from "./proof/loops.ts";
import { quantitiesIn, type Term } from "./proof/terms.ts";
import type { PlayState } from "./search/play-state.ts";
import { isEnding, type Survey } from "./search/survey.ts";
import { Climb } from "./steering/climb.ts";
import { Climbs } from "./steering/climbs.ts";
import {
  courseTo,
  toolsFor,
  type SteeringTools,
  type Target,
} from "./steering/course.ts";
import { Workshop } from "./steering/rules/workshop.ts";

/** A block that is called from more places than this is left to the other searches. */
const MAX_COPIES = 8;
/** A clock that is compared with a number this large is taken to count days. */
const LONG_LOOP = 10;
const FEW_COUNTS = 5;
/** In a story with more nodes than this, only endings are worth a playthrough each. */
const MAX_NODES = 40_000;
/** What proofs spend beyond this part of their allowance is taken from that for steering, so that the two together stay quick. */
const FREE_PROOFS = 5;

interface Tools extends SteeringTools {
  readonly proofs: CountingProofs;
  readonly cases: CaseProofs;
  readonly workshop: Workshop;
}

export class Counters {
  readonly survey: Survey;
  readonly climbs = new Map<Block, Climb[]>();
  /** Whether the tries took all of their allowance. */
  ranOut = false;
  private readonly effort: Effort;
  private made: Tools | undefined;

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
      (one) => horizonOf(one) >= LONG_LOOP,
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

  /** Proofs and tries by turns, the cheapest of each first. What is `minor` gets a tenth of the allowances. */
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
    if (!blocks.some((block) => survey.open.has(block))) return;
    const { tools } = this;
    const climbs = new Climbs(tools, tools.workshop, steering, report);
    const ruleOut = async (thorough: boolean): Promise<void> => {
      const open = climbs.byDoubt(blocks);
      if (counting.total <= 0 || open.length === 0) return;
      const nodesOf = (block: Block): number[] => this.nodesOf(block);
      const paid = Math.max(counting.spent, counting.total / FREE_PROOFS);
      if (thorough) this.ruleOutByCases(open, climbs, counting);
      await tools.proofs.ruleOut(open, nodesOf, survey, counting, thorough);
      steering.spend(Math.max(counting.spent - paid, 0));
    };

    climbs.begin(blocks, (block) => this.targetsIn(block));
    await ruleOut(false);
    climbs.goOn(steering.total / 4);
    await ruleOut(true);
    climbs.goOn(Infinity);
    if (!climbs.areOver) await ruleOut(true);
    this.ranOut ||= steering.exhausted;
    for (const { block, climb } of climbs.all)
      append(this.climbs, block, climb);
  }

  /** A short climb, to see how near a player comes. */
  comeNear(target: Target, budget: Budget): Climb {
    const { tools } = this;
    const climb = new Climb(courseTo(target, tools, budget), tools.workshop);
    climb.attempt(budget);
    if (budget.spent < budget.total / 2) climb.attempt(budget, "plan");
    // What a contest asks for is learnt only by losing it.
    if (climb.hasInvested && !budget.exhausted) climb.attempt(budget, "plan");
    return climb;
  }

  /** Whether only the clocks decide it. */
  isTimed(guard: Term): boolean {
    const { clocks } = this.tools.gauge;
    const quantities = quantitiesIn(guard);
    return quantities.length > 0 && quantities.every((one) => clocks.has(one));
  }

  shortfall({ values }: PlayState, formula: Formula): number {
    const { gauge } = this.tools;
    gauge.load(values);
    return gauge.shortfall(formula);
  }

  private ruleOutByCases(open: Block[], climbs: Climbs, budget: Budget): void {
    const { proofs, cases } = this.tools;
    const unrolled = proofs.unroll(budget);
    const doubts = open
      .map((block) => ({
        block,
        nodes: this.nodesOf(block),
        lacks: climbs.lacksOf(block),
      }))
      .filter(({ nodes }) => nodes.length > 0);
    if (unrolled) cases.ruleOut(doubts, unrolled, budget);
  }

  /** Most stories are settled before these are needed. */
  private get tools(): Tools {
    if (!this.made) {
      const tools = toolsFor(this.survey);
      const { survey, stretches, gauge } = tools;
      this.made = {
        ...tools,
        proofs: new CountingProofs(stretches, gauge.clocks),
        cases: new CaseProofs(survey, stretches, gauge),
        workshop: new Workshop(tools),
      };
    }
    return this.made;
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
