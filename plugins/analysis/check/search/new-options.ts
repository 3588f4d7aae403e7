import type { OpOf } from "../../../../src/story/program.ts";
import type { Input } from "../../../../src/story/story.ts";
import type { Block } from "../model/blocks.ts";
import type { Model } from "./model.ts";
import { answersAt } from "./answers.ts";
import type { PlayState } from "./play-state.ts";
import type { Survey } from "./survey.ts";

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
