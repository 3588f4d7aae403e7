import type { Commit } from "../../story/playthrough.ts";
import { variablesOf } from "../../story/snapshot.ts";
import type { State } from "../../story/state.ts";
import { step } from "../../story/step.ts";
import type { Draw, Input, Story } from "../../story/story.ts";
import { countIn } from "../../story/tally.ts";
import type { Drawn } from "../format.ts";
import { differing } from "../marks/counts.ts";
import { markAt } from "../marks/origins.ts";
import type { Notes } from "./checkpoint.ts";
import { watchDraws } from "./luck.ts";
import { PLACELESS, UNKNOWN, writesAt } from "./writes.ts";

/** A step that was taken. */
export type Taken = Pick<Commit, "previous" | "state" | "input" | "draws">;

function drawnOf(draw: Draw, fingerprint = "", item = ""): Drawn {
  return [draw.stream, fingerprint, draw.low, draw.high, draw.value, item];
}

/**
 * Finds out which ops made a step's draws, marks and first writes, by taking the step again. Most steps have none.
 * It returns the draws, and puts the rest in `notes`.
 */
export function inspectStep(
  story: Story,
  { previous, state, input, draws = [] }: Taken & { input: Input },
  { origins, writes }: Notes,
): Drawn[] | undefined {
  const hasMarks = state.marks !== previous.marks;
  const firsts = writtenBetween(previous, state).filter((name) =>
    (writes.get(name) ?? UNKNOWN).startsWith(UNKNOWN),
  );
  if (!hasMarks && draws.length === 0 && firsts.length === 0) return undefined;

  for (const name of firsts) writes.set(name, PLACELESS);
  function noteWrites(file: string, index: number): void {
    const ops = firsts.length > 0 && story.scene(file)?.ops;
    for (const [name, fingerprint] of writesAt(ops || [], index)) {
      // A call's argument is written in another file than its own, where a load would not look first.
      const isOwn = !name.includes(":") || name.startsWith(`${file}:`);
      if (isOwn && firsts.includes(name) && writes.get(name) === PLACELESS)
        writes.set(name, fingerprint);
    }
  }
  noteWrites(previous.at.file, previous.at.index);

  // The second run stops short if part of the story has been freed since the first, and then the rest go unnamed.
  const drawn = draws.map((it) => drawnOf(it));
  let count = 0;
  const hooks = watchDraws(story, (draw, fingerprint, names) => {
    const given = draws[count]?.value ?? NaN;
    const value = given >= draw.low && given <= draw.high ? given : draw.value;
    const item = names?.nameOf(value);
    drawn[count++] = drawnOf({ ...draw, value }, fingerprint, item);
    return value;
  });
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
