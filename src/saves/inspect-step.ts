import type { Commit } from "../story/playthrough.ts";
import type { Position } from "../story/state.ts";
import { step } from "../story/step.ts";
import type { Input, Story } from "../story/story.ts";
import { REACH } from "./anchor.ts";
import { anchorIn, siteNames, type Notes } from "./checkpoint.ts";
import type { Drawn } from "./format.ts";
import { noteDraws } from "./luck.ts";
import { idOf } from "./prints.ts";

type Taken = Pick<Commit, "previous" | "state" | "draws"> & { input: Input };

/**
 * Finds out which ops made a step's draws and new marks, by taking the step again. Most steps have neither.
 * It anchors the marks in `notes`, and returns the draws.
 */
export function inspectStep(
  story: Story,
  { previous, state, input, draws = [] }: Taken,
  notes: Notes,
): Drawn[] | undefined {
  const changed =
    state.marks !== previous.marks || state.vars !== previous.vars;
  const unsited = new Set(
    changed ? siteNames(state).filter((name) => !notes.sites.has(name)) : [],
  );
  if (unsited.size === 0 && draws.length === 0) return undefined;

  const drawn: Drawn[] = [];
  const values = draws.map(({ value }) => value);
  const hooks = noteDraws(story, values, drawn);
  const claim = (at: Position): void => {
    for (const name of namesAt(story, at, unsited)) {
      const anchor = unsited.delete(name) && anchorIn(story, at, REACH.site);
      if (anchor) notes.sites.set(name, anchor);
    }
  };
  step(story, previous, input, {
    draw: hooks.draw,
    visit(file, index) {
      hooks.visit(file, index);
      if (unsited.size > 0) claim({ file, index });
    },
  });
  claim(previous.at);

  // The second run stops short if part of the story has been freed since the first.
  for (const { stream, low, high, value } of draws.slice(drawn.length))
    drawn.push([stream, "", low, high, value, ""]);
  return drawn.length > 0 ? drawn : undefined;
}

/** The names that an op can stand for. A file's variables need only their file to be found. */
function namesAt(
  story: Story,
  { file, index }: Position,
  wanted: Set<string>,
): string[] {
  const ops = story.scene(file)?.ops;
  const op = ops?.[index];
  if (!op) return [];
  return [
    op.op === "section" ? `${file}#${op.name}` : idOf(ops, index),
    ...[...wanted].filter((name) => name.startsWith(`${file}:`)),
  ];
}
