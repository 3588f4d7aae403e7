import { execute } from "./execute.ts";
import { Missing, StoryFault } from "./fault.ts";
import { respond } from "./respond.ts";
import { Run } from "./run.ts";
import type { State } from "./state.ts";
import type { Hooks, Input, Settled, Step, Story } from "./story.ts";

/** A step that runs this many ops without resting is taken for an endless loop. */
const MAX_OPS_PER_STEP = 500_000;

export const ADVANCE: Input = Object.freeze({ type: "advance" });

/** Moves from one rest to the next. Pure: `state` is never changed, so anything but a rest is a rollback. */
export function step(
  story: Story,
  state: State,
  input: Input,
  hooks?: Hooks,
): Step {
  const run = new Run(story, state, hooks);
  run.fuel = MAX_OPS_PER_STEP;
  try {
    let rest = respond(run, input);
    if (typeof rest === "string") return { type: "refused", reason: rest };

    while (!rest) {
      run.spend(1);
      const op = run.op();
      hooks?.visit?.(run.file, run.index);
      rest = execute(run, op);
    }
    return {
      type: "rest",
      state: run.commit(rest),
      effects: run.effects,
      draws: run.draws,
    };
  } catch (error) {
    if (error instanceof Missing) return { type: "need", need: error.need };
    if (!(error instanceof StoryFault)) throw error;
    return {
      type: "fault",
      fault: { code: error.code, message: error.message, at: run.at },
    };
  }
}

/**
 * A step that loads whatever it needs, and rejects when a download fails.
 * Each attempt starts the step over, so `makeHooks` is asked for fresh hooks every time.
 */
export async function stepLoading(
  story: Story,
  state: State,
  input: Input,
  makeHooks?: () => Hooks,
): Promise<Settled> {
  let asked: string | undefined;
  for (;;) {
    const result = step(story, state, input, makeHooks?.());
    if (result.type !== "need") return result;

    const need = JSON.stringify(result.need);
    if (need === asked) {
      return {
        type: "fault",
        fault: {
          code: "missing-section",
          message: `The story has no ${need}.`,
          at: state.at,
        },
      };
    }
    asked = need;
    await story.load(result.need);
  }
}
