import type { Point, Position } from "unist";
import type { VFile } from "vfile";
import type { Diagnostic, Mistake } from "../diagnostics/diagnostic.ts";
import { addMessage } from "../diagnostics/messages.ts";
import { between } from "./nodes.ts";

/** Where each replacement starts in the new text, and how much shorter the text has become with it. */
interface Edits {
  starts: number[];
  lost: number[];
}

/** A file's text as the parser is to read it, and the way back from there to the text as written. */
export class Source {
  text: string;
  private file: VFile;
  private lineStarts = [0];
  /** The latest first. */
  private history: Edits[] = [];

  constructor(text: string, file: VFile) {
    this.text = text;
    this.file = file;
    for (const { index } of text.matchAll(/\r(?!\n)|\n/g))
      this.lineStarts.push(index + 1);
  }

  /** Replaces each match of a global pattern, from `from` on. */
  replace(
    pattern: RegExp,
    by: (match: RegExpExecArray) => string,
    from = 0,
  ): void {
    const edits: Edits = { starts: [], lost: [0] };
    let [text, end] = ["", 0];
    pattern.lastIndex = from;
    for (const match of this.text.matchAll(pattern)) {
      const replacement = by(match);
      if (replacement === match[0]) continue;
      text += this.text.slice(end, match.index);
      edits.starts.push(text.length);
      text += replacement;
      end = match.index + match[0].length;
      edits.lost.push(end - text.length);
    }
    if (edits.starts.length === 0) return;
    this.text = text + this.text.slice(end);
    this.history.unshift(edits);
  }

  /** Turns offsets in `text` into the position at which it was written. What was taken out at either end is no part of it. */
  restore(position: Position): Position {
    const { start, end } = position;
    for (const { starts, lost } of this.history) {
      start.offset! += lost[countUpTo(starts, start.offset!)]!;
      end.offset! += lost[countUpTo(starts, end.offset! - 1)]!;
    }
    end.offset = Math.max(start.offset!, end.offset!);
    this.locate(start);
    this.locate(end);
    return position;
  }

  /** Without an `end`, the mistake is the rest of its line. */
  report(
    mistake: Mistake,
    start: number,
    end = this.text.indexOf("\n", start),
    severity?: Diagnostic["severity"],
  ): void {
    const position = between(start, end < 0 ? this.text.length : end);
    addMessage(this.file, mistake, this.restore(position), severity);
  }

  warn(mistake: Mistake, start: number, end?: number): void {
    this.report(mistake, start, end, "warning");
  }

  private locate(point: Point): void {
    point.line = countUpTo(this.lineStarts, point.offset!);
    point.column = point.offset! - this.lineStarts[point.line - 1]! + 1;
  }
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1))
    count++;
  return count;
}

/** How many of some numbers, in rising order, are at most `limit`. */
function countUpTo(rising: number[], limit: number): number {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rising[middle]! <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
