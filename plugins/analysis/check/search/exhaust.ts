import { contentsOf } from "../../../../src/story/contents.ts";
import { StoryFault } from "../../../../src/story/fault.ts";
import type { Input } from "../../../../src/story/story.ts";
import type { Block } from "../model/blocks.ts";
import { Budget } from "../model/budget.ts";
import { componentFinder } from "../model/components.ts";
import { isEventful } from "../model/expressions.ts";
import { canonical } from "../model/registers.ts";
import { compare } from "../model/vector.ts";
import { answersAt, menuCost } from "./answers.ts";
import { Seeds } from "./luck.ts";
import type { Spot } from "./spot.ts";
import { isEnding, type Survey } from "./survey.ts";
import { recordTrap } from "./traps.ts";

/** Moves with one outcome are not stored as states, up to this many in a row. */
const MAX_STRAIGHT = 32;
/** One move is tried with at most this many combinations of draws. */
const MAX_OUTCOMES = 2000;
/** The longest odds worth a search for a seed: for any block, and for a finding. */
const BLOCK_ODDS = 500;
const FINDING_ODDS = 50_000;
const SEED_BUDGET = 1_000_000;
/** These depend on values that states are not told apart by. */
const UNTRACKED_FAULTS = ["number-too-large", "bad-value", "command-failed"];

/** Visits every state that follows from a spot, with every answer and every draw, for as long as the budget lasts. */
export class Exhaustion {
  /** False when some state may have been missed. */
  complete = true;
  readonly blocks = new Set<Block>();
  /** Whether an ending was among the states. */
  ends = false;
  /** Whether it met a trap that no seed was found to lead to. */
  elusive = false;
  private readonly survey: Survey;
  private readonly budget: Budget;
  private readonly seeds = new Seeds(new Budget(SEED_BUDGET));
  private readonly spots: Spot[] = [];
  private readonly successors: number[][] = [];
  private readonly states = new Map<string, number>();
  /** States that end the game or fault, or of which not every move is known. */
  private readonly exits = new Set<number>();

  constructor(survey: Survey, start: Spot, budget: Budget) {
    this.survey = survey;
    this.budget = budget;
    this.stateOf(start);
    for (let state = 0; state < this.spots.length; state++) {
      if (budget.exhausted) this.leak(state);
      else this.expand(state);
    }
    this.findTraps();
  }

  private expand(state: number): void {
    let spot = this.spots[state]!;
    for (let straight = 0; ; straight++) {
      const outcomes = this.outcomes(state, spot);
      const [only] = outcomes;
      if (outcomes.length === 1 && !only!.rest && straight < MAX_STRAIGHT) {
        spot = only!;
        continue;
      }
      this.successors[state] = outcomes.map((next) => this.stateOf(next));
      return;
    }
  }

  private outcomes(state: number, spot: Spot): Spot[] {
    const { survey } = this;
    const { blocks, registers } = survey.model;
    const { block } = spot;
    this.blocks.add(block);
    this.ends ||= isEnding(block);
    survey.pass(spot);
    if (!spot.forced || !survey.witnesses[block.id]) {
      const real = this.seeds.realise(spot, BLOCK_ODDS);
      if (real) survey.see(real);
    }

    if (!spot.rest) {
      const outcomes = this.draw(state, spot);
      const written = block.op ? blocks.hiddenWrites(block.op) : [];
      const unplayed = block.op?.op === "table" && !outcomes[0]?.rest;
      if (unplayed || written.some((name) => registers.variable(name).matters))
        this.leak(state);
      return outcomes;
    }
    const { inputs, exhaustive } = answersAt(survey.model, spot);
    if (!exhaustive) this.leak(state);
    return inputs.flatMap((input) => this.draw(state, spot, input));
  }

  /** Makes one move with every combination of draws, counting through them like an odometer. */
  private draw(state: number, spot: Spot, input?: Input): Spot[] {
    const { walker } = this.survey.model;
    const outcomes: Spot[] = [];
    const wheels: { value: number; high: number }[] = [];
    let turns = 0;
    do {
      let position = 0;
      const dictate = (low: number, high: number): number =>
        (wheels[position++] ??= { value: low, high }).value;
      const next = input
        ? walker.reply(spot, input, dictate)
        : walker.advance(spot, dictate);
      if (next instanceof StoryFault) this.fault(state, spot, next, position);
      else if (next) outcomes.push(next);
      else if (!input) this.exits.add(state);

      while (wheels.length > 0 && ++wheels.at(-1)!.value > wheels.at(-1)!.high)
        wheels.pop();
    } while (
      this.budget.spend(1) &&
      wheels.length > 0 &&
      ++turns < MAX_OUTCOMES
    );
    if (wheels.length > 0) this.leak(state);
    return outcomes;
  }

  private fault(
    state: number,
    spot: Spot,
    { code }: StoryFault,
    draws: number,
  ): void {
    const { faults } = this.survey;
    this.exits.add(state);
    if (UNTRACKED_FAULTS.includes(code)) this.complete = false;
    // One that needs a draw of its own is left to the playouts.
    if (draws > 0 || spot.rest || faults.has(spot.block)) return;
    const real = this.seeds.realise(spot, FINDING_ODDS);
    if (real) faults.set(spot.block, real);
  }

  private leak(state: number): void {
    this.exits.add(state);
    this.complete = false;
  }

  private stateOf(spot: Spot): number {
    const { block, rest, stack, duties, values } = spot;
    const { all } = this.survey.model.registers;
    let key = `${block.id}`;
    compare(this.spots[0]?.values ?? values, values, (id, first, value) => {
      const register = all[id]!;
      const [was, is] = [first, value].map((held) =>
        JSON.stringify(canonical(register, held ?? register.variable.default)),
      );
      if (was !== is) key += ` ${id}=${is}`;
    });
    if (rest) key += "?";
    // Draws in a choice's conditions leave no trace but the menu.
    if (rest?.type === "choice" && contentsOf(block.op!).tests.some(isEventful))
      for (const { id, enabled } of rest.options) if (enabled) key += id;
    if (stack.length > 0 || duties.queue)
      key += JSON.stringify([stack, duties]);
    this.budget.spend(2 + key.length / 8 + menuCost(spot));

    let state = this.states.get(key);
    if (state === undefined) {
      this.states.set(key, (state = this.spots.push(spot) - 1));
      this.successors.push([]);
    }
    return state;
  }

  /** A trap is a set of states that lead only to each other. */
  private findTraps(): void {
    const { successors, spots, exits } = this;
    const find = componentFinder(successors);
    for (const component of find(spots.map((_, state) => state)).reverse()) {
      if (component.some((state) => exits.has(state))) continue;
      const members = new Set(component);
      const closed = component.every((state) =>
        successors[state]!.every((next) => members.has(next)),
      );
      if (!closed || this.survey.trapped.has(spots[component[0]!]!.block))
        continue;
      const lap = component.sort((a, b) => a - b).map((state) => spots[state]!);
      const real = this.seeds.realise(lap[0]!, FINDING_ODDS);
      if (real) recordTrap(this.survey, real);
      else this.elusive = true;
    }
  }
}

/** Tries the whole story, from every `meta` that it can leave. If that ends, whatever it did not meet is impossible, traps included. */
export function exhaustStory(survey: Survey, budget: Budget): void {
  const { metas, model } = survey;
  const met = new Set<Block>();
  let [complete, elusive] = [true, false];
  for (const store of metas.stores) {
    if (budget.exhausted) return;
    const search = new Exhaustion(survey, model.walker.begin(1, store), budget);
    complete &&= search.complete;
    elusive ||= search.elusive;
    for (const block of search.blocks) met.add(block);
  }
  if (!complete || !metas.complete) return;
  if (!elusive) survey.loops = [];
  for (const block of model.blocks.all)
    if (!met.has(block)) survey.ruleOut(block);
}
