// Has the machine play a strategy, so that the survey hears where it really leads.
import type { Input } from "../../../../../src/story/story.ts";
import type { Budget } from "../../model/budget.ts";
import { answersAt, moveCost } from "../../search/answers.ts";
import { nodeOf } from "../../search/model.ts";
import type { PlayState } from "../../search/play-state.ts";
import type { Course } from "../course.ts";
import { Answerer } from "./answerer.ts";
import type { RulePlayer } from "./player.ts";
import type { Strategy } from "./strategy.ts";

/** How far from the condition a playthrough came at best, and where. */
export interface Nearest {
  readonly shortfall: number;
  readonly nearest: { state: PlayState };
  /** Where it took the turn that put the target out of reach. */
  readonly lostAt?: PlayState;
}

const MAX_UNASKED = 50_000;

export function confirm(
  { survey, gauge, condition, formula }: Course,
  { simulator, lost }: RulePlayer,
  strategy: Strategy,
  start: PlayState,
  maxTurns: number,
  budget: Budget,
): Nearest {
  const { model } = survey;
  const answerer = new Answerer(strategy.rules, lost, strategy.script);
  let best = { shortfall: Infinity, nearest: { state: start } };
  let state: PlayState | undefined = { ...start, seed: strategy.seed };
  let [time, turns, unasked] = [0, 0, 0];
  let [lastInReach, lostAt] = [start, undefined as PlayState | undefined];
  while (state && turns <= maxTurns && ++unasked < MAX_UNASKED) {
    let input: Input | undefined;
    const node = nodeOf(model, state).id;
    if (!lost[node]) lastInReach = state;
    else lostAt ??= lastInReach;
    if (state.rest) {
      const menu = simulator.menuAt(state);
      const answer = answerer.answerAt(
        menu,
        simulator.stateOf(state.values),
        time,
        turns,
      );
      input = offered(answersAt(model, state).inputs, menu.inputs[answer]);
      [turns, unasked] = [turns + 1, 0];
    } else if (node === condition.at) {
      gauge.load(state.values);
      const shortfall = gauge.shortfall(formula);
      if (shortfall <= best.shortfall) best = { shortfall, nearest: { state } };
    }
    budget.spend(moveCost(state));
    if (gauge.takesTime(state)) time++;
    state = survey.move(state, input);
  }
  return { ...best, lostAt };
}

/** Any answer may be typed, but an option must be on offer. */
function offered(inputs: readonly Input[], wanted?: Input): Input {
  if (wanted && wanted.type !== "choose") return wanted;
  return (
    inputs.find((one) => "id" in one && one.id === wanted?.id) ?? inputs.at(-1)!
  );
}
