// Plays the story many times over, as players of different preferences, who all prefer what nobody has seen yet.
import { hash } from "../../../../src/story/hash.ts";
import type { Input } from "../../../../src/story/story.ts";
import type { Block } from "../model/blocks.ts";
import { Budget } from "../model/budget.ts";
import { randomNumbers } from "../model/random.ts";
import { moveCost } from "./answers.ts";
import { Exhaustion } from "./exhaust.ts";
import { newestAnswer, picksAt, takeNewOptions } from "./new-options.ts";
import type { PlayState, Values } from "./play-state.ts";
import type { Survey } from "./survey.ts";
import { Preferences } from "./preferences.ts";
import { isUnsettled, rangesRuleOutEndings, recordTrap } from "./traps.ts";

/** A playout is stuck after this many moves among blocks that it has already seen. */
const MAX_STALE = 1500;
/** After an ending, a playout goes back 1, 2, 4 … questions, this many times, to get past it. */
const MAX_RETRIES = 7;
/** How many blocks before an open one a playout is taken up. */
const RUN_UP = 4000;
const FOLLOW_UP = 60;
/** The appeal of an option that leads to something open. */
const LEADS_ON = 50;
/** The cost of a move covers the weighing of so many assignments. */
const FEW_EFFECTS = 12;
const TRAP_BUDGET = 5000;
/** The allowance is given again, this many times at most, while it settles a good part of what is open and much is left. */
const MAX_RENEWALS = 5;
const WORTH_RENEWING = { settled: 0.08, left: 0.03 };

export class Playouts {
  private readonly survey: Survey;
  private readonly preferences: Preferences;
  /** By block id, in the current playout. */
  private readonly visits: Uint32Array;
  /** How often a playout was stuck at each block, though a way out may exist. */
  private readonly timesStuck = new Map<Block, number>();
  /** By node: 1 if it leads to something open. */
  private readonly leads: Uint8Array;
  private openAtUpdate = Infinity;
  private readonly random = randomNumbers();

  constructor(survey: Survey) {
    this.survey = survey;
    this.preferences = new Preferences(survey);
    this.visits = new Uint32Array(survey.model.blocks.all.length);
    this.leads = new Uint8Array(survey.model.flow.graph.nodes.length);
  }

  /** Stops after `patience` playouts in a row that find nothing, or when `afterEach` returns true. */
  run(budget: Budget, patience: number, afterEach: () => unknown): void {
    const { open, metas } = this.survey;
    const total = open.size;
    let [renewals, openAtRenewal] = [0, total];
    for (let seed = 1, fruitless = 0; fruitless < patience; seed++) {
      if (budget.exhausted) {
        const pays =
          open.size < openAtRenewal * (1 - WORTH_RENEWING.settled) &&
          open.size > total * WORTH_RENEWING.left;
        if (!pays || renewals++ === MAX_RENEWALS) return;
        [budget, openAtRenewal] = [new Budget(budget.total), open.size];
      }
      const [before, { veteran }] = [open.size, metas];
      this.playAs(seed, budget, renewals > 0);
      const same = before === open.size && veteran === metas.veteran;
      fruitless = same ? fruitless + 1 : 0;
      if (afterEach() === true) return;
    }
  }

  /** A long story has many places at which to lose, so some playouts take up an earlier one. Late ones do so more often, and nearer. */
  private playAs(seed: number, budget: Budget, isLate: boolean): void {
    const { model, open } = this.survey;
    this.updateLeads(budget);
    this.preferences.become(seed);
    budget.spend(open.size / 4);
    const earlier =
      (isLate ? seed % 2 === 1 : seed % 4 === 3) &&
      this.beforeOpenBlock(isLate ? RUN_UP ** this.random() : RUN_UP);
    // In a maze one playout could wander for ever, with every flag long since set.
    const share = budget.share(20 * MAX_STALE + model.flow.graph.nodes.length);
    this.play(
      earlier || model.walker.begin(seed, this.storeFor(seed)),
      share,
      MAX_RETRIES,
    );
  }

  /** Plays on from a state through so many different blocks, to see what follows it and whether it is a trap. */
  playOn(state: PlayState, budget: Budget, blocks = FOLLOW_UP): void {
    this.preferences.become(0);
    this.play(state, budget, 0, blocks);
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
          const state = survey.witnesses[id];
          if (state) this.playOn(state, budget, far ? lap : FOLLOW_UP);
          if (survey.traps.length > found) break;
        }
      }
    }
  }

  /** A state that was reached, at least so many blocks before an open one. */
  private beforeOpenBlock(runUp: number): PlayState | undefined {
    const { model, open, witnesses } = this.survey;
    const { graph, predecessors } = model.flow;
    const pick = <Item>(items: readonly Item[]): Item | undefined =>
      items[Math.floor(this.random() * items.length)];
    const target = pick([...open]);
    let node = target ? pick(graph.copies[target.id]!) : undefined;
    for (
      let back = 0;
      node !== undefined && back < graph.nodes.length;
      back++
    ) {
      const known = witnesses[graph.nodes[node]!.block.id];
      if (known && back >= runUp) return known;
      node = pick(predecessors[node]!);
    }
    return undefined;
  }

  private storeFor(seed: number): Values {
    const { stores, veteran } = this.survey.metas;
    if (seed % 5 === 1) return stores[0]!;
    return seed % 5 === 3 ? stores[hash(`${seed}`) % stores.length]! : veteran;
  }

  private play(
    start: PlayState,
    budget: Budget,
    maxRetries: number,
    maxBlocks = Infinity,
  ): void {
    const { survey, visits } = this;
    visits.fill(0);
    const questions: PlayState[] = [];
    let [stale, asked, retries, furthest] = [0, 0, 0, 0];
    let state: PlayState | undefined = start;

    while (state && budget.spend(moveCost(state))) {
      let next: PlayState | undefined;
      if (state.rest) {
        asked++;

        if (questions.push(state) > 2 ** (MAX_RETRIES + 2))
          questions.splice(0, 2 ** MAX_RETRIES);
        next = survey.move(state, this.choose(state, budget));
      } else if (visits[state.block.id]!++ === 0) {
        if (--maxBlocks === 0) return;
        stale = 0;
        next = survey.move(state);
      } else if (++stale < MAX_STALE) {
        next = survey.move(state);
      } else {
        stale = 0;
        this.investigate(state, budget);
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
      state = next;
    }
  }

  private choose(state: PlayState, budget: Budget): Input {
    const { model } = this.survey;
    if (state.rest!.type !== "choice") {
      const isNew = ({ id }: Block): boolean => this.visits[id] === 0;
      return newestAnswer(this.survey, state, isNew, this.random, budget);
    }

    const picks = picksAt(model, state);
    takeNewOptions(this.survey, state, picks);
    let best = picks[0]!.input;
    let bestScore = -Infinity;
    let effects = 0;
    for (const { input, body } of picks) {
      const node = model.flow.graph.locate(body, state.stack);
      effects += this.preferences.effectsOf(node).length;
      const score =
        LEADS_ON * this.leads[node.id]! +
        this.preferences.appeal(state, node, this.visits[body.id]!) +
        this.random();
      if (score > bestScore) [best, bestScore] = [input, score];
    }
    budget.spend(Math.max(effects - FEW_EFFECTS, 0) / 2);
    return best;
  }

  private updateLeads(budget: Budget): void {
    const { open } = this.survey;
    if (open.size >= 0.5 * this.openAtUpdate) return;
    this.openAtUpdate = open.size;
    const approach = this.survey.approachTo(open);
    this.leads.fill(0);
    for (const node of approach.keys()) this.leads[node] = 1;
    budget.spend(approach.size / 4);
  }

  private investigate(state: PlayState, budget: Budget): void {
    const { survey, timesStuck } = this;
    const times = timesStuck.get(state.block) ?? 0;
    if (survey.trapped.has(state.block) || times >= 3) return;
    timesStuck.set(state.block, times + 1);
    const search = new Exhaustion(survey, state, budget.share(TRAP_BUDGET));
    if (search.complete || search.ends || survey.trapped.has(state.block))
      return;
    if (rangesRuleOutEndings(survey, state, budget)) recordTrap(survey, state);
  }
}
