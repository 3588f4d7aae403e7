import type { OpOf } from "../../../../src/story/program.ts";
import type { Input } from "../../../../src/story/story.ts";
import type { Block } from "../model/blocks.ts";
import type { Budget } from "../model/budget.ts";
import type { Model } from "./model.ts";
import { answersAt, moveCost } from "./answers.ts";
import type { PlayState } from "./play-state.ts";
import type { Survey } from "./survey.ts";

/** How many typed answers are tried at one question, and for how many moves. */
const MAX_TRIALS = 40;
const TRIAL_MOVES = 60;

export interface Selection {
  readonly input: Input;
  /** The block that it leads to. */
  readonly body: Block;
}

/** What can be picked at a state that waits at a choice. */
export function picksAt(model: Model, state: PlayState): Selection[] {
  const op = state.block.op as OpOf<"choice">;
  let index = 0;
  return answersAt(model, state).inputs.map((input) => {
    // The inputs are in the order of the options.
    while (input.type === "choose" && op.options[index]!.id !== input.id)
      index++;
    const option =
      input.type === "choose"
        ? op.options[index]
        : op.options.find((one) => one.else);
    return {
      input,
      body: model.blocks.after(state.block, option?.to ?? op.end),
    };
  });
}

/**
 * Takes each of the picks that nobody has taken, and goes on for as long as all is new.
 * A block is new only once, so this needs no budget, and a menu of any length is drawn up once for all its options.
 */
export function takeNewOptions(
  survey: Survey,
  from: PlayState,
  picks: readonly Selection[],
): void {
  const { model, witnesses } = survey;
  const pending: (PlayState | undefined)[] = [];
  const branch = (state: PlayState, picks: readonly Selection[]): void => {
    for (const { input, body } of picks)
      if (!witnesses[body.id]) pending.push(survey.move(state, input));
  };
  branch(from, picks);
  for (const state of pending) {
    if (state?.rest?.type === "choice") branch(state, picksAt(model, state));
    else if (state && !state.rest && !witnesses[state.block.id])
      pending.push(survey.move(state));
  }
}

/** Any of the answers to an `input`, a table or a component that lead to something new, such as the one right password. */
export function newestAnswer(
  survey: Survey,
  from: PlayState,
  isNew: (block: Block) => boolean,
  random: () => number,
  budget: Budget,
): Input {
  const { inputs } = answersAt(survey.model, from);
  const first = Math.floor(random() * inputs.length);
  if (inputs.length === 1) return inputs[0]!;
  const leadsOn = (input: Input): boolean => {
    let state = survey.move(from, input);
    for (let moves = 0; state && !state.rest && moves < TRIAL_MOVES; moves++) {
      if (state.block.rests && isNew(state.block)) return true;
      budget.spend(moveCost(state));
      state = survey.move(state);
    }
    return false;
  };
  const trials = [...inputs.slice(first), ...inputs.slice(0, first)];
  return trials.slice(0, MAX_TRIALS).find(leadsOn) ?? trials[0]!;
}
