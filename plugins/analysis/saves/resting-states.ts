// Follows the checker's routes on the machine that players get, to stand on every line that they reach.
import { record } from "../../../src/saves/trace/trace.ts";
import type { State } from "../../../src/story/state.ts";
import { ADVANCE, step } from "../../../src/story/step.ts";
import { asks, firstState } from "../check/replay.ts";
import type { Trail } from "../check/search/play-state.ts";
import type { Survey } from "../check/search/survey.ts";

/** Calls `found` with one state for each op that the story rests on. The same story always gives the same states. */
export function restingStates(
  { model, witnesses }: Survey,
  found: (state: State) => void,
): void {
  const { story } = model;
  const seen = new Set<string>();
  // Routes share their beginnings, so each goes on from the last answer that an earlier one gave too.
  const answered = new Map<Trail, { state: State; ops: number }>();

  const targets = witnesses.filter((target) => target !== undefined);
  for (const target of targets.sort((a, b) => b.ops - a.ops)) {
    const { block, seed } = target;
    const last = `${block.first + block.length - 1} ${block.scene.scene.file}`;
    if (block.length === 0 || seen.has(last)) continue;
    const pending: Trail[] = [];
    let { trail } = target;
    for (
      ;
      trail && answered.get(trail)?.state.seed !== seed;
      trail = trail.before
    )
      pending.push(trail);

    let { state, ops } = answered.get(trail!) ?? {
      state: firstState(model, target),
      ops: 0,
    };
    const visit = (file: string, index: number): void => {
      ops++;
      isNew = seen.size < seen.add(`${index} ${file}`).size;
    };
    let isNew = false;
    while (ops < target.ops + block.length) {
      const answer = asks(state) ? pending.pop() : undefined;
      const input = answer?.input ?? ADVANCE;
      const result = step(story, state, input, { visit });
      if (result.type !== "rest") break;
      record({ ...result, previous: state, input }, story);
      state = result.state;
      if (answer) answered.set(answer, { state, ops });
      if (isNew && state.rest.type !== "ending") found(state);
    }
  }
}
