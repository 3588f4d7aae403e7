import type { State } from "../../story/state.ts";
import { stepLoading } from "../../story/step.ts";
import type { Story } from "../../story/story.ts";
import { positionKey } from "../places/anchor.ts";
import type { Notes } from "../trace/checkpoint.ts";
import { Luck } from "../trace/luck.ts";
import { isUnplayed, record, startTrace } from "../trace/trace.ts";
import type { Adapted } from "./adapt.ts";

/**
 * Shows a stored state's op afresh, in this story's words, and starts a trace there. The op has run before, so it
 * gets the draws it had and changes nothing. If it is gone, or has nothing to show, play goes on to the next rest.
 */
export async function settle(
  story: Story,
  point: Adapted,
  notes: Notes,
): Promise<State | undefined> {
  const { state: stored, drawn, doubt, cause } = point;
  if (cause) return undefined;
  if (stored.rest.type === "start")
    return (startTrace(story, stored, { notes }), stored);

  const input = { type: "resume" } as const;
  const hooks = new Luck(story, drawn).forStep();
  const result = await stepLoading(story, stored, input, hooks);
  if (result.type !== "rest") return undefined;
  const { at, rest, messages } = result.state;
  if (doubt === "gone" || positionKey(at) !== positionKey(stored.at)) {
    startTrace(story, stored, { notes });
    record({ ...result, previous: stored, input }, story);
    return result.state;
  }

  const seated =
    rest.type === "table" ? { ...stored.vars, ...point.seated } : undefined;
  // A table that starts again takes back what it has paid. One that goes on may have finished an effect.
  const vars = isUnplayed(story, result.state)
    ? seated!
    : (seated ? result.state : stored).vars;
  const state = { ...stored, rest, messages, vars };
  startTrace(story, state, { notes, drawn, seated });
  return state;
}
