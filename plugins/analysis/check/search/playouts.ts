// Plays the story many times over, as players of different tastes, who all prefer what nobody has seen yet.
import { hash } from "../../../../src/story/hash.ts";
import type { Input } from "../../../../src/story/story.ts";
import type { Block } from "../model/blocks.ts";
import type { Budget } from "../model/budget.ts";
import { answersAt, menuCost } from "./answers.ts";
import { Exhaustion } from "./exhaust.ts";
import { flood, picksAt } from "./flood.ts";
import type { Spot, Values } from "./spot.ts";
import type { Survey } from "./survey.ts";
import { Tastes } from "./tastes.ts";
import { isUnsettled, rangesRuleOutEndings, recordTrap } from "./traps.ts";

/** Playing stops after this many playouts in a row that find nothing. */
const MAX_BARREN = 24;
/** A playout is stuck after this many moves among blocks that it has already seen. */
const MAX_STALE = 1500;
/** After an ending, a playout goes back 1, 2, 4 … questions, this many times, to get past it. */
const MAX_RETRIES = 7;
/** How many blocks before an open one a playout is taken up. */
const RUN_UP = 4000;
const FOLLOW_UP = 60;
/** The appeal of an option that leads to something open. */
const LURE = 50;
const TRAP_BUDGET = 5000;

export class Playouts {
  private readonly survey: Survey;
  private readonly tastes: Tastes;
  /** By block id, in the current playout. */
  private readonly visits: Uint32Array;
  /** How often a playout was stuck at each block, though a way out may exist. */
  private readonly acquitted = new Map<Block, number>();
  /** By node: 1 if it leads to something open. */
  private readonly lure: Uint8Array;
  private luredBy = Infinity;
  private noise = 1;

  constructor(survey: Survey) {
    this.survey = survey;
    this.tastes = new Tastes(survey);
    this.visits = new Uint32Array(survey.model.blocks.all.length);
    this.lure = new Uint8Array(survey.model.flow.graph.nodes.length);
  }

  /** `afterEach` may return true to stop. */
  run(budget: Budget, afterEach: () => unknown): void {
    const { survey } = this;
    const { metas, model } = survey;
    for (let seed = 1, barren = 0; barren < MAX_BARREN; seed++) {
      if (budget.exhausted) return;
      const { veteran } = metas;
      const open = survey.open.size;
      this.updateLure(budget);
      this.tastes.become(seed);
      budget.spend(survey.open.size / 4);
      // In a maze one playout could wander for ever, with every flag long since set.
      const share = budget.share(
        20 * MAX_STALE + model.flow.graph.nodes.length,
      );
      this.play(this.startFor(seed), share, MAX_RETRIES);
      const same = open === survey.open.size && veteran === metas.veteran;
      barren = same ? barren + 1 : 0;
      if (afterEach() === true) return;
    }
  }

  /** Plays on from a spot through so many different blocks, to see what follows it and whether it is a trap. */
  playOn(spot: Spot, budget: Budget, blocks = FOLLOW_UP): void {
    this.tastes.become(0);
    this.play(spot, budget, 0, blocks);
  }

  /** Plays on from the suspect blocks of each loop that may be a trap: a little way in all, then right round the longer ones. */
  searchLoops(budget: Budget): void {
    const { survey } = this;
    for (const far of [false, true]) {
      for (const loop of survey.loops) {
        // To see more blocks than the loop has is to have left it.
        const lap = loop.nodes.length + 1;
        if ((far && lap <= FOLLOW_UP) || !isUnsettled(survey, loop)) continue;
        const found = survey.traps.length;
        for (const { id } of loop.suspects) {
          if (budget.exhausted) return;
          const spot = survey.witnesses[id];
          if (spot) this.playOn(spot, budget, far ? lap : FOLLOW_UP);
          if (survey.traps.length > found) break;
        }
      }
    }
  }

  /** A long story has many places at which to lose, so one playout in four takes up an earlier one, somewhere before an open block. */
  private startFor(seed: number): Spot {
    const { model, open, witnesses } = this.survey;
    const { graph, predecessors } = model.flow;
    const pick = <Item>(items: readonly Item[]): Item | undefined =>
      items[Math.floor(this.random() * items.length)];
    const target = seed % 4 === 3 && pick([...open]);
    let node = target ? pick(graph.copies[target.id]!) : undefined;
    for (
      let back = 0;
      node !== undefined && back < graph.nodes.length;
      back++
    ) {
      const known = witnesses[graph.nodes[node]!.block.id];
      if (known && back >= RUN_UP) return known;
      node = pick(predecessors[node]!);
    }
    return model.walker.begin(seed, this.storeFor(seed));
  }

  private storeFor(seed: number): Values {
    const { stores, veteran } = this.survey.metas;
    if (seed % 5 === 1) return stores[0]!;
    return seed % 5 === 3 ? stores[hash(`${seed}`) % stores.length]! : veteran;
  }

  private play(
    start: Spot,
    budget: Budget,
    maxRetries: number,
    maxBlocks = Infinity,
  ): void {
    const { survey, visits } = this;
    visits.fill(0);
    const questions: Spot[] = [];
    let [stale, asked, retries, furthest] = [0, 0, 0, 0];
    let spot: Spot | undefined = start;

    while (spot && budget.spend(1)) {
      let next: Spot | undefined;
      if (spot.rest) {
        asked++;
        budget.spend(menuCost(spot));
        if (questions.push(spot) > 2 ** (MAX_RETRIES + 2))
          questions.splice(0, 2 ** MAX_RETRIES);
        next = survey.move(spot, this.choose(spot));
      } else if (visits[spot.block.id]!++ === 0) {
        if (--maxBlocks === 0) return;
        stale = 0;
        next = survey.move(spot);
      } else if (++stale < MAX_STALE) {
        next = survey.move(spot);
      } else {
        stale = 0;
        this.investigate(spot, budget);
      }

      if (!next) {
        // Getting well past the last ending earns a fresh set of retries.
        if (asked > furthest + 2 ** retries) retries = 0;
        furthest = Math.max(furthest, asked);
        if (retries >= maxRetries) return;
        const undone = questions.splice(-(2 ** retries++));
        asked -= undone.length;
        next = undone[0];
      }
      spot = next;
    }
  }

  private choose(spot: Spot): Input {
    const { model } = this.survey;
    if (spot.rest!.type !== "choice") {
      const { inputs } = answersAt(model, spot);
      return inputs[Math.floor(this.random() * inputs.length)]!;
    }

    const picks = picksAt(model, spot);
    flood(this.survey, spot, picks);
    let best = picks[0]!.input;
    let bestScore = -Infinity;
    for (const { input, body } of picks) {
      const node = model.flow.graph.locate(body, spot.stack);
      const score =
        LURE * this.lure[node.id]! +
        this.tastes.appeal(spot, node, this.visits[body.id]!) +
        this.random();
      if (score > bestScore) [best, bestScore] = [input, score];
    }
    return best;
  }

  private updateLure(budget: Budget): void {
    const { open } = this.survey;
    if (open.size >= 0.5 * this.luredBy) return;
    this.luredBy = open.size;
    const goal = this.survey.goalOf(open);
    this.lure.fill(0);
    for (const node of goal.keys()) this.lure[node] = 1;
    budget.spend(goal.size / 4);
  }

  private investigate(spot: Spot, budget: Budget): void {
    const { survey, acquitted } = this;
    const times = acquitted.get(spot.block) ?? 0;
    if (survey.trapped.has(spot.block) || times >= 3) return;
    acquitted.set(spot.block, times + 1);
    const search = new Exhaustion(survey, spot, budget.share(TRAP_BUDGET));
    if (search.complete || search.ends || survey.trapped.has(spot.block))
      return;
    if (rangesRuleOutEndings(survey, spot, budget)) recordTrap(survey, spot);
  }

  /** From 0 up to 1, by Park and Miller's generator: the same on every run. */
  private random(): number {
    this.noise = (this.noise * 48_271) % 2_147_483_647;
    return this.noise / 2_147_483_647;
  }
}
