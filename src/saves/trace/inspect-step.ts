import type { Commit } from "../../story/playthrough.ts";
import { variablesOf } from "../../story/snapshot.ts";
import type { State } from "../../story/state.ts";
import { step } from "../../story/step.ts";
import type { Input, Story } from "../../story/story.ts";
import { countIn } from "../../story/tally.ts";
import type { Drawn } from "../format.ts";
import { differing } from "../marks/differing.ts";
import { markAt } from "../marks/origins.ts";
import type { Notes } from "./checkpoint.ts";
import { noteDraws } from "./luck.ts";
import { PLACELESS, UNKNOWN, writesAt } from "./writes.ts";

/** A step that was taken. */
export type Taken = Pick<Commit, "previous" | "state" | "draws"> & {
  input: Input;
};

/**
 * Finds out which ops made a step's draws, marks and first writes, by taking the step again. Most steps have none.
 * It returns the draws, and puts the rest in `notes`.
 */
export function inspectStep(
  story: Story,
  { previous, state, input, draws = [] }: Taken,
  { origins, writes }: Notes,
): Drawn[] | undefined {
  const hasMarks = state.marks !== previous.marks;
  const firsts = writtenBetween(previous, state).filter((name) =>
    (writes.get(name) ?? UNKNOWN).startsWith(UNKNOWN),
  );
  if (!hasMarks && draws.length === 0 && firsts.length === 0) return undefined;

  for (const name of firsts) writes.set(name, PLACELESS);
  const unplaced = new Set(firsts);
  function noteWrites(file: string, index: number): void {
    for (const [name, fingerprint] of unplaced.size > 0
      ? writesAt(story.scene(file)?.ops ?? [], index)
      : [])
      // A call's argument is written in another file than its own, where a load would not look first.
      if (
        (!name.includes(":") || name.startsWith(`${file}:`)) &&
        unplaced.delete(name)
      )
        writes.set(name, fingerprint);
  }
  noteWrites(previous.at.file, previous.at.index);

  const drawn: Drawn[] = [];
  const values = draws.map(({ value }) => value);
  const hooks = noteDraws(story, values, drawn);
  step(story, previous, input, {
    draw: hooks.draw,
    visit(file, index) {
      hooks.visit(file, index);
      noteWrites(file, index);
      const name = hasMarks && markAt(story.scene(file)!, index);
      if (name && countIn(state.marks, name) !== countIn(previous.marks, name))
        origins.note(story.scene(file)!, index);
    },
  });

  // The second run stops short if part of the story has been freed since the first.
  for (const { stream, low, high, value } of draws.slice(drawn.length))
    drawn.push([stream, "", low, high, value, ""]);
  return drawn.length > 0 ? drawn : undefined;
}

function writtenBetween(previous: State, state: State): string[] {
  const [old, now] = [variablesOf(previous), variablesOf(state)];
  if (old.base === now.base && old.written === now.written) return [];
  return differing(
    { ...old.written, base: old.base },
    { ...now.written, base: now.base },
  );
}
