// The compiler reads `normalText`, and counts from 1. An editor has the text as it was typed, and counts from 0.
import { diffArrays } from "diff";
import type { Position, Range } from "vscode-languageserver";
import type { Place } from "../../compiler/diagnostics/diagnostic.ts";
import { normalText } from "../../compiler/project/read-text.ts";

/** Past this many changed lines, two texts are not compared. */
export const MOST_CHANGES = 500;

export class Lines {
  private readonly typed: string[];

  constructor(typed: string) {
    this.typed = typed.split(/\r\n?|\n/);
  }

  /** A place with no end takes the rest of its line. */
  rangeOf({ line, column, end }: Omit<Place, "file">): Range {
    return {
      start: this.positionOf(line, column),
      end: this.positionOf(end?.line ?? line, end?.column ?? Infinity),
    };
  }

  pointOf({ line, character }: Position): { line: number; column: number } {
    const before = (this.typed[line] ?? "").slice(0, character);
    return { line: line + 1, column: normalText(before).length + 1 };
  }

  private positionOf(number: number, column: number): Position {
    const line = Math.min(number, this.typed.length) - 1;
    const typed = this.typed[line]!;
    if (normalText(typed) === typed)
      return { line, character: Math.min(column - 1, typed.length) };
    let [character, reached] = [0, 1];
    for (const { segment } of new Intl.Segmenter().segment(typed)) {
      const { length } = normalText(segment);
      if (reached >= column && length > 0) break;
      character += segment.length;
      reached += length;
    }
    return { line, character };
  }
}

/** From the number of a line in one text to its number in the other, if it is still there. */
export function followLines(
  before: string,
  after: string,
): (line: number) => number | undefined {
  if (before === after) return (line) => line;
  const changes = diffArrays(before.split("\n"), after.split("\n"), {
    maxEditLength: MOST_CHANGES,
  });
  const numbers: (number | undefined)[] = [undefined];
  let next = 1;
  for (const { added, removed, count } of changes ?? [])
    for (let at = 0; at < count; at++)
      if (added) next++;
      else numbers.push(removed ? undefined : next++);
  return (line) => numbers[line];
}
