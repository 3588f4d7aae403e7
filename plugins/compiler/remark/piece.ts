// Messages in a row with the same indent have the same parent, whatever they say. So where an option has such a run
// under it, the parser is shown one short line in its place, and each message is parsed by itself.
import { MAX_MARKS } from "./line-construct.ts";
import { countLineEnds, countUpTo } from "./spot.ts";

/** Some lines of a file. The positions of its nodes count from its own start. */
export interface Piece {
  text: string;
  linesBefore: number;
  /** What was taken out of the text, and the lines that stand in for it. */
  runs?: Run[];
  standIns?: number[];
}

interface Run {
  text: string;
  /** The lines that it and the runs before it have lost. */
  lost: number;
}

/** It opens no list, quote, heading or rule, ends with no backslash, and is too short to have too many marks. */
const MESSAGE = String.raw`(?=[^\s#>+\-*_]|[*_]+[^\s*_])[^\n]{1,${MAX_MARKS}}(?=\n)(?<!\\[ \t]*)`;
const RUN = new RegExp(
  String.raw`\n(?<!\\[ \t]*\n)([ \t]*)${MESSAGE}(?:\n+\1${MESSAGE}){0,500}`,
  "g",
);

export function shorten({ text: source, linesBefore }: Piece): Piece {
  const runs: Run[] = [];
  const standIns: number[] = [];
  let line = 1;
  let lost = 0;
  let end = 0;
  const text = source.replace(RUN, (run, indent: string, offset: number) => {
    line += countLineEnds(source.slice(end, offset)) + 1;
    lost += countLineEnds(run) - 1;
    end = offset + run.length;
    runs.push({ text: run.slice(1), lost });
    standIns.push(line);
    return `\n${indent}x`;
  });
  return { text, linesBefore, runs, standIns };
}

/** The messages that a line of a piece stands in for, if it does. */
export function runAt(
  { runs, standIns }: Piece,
  line: number,
): string | undefined {
  if (!runs || !standIns) return undefined;
  const last = countUpTo(standIns, line) - 1;
  return last >= 0 && standIns[last] === line ? runs[last]!.text : undefined;
}

/** The line of the file on which a line of a piece ends. */
export function endLine(piece: Piece, line: number): number {
  const count = piece.standIns ? countUpTo(piece.standIns, line) : 0;
  return piece.linesBefore + line + (count && piece.runs![count - 1]!.lost);
}

/** A stand-in starts just after the line before it ends. */
export const startLine = (piece: Piece, line: number): number =>
  endLine(piece, line - 1) + 1;
