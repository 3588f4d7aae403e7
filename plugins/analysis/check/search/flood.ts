import type { OpOf } from "../../../../src/story/program.ts";
import type { Input } from "../../../../src/story/story.ts";
import type { Block } from "../model/blocks.ts";
import type { Model } from "../model/model.ts";
import { answersAt } from "./answers.ts";
import type { Spot } from "./spot.ts";
import type { Survey } from "./survey.ts";

export interface Selection {
  readonly input: Input;
  /** The block that it leads to. */
  readonly body: Block;
}

/** What can be picked at a spot that waits at a choice. */
export function picksAt(model: Model, spot: Spot): Selection[] {
  const op = spot.block.op as OpOf<"choice">;
  let index = 0;
  return answersAt(model, spot).inputs.map((input) => {
    // The inputs are in the order of the options.
    while (input.type === "choose" && op.options[index]!.id !== input.id)
      index++;
    const option =
      input.type === "choose"
        ? op.options[index]
        : op.options.find((one) => one.else);
    return {
      input,
      body: model.blocks.after(spot.block, option?.to ?? op.end),
    };
  });
}

/**
 * Takes each of the picks that nobody has taken, and goes on for as long as all is new.
 * A block is new only once, so this needs no budget, and a menu of any length is drawn up once for all its options.
 */
export function flood(
  survey: Survey,
  from: Spot,
  picks: readonly Selection[],
): void {
  const { model, witnesses } = survey;
  const pending: (Spot | undefined)[] = [];
  const branch = (spot: Spot, picks: readonly Selection[]): void => {
    for (const { input, body } of picks)
      if (!witnesses[body.id]) pending.push(survey.move(spot, input));
  };
  branch(from, picks);
  for (const spot of pending) {
    if (spot?.rest?.type === "choice") branch(spot, picksAt(model, spot));
    else if (spot && !spot.rest && !witnesses[spot.block.id])
      pending.push(survey.move(spot));
  }
}
