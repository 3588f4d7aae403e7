// How often each ending comes to a new player who picks blindly.
import type { Budget } from "../model/budget.ts";
import { randomNumbers } from "../model/random.ts";
import { answersAt, moveCost } from "../search/answers.ts";
import type { Model } from "../search/model.ts";
import type { PlayState } from "../search/play-state.ts";
import { endingAt, type Survey } from "../search/survey.ts";

export interface RandomPlayers {
  count: number;
  /** How many came to each ending, by its id. The others met a fault, or went round in circles. */
  endings: Map<string, number>;
}

/** A player who has gone this far, and so many more steps for each node of the story, is going round in circles. */
const MAX_STEPS = 200_000;
const MAX_STEPS_PER_NODE = 3;

/** At most `most` players, and fewer if the budget runs out. */
export function playAtRandom(
  survey: Survey,
  most: number,
  budget: Budget,
): RandomPlayers {
  const { model } = survey;
  const { walker, flow } = model;
  const random = randomNumbers();
  const longest = MAX_STEPS + MAX_STEPS_PER_NODE * flow.graph.nodes.length;
  const endings = new Map<string, number>();

  function move(state: PlayState): PlayState | undefined {
    let inputs = state.rest && answersAt(model, state).inputs;
    // Nobody guesses a password, or sits out a timed choice as often as answering it.
    if (inputs && state.rest!.type === "input" && isOpenEnded(model, state))
      inputs = inputs.slice(0, 1);
    inputs &&= inputs.filter(({ type }) => type !== "timeout");
    return survey.move(state, inputs?.[Math.floor(random() * inputs.length)]);
  }

  let count = 0;
  for (; count < most; count++) {
    let state: PlayState | undefined = walker.begin(count + 1, []);
    let ending: string | undefined;
    for (
      let steps = 0;
      state && ending === undefined && steps < longest;
      steps++
    ) {
      // One who is cut short is not counted, or long games would seem rarer than they are.
      if (!budget.spend(moveCost(state))) return { count, endings };
      ending = endingAt(state.block);
      state = move(state);
    }
    if (ending !== undefined)
      endings.set(ending, (endings.get(ending) ?? 0) + 1);
  }
  return { count, endings };
}

function isOpenEnded(
  { registers }: Model,
  { block: { op } }: PlayState,
): boolean {
  const variable =
    op?.op === "input" ? registers.variable(op.into).variable : undefined;
  return variable?.type === "string" && !variable.values;
}
