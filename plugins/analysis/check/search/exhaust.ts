import { contentsOf } from "../../../../src/story/contents.ts";
import { StoryFault } from "../../../../src/story/fault.ts";
import type { Input } from "../../../../src/story/story.ts";
import type { Block } from "../model/blocks.ts";
import { Budget } from "../model/budget.ts";
import { componentFinder } from "../model/components.ts";
import { isEventful } from "../model/expressions.ts";
import { canonical } from "../model/registers.ts";
import { compare } from "../model/vector.ts";
import { answersAt, moveCost } from "./answers.ts";
import { Seeds } from "./luck.ts";
import type { PlayState } from "./play-state.ts";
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

/** Visits every state that follows from a state, with every answer and every draw, for as long as the budget lasts. */
export class Exhaustion {
  /** False when some state may have been missed. */
  complete = true;
  readonly blocks = new Set<Block>();
  /** Whether an ending was among the states, and whether a fault was. */
  ends = false;
  faults = false;
  /** Whether it met a trap that no seed was found to lead to. */
  elusive = false;
  private readonly survey: Survey;
  private readonly budget: Budget;
  private readonly seeds = new Seeds(new Budget(SEED_BUDGET));
  private readonly states: PlayState[] = [];
  private readonly successors: number[][] = [];
  private readonly ids = new Map<string, number>();
  /** States that end the game or fault, or of which not every move is known. */
  private readonly exits = new Set<number>();

  constructor(survey: Survey, start: PlayState, budget: Budget) {
    this.survey = survey;
    this.budget = budget;
    this.idOf(start);
    for (let id = 0; id < this.states.length; id++) {
      // Once it can prove nothing, it is worth going on only for something that is still sought.
      const isIdle =
        !this.complete && survey.open.size + survey.loops.length === 0;
      if (budget.exhausted || isIdle) this.leak(id);
      else this.expand(id);
    }
    this.findTraps();
  }

  private expand(id: number): void {
    let state = this.states[id]!;
    for (let straight = 0; ; straight++) {
      const outcomes = this.outcomes(id, state);
      const [only] = outcomes;
      if (outcomes.length === 1 && !only!.rest && straight < MAX_STRAIGHT) {
        state = only!;
        continue;
      }
      this.successors[id] = outcomes.map((next) => this.idOf(next));
      return;
    }
  }

  private outcomes(id: number, state: PlayState): PlayState[] {
    const { survey } = this;
    const { blocks, registers } = survey.model;
    const { block } = state;
    this.blocks.add(block);
    this.ends ||= isEnding(block);
    survey.pass(state);
    if (!state.forced || !survey.witnesses[block.id]) {
      const real = this.seeds.realise(state, BLOCK_ODDS);
      if (real) survey.see(real);
    }

    if (!state.rest) {
      const outcomes = this.draw(id, state);
      const written = block.op ? blocks.hiddenWrites(block.op) : [];
      const unplayed = block.op?.op === "table" && !outcomes[0]?.rest;
      if (unplayed || written.some((name) => registers.variable(name).matters))
        this.leak(id);
      return outcomes;
    }
    const { inputs, exhaustive } = answersAt(survey.model, state);
    if (!exhaustive) this.leak(id);
    return inputs.flatMap((input) => this.draw(id, state, input));
  }

  /** Makes one move with every combination of draws, counting through them like an odometer. */
  private draw(id: number, state: PlayState, input?: Input): PlayState[] {
    const { walker } = this.survey.model;
    const outcomes: PlayState[] = [];
    const wheels: { value: number; high: number }[] = [];
    let turns = 0;
    do {
      let position = 0;
      const dictate = (low: number, high: number): number =>
        (wheels[position++] ??= { value: low, high }).value;
      const next = input
        ? walker.reply(state, input, dictate)
        : walker.advance(state, dictate);
      if (next instanceof StoryFault) this.fault(id, state, next, position);
      else if (next) outcomes.push(next);
      else if (!input) this.exits.add(id);

      while (wheels.length > 0 && ++wheels.at(-1)!.value > wheels.at(-1)!.high)
        wheels.pop();
    } while (
      this.budget.spend(input ? 1 : moveCost(state)) &&
      wheels.length > 0 &&
      ++turns < MAX_OUTCOMES
    );
    if (wheels.length > 0) this.leak(id);
    return outcomes;
  }

  private fault(
    id: number,
    state: PlayState,
    { code }: StoryFault,
    draws: number,
  ): void {
    const { faults } = this.survey;
    this.faults = true;
    this.exits.add(id);
    if (UNTRACKED_FAULTS.includes(code)) this.complete = false;
    // One that needs a draw of its own is left to the playouts.
    if (draws > 0 || state.rest || faults.has(state.block)) return;
    const real = this.seeds.realise(state, FINDING_ODDS);
    if (real) faults.set(state.block, real);
  }

  private leak(id: number): void {
    this.exits.add(id);
    this.complete = false;
  }

  private idOf(state: PlayState): number {
    const { block, rest, stack, duties, values } = state;
    const { all } = this.survey.model.registers;
    let key = `${block.id}`;
    compare(this.states[0]?.values ?? values, values, (index, first, value) => {
      const register = all[index]!;
      const [was, is] = [first, value].map((held) =>
        JSON.stringify(canonical(register, held ?? register.variable.default)),
      );
      if (was !== is) key += ` ${index}=${is}`;
    });
    if (rest) key += "?";
    // Draws in a choice's conditions leave no trace but the menu.
    if (rest?.type === "choice" && contentsOf(block.op!).tests.some(isEventful))
      for (const { id, enabled } of rest.options) if (enabled) key += id;
    if (stack.length > 0 || duties.queue)
      key += JSON.stringify([stack, duties]);
    this.budget.spend(1 + key.length / 8 + moveCost(state));

    let id = this.ids.get(key);
    if (id === undefined) {
      this.ids.set(key, (id = this.states.push(state) - 1));
      this.successors.push([]);
    }
    return id;
  }

  /** A trap is a set of states that lead only to each other. */
  private findTraps(): void {
    const { successors, states, exits } = this;
    const find = componentFinder(successors);
    for (const component of find(states.map((_, id) => id)).reverse()) {
      if (component.some((id) => exits.has(id))) continue;
      const members = new Set(component);
      const closed = component.every((id) =>
        successors[id]!.every((next) => members.has(next)),
      );
      if (!closed || this.survey.trapped.has(states[component[0]!]!.block))
        continue;
      const lap = component.sort((a, b) => a - b).map((id) => states[id]!);
      const real = this.seeds.realise(lap[0]!, FINDING_ODDS);
      if (real) recordTrap(this.survey, real);
      else this.elusive = true;
    }
  }
}

/**
 * Tries the whole story, from every `meta` that it can leave. If that ends, whatever it did not meet is impossible, traps included.
 * Returns whether that leaves nothing to look for.
 */
export function exhaustStory(survey: Survey, budget: Budget): boolean {
  const { metas, model } = survey;
  const met = new Set<Block>();
  let [complete, elusive, faults] = [true, false, false];
  for (const store of metas.stores) {
    if (budget.exhausted) return false;
    const search = new Exhaustion(survey, model.walker.begin(1, store), budget);
    complete &&= search.complete;
    elusive ||= search.elusive;
    faults ||= search.faults;
    for (const block of search.blocks) met.add(block);
  }
  if (!complete || !metas.complete) return false;
  if (!elusive) survey.loops = [];
  for (const block of model.blocks.all)
    if (!met.has(block)) survey.ruleOut(block);
  return !elusive && !faults && survey.open.size === 0;
}
