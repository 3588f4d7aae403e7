import type { Op, Target } from "../story/program.ts";
import type { Position } from "../story/state.ts";
import type { Need, Story } from "../story/story.ts";
import { own } from "../story/values.ts";

export interface Upcoming extends Position {
  op: Op;
}

/** The ops that may run next, nearest first and whatever the conditions, and what is missing on the way to them. */
export function* lookAhead(
  story: Story,
  from: readonly Position[],
): Generator<Upcoming | Need> {
  const queue = [...from];
  const seen = new Set<string>();
  for (const { file, index } of queue) {
    const key = `${index}:${file}`;
    if (seen.has(key)) continue;
    seen.add(key);

    const op = story.scene(file)?.ops[index];
    if (!op) {
      yield { type: "op", file, index };
      continue;
    }
    yield { file, index, op };
    if (op.op === "table" && !story.table(op.name))
      yield { type: "table", name: op.name };
    if ("target" in op) {
      const entry = entryOf(story, op.target);
      if (entry) queue.push(entry);
      else yield { type: "labels", file: op.target.file };
    }
    for (const next of successors(op, index)) queue.push({ file, index: next });
  }
}

export function entryOf(
  story: Story,
  { file, section }: Target,
): Position | undefined {
  const index =
    section === undefined ? 0 : own(story.scene(file)?.labels, section);
  return index === undefined ? undefined : { file, index };
}

export function successors(op: Op, index: number): number[] {
  if ("options" in op) return [...op.options.map(({ to }) => to), op.end];
  if ("else" in op) return [index + 1, op.else];
  if (op.op === "goto") return [op.to];
  return /^(jump|return|end|ending)$/.test(op.op) ? [] : [index + 1];
}
