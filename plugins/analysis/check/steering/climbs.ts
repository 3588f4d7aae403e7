// Shares one allowance out among the climbs to some blocks.
import type { Block } from "../model/blocks.ts";
import type { Budget } from "../model/budget.ts";
import type { Gap } from "../proof/formula.ts";
import { Climb } from "./climb.ts";
import { courseTo, isFinal, type SteeringTools } from "./course.ts";
import type { Workshop } from "./rules/workshop.ts";

/** A miss by more turns than this is no less hopeful for being wider. */
const FAR = 60;
/** A near miss is given up when this share of the allowance has brought it no nearer. */
const PATIENCE = 0.9;
/** This share of all the work on a target counts as wasted, so that one which creeps nearer leaves some for the others. */
const FAIRNESS = 0.3;
/** Up to this share may go on finding a first way to last through the game, which all the other endings then set out from. */
const PIONEERING = 0.35;
/** What lies past this share is spent only while the last target was reached less than that share ago. */
const USUAL = 0.85;
const LATELY = 0.2;

interface Attempt {
  readonly block: Block;
  readonly climb: Climb;
}

const doubtOf = ({ climb: { wasted, worked, shortfall } }: Attempt): number =>
  (1 + wasted + worked * FAIRNESS) * (1 + Math.min(shortfall, FAR) / 20);

export class Climbs {
  readonly all: Attempt[] = [];
  private readonly tools: SteeringTools;
  private readonly workshop: Workshop;
  private readonly budget: Budget;
  private readonly report: () => void;
  /** What had been spent when a target was last reached. */
  private reachedAt = 0;

  constructor(
    tools: SteeringTools,
    workshop: Workshop,
    budget: Budget,
    report: () => void,
  ) {
    this.tools = tools;
    this.workshop = workshop;
    this.budget = budget;
    this.report = report;
  }

  /** Whether there is no more to spend. */
  get areOver(): boolean {
    const { spent, total } = this.budget;
    const end = Math.max(USUAL * total, this.reachedAt + LATELY * total);
    return spent >= Math.min(end, total);
  }

  /** Makes the first tries. An early ending may have many copies, and teaches the others nothing, so it comes last. */
  begin(blocks: readonly Block[], nodesOf: (block: Block) => number[]): void {
    const finality = (block: Block): number =>
      Number(nodesOf(block).some((node) => isFinal(this.tools, node)));
    for (const block of blocks.toSorted((a, b) => finality(b) - finality(a)))
      for (const node of nodesOf(block)) this.beginAt(block, node);
  }

  /** Most tries go to those that come nearest. None is begun once so `much` is spent, and none is cut short for that. */
  goOn(much: number): void {
    const { budget } = this;
    const { open } = this.tools.survey;
    const [patience, end] = [PATIENCE * budget.total, budget.spent + much];
    let left = this.all;
    while (!this.areOver && budget.spent < end) {
      left = left.filter(
        (one) => open.has(one.block) && doubtOf(one) < patience,
      );
      if (left.length === 0) break;
      const { block, climb } = left.reduce((a, b) =>
        doubtOf(a) <= doubtOf(b) ? a : b,
      );
      climb.attempt(budget);
      this.hear(block);
    }
  }

  /** Those that are still open, the least hopeful first. */
  byDoubt(blocks: readonly Block[]): Block[] {
    const doubts = new Map(this.all.map((one) => [one.block, doubtOf(one)]));
    return blocks
      .filter((block) => this.tools.survey.open.has(block))
      .sort((a, b) => (doubts.get(b) ?? 0) - (doubts.get(a) ?? 0));
  }

  lacksOf(block: Block): Gap[] {
    return this.all.flatMap((one) =>
      one.block === block ? one.climb.lacks : [],
    );
  }

  private beginAt(block: Block, node: number): void {
    const { tools, workshop, budget } = this;
    const isSettled = (): boolean => !tools.survey.open.has(block);
    if (isSettled() || this.areOver) return;
    const course = courseTo({ node, guard: 1, isSettled }, tools, budget);
    const climb = new Climb(course, workshop);
    this.all.push({ block, climb });
    climb.attempt(budget);
    const isPioneer = (): boolean =>
      course.isFinal &&
      !tools.upkeep.hasLasted &&
      budget.spent < PIONEERING * budget.total;
    while (isPioneer() && !isSettled()) climb.attempt(budget);
    this.hear(block);
  }

  private hear(block: Block): void {
    if (!this.tools.survey.open.has(block)) this.reachedAt = this.budget.spent;
    this.report();
  }
}
