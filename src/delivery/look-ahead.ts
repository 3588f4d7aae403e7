import { entryOf, successors, targetsOf } from "../story/flow.ts";
import type { Op } from "../story/program.ts";
import type { Position } from "../story/state.ts";
import type { Need, Story } from "../story/story.ts";

const MOST_TARGETS = 8;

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
    if (op.op === "draw" && !op.events && !story.pool?.(op.pool))
      yield { type: "pool", name: op.pool };
    // Of many places, only one will be wanted.
    const targets = targetsOf(op);
    for (const target of targets.length > MOST_TARGETS ? [] : targets) {
      const entry = entryOf(story, target);
      if (entry) queue.push(entry);
      else yield { type: "labels", file: target.file };
    }
    for (const next of successors(op, index)) queue.push({ file, index: next });
  }
}
