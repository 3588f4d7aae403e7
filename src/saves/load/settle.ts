import type { State } from "../../story/state.ts";
import { stepLoading } from "../../story/step.ts";
import type { Input, Story } from "../../story/story.ts";
import type { Drawn } from "../format.ts";
import type { Notes } from "../trace/checkpoint.ts";
import { noteDraws } from "../trace/luck.ts";
import { record, startTrace } from "../trace/trace.ts";

const RESUME: Input = { type: "resume" };

/**
 * Shows a stored state's op afresh, in this story's words, and starts a trace there.
 * The op has run before, so it gets the draws it had and changes nothing.
 */
export async function settle(
  story: Story,
  stored: State,
  notes: Notes,
  drawn: readonly Drawn[],
): Promise<State | undefined> {
  if (stored.rest.type === "start") {
    startTrace(story, stored, notes);
    return stored;
  }

  let noted: Drawn[] = [];
  const run = (values: number[]): ReturnType<typeof stepLoading> =>
    stepLoading(story, stored, RESUME, () =>
      noteDraws(story, values, (noted = [])),
    );
  let result = await run([]);
  // The op was the last to run in its step, so its draws are the last.
  if (noted.length > 0 && drawn.length >= noted.length)
    result = await run(drawn.slice(-noted.length).map((draw) => draw[4]));
  if (result.type !== "rest") return undefined;

  const { at, rest, messages } = result.state;
  const stayed = at.file === stored.at.file && at.index === stored.at.index;
  if (!stayed) return goOn(story, stored, notes);
  const state = { ...stored, rest, messages };
  startTrace(story, state, notes, noted);
  return state;
}

/** Plays on from an op that has not run yet, and starts a trace at the first rest. */
export async function goOn(
  story: Story,
  stored: State,
  notes: Notes,
): Promise<State | undefined> {
  const result = await stepLoading(story, stored, RESUME);
  if (result.type !== "rest") return undefined;
  startTrace(story, stored, notes);
  record({ ...result, previous: stored, input: RESUME }, story);
  return result.state;
}
