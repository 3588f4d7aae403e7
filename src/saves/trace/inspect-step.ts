import type { Commit } from "../../story/playthrough.ts";
import { step } from "../../story/step.ts";
import type { Input, Story } from "../../story/story.ts";
import { countIn } from "../../story/tally.ts";
import type { Drawn } from "../format.ts";
import { markAt, markSite } from "../marks/sites.ts";
import type { Notes } from "./checkpoint.ts";
import { noteDraws } from "./luck.ts";

/** A step that was taken. */
export type Taken = Pick<Commit, "previous" | "state" | "draws"> & {
  input: Input;
};

/**
 * Finds out which ops made a step's draws and marks, by taking the step again. Most steps have neither.
 * It puts the sites of new marks in `notes`, and returns the draws.
 */
export function inspectStep(
  story: Story,
  { previous, state, input, draws = [] }: Taken,
  { sites }: Notes,
): Drawn[] | undefined {
  const hasMarks = state.marks !== previous.marks;
  if (!hasMarks && draws.length === 0) return undefined;

  const drawn: Drawn[] = [];
  const values = draws.map(({ value }) => value);
  const hooks = noteDraws(story, values, drawn);
  step(story, previous, input, {
    draw: hooks.draw,
    visit(file, index) {
      hooks.visit(file, index);
      const name = hasMarks && markAt(story.scene(file)!, index);
      if (name && countIn(state.marks, name) !== countIn(previous.marks, name))
        sites.note(name, () => markSite(story.scene(file)!, index));
    },
  });

  // The second run stops short if part of the story has been freed since the first.
  for (const { stream, low, high, value } of draws.slice(drawn.length))
    drawn.push([stream, "", low, high, value, ""]);
  return drawn.length > 0 ? drawn : undefined;
}
