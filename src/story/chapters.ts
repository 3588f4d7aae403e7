// Where chapters begin. The machine pays them no heed: linking marks their first ops, and these functions look for the marks.
import type { Moment } from "./playthrough.ts";
import type { Op } from "./program.ts";
import type { Position, State } from "./state.ts";
import { step } from "./step.ts";
import type { Story } from "./story.ts";

/** A chapter goes by its place: `sands.md`, or `sands.md#the-posts`. */
export const chapterOf = (op?: Op): string | undefined =>
  (op as { chapter?: string } | undefined)?.chapter;

/** The chapters that began in the step to this moment, found by taking it again. */
export function chaptersEntered(
  story: Story,
  previous: State,
  { state, input }: Moment,
): string[] {
  const entered = new Set<string>();
  // An opponent's move may take long to work out, and runs no op.
  const isMove =
    input?.type === "act" &&
    state.at.index === previous.at.index &&
    state.rest.type === "table";
  if (input && !isMove)
    step(story, previous, input, {
      visit(file, index) {
        const chapter = chapterOf(story.scene(file)?.ops[index]);
        if (chapter) entered.add(chapter);
      },
    });
  return [...entered];
}

/** The nearest one that begins in the same file, at or above the position. */
export function chapterAbove(
  story: Story,
  { file, index }: Position,
): string | undefined {
  const ops = story.scene(file)?.ops ?? [];
  return chapterOf(ops.slice(0, index + 1).findLast(chapterOf));
}
