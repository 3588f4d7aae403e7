// Most of a story is lines with no mark in them. Each can only be a paragraph of one text, and those in a row with the
// same indent have the same parent. So the parser is shown one short line in place of such a run.
import type { Paragraph, RootContent } from "mdast";
import type { Block, Piece } from "./parse.ts";
import { countLineEnds } from "./spot.ts";

const PLAIN = /[^\s\d#>+\-*_`[{<\\][^*_`[{<\\\n]*(?=\n)/.source;
const RUN = new RegExp(
  `\\n(?<!\\\\[ \\t]*\\n)([ \\t]*)${PLAIN}(?:\\n+\\1${PLAIN}){0,500}`,
  "g",
);

export interface Run {
  text: string;
  indent: number;
  /** The lines that it and the runs before it have lost. */
  lost: number;
}

export function shorten({ text: source, linesBefore }: Piece): Piece {
  const runs: Piece["runs"] = [];
  let line = 1;
  let lost = 0;
  let end = 0;
  const text = source.replace(RUN, (run, indent: string, offset: number) => {
    line += countLineEnds(source.slice(end, offset)) + 1;
    lost += countLineEnds(run) - 1;
    end = offset + run.length;
    runs.push([line, { text: run.slice(1), indent: indent.length, lost }]);
    return `\n${indent}x`;
  });
  return { text, linesBefore, runs };
}

/** The last run whose stand-in is on this line or above it. */
function runAt({ runs = [] }: Piece, line: number): [number, Run] | undefined {
  let [low, high] = [0, runs.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (runs[middle]![0] <= line) low = middle + 1;
    else high = middle;
  }
  return runs[low - 1];
}

/** The line of the file on which a line of a piece ends. A stand-in starts just after the line before it ends. */
export function endLine(piece: Piece, line: number): number {
  return piece.linesBefore + line + (runAt(piece, line)?.[1].lost ?? 0);
}

export const startLine = (piece: Piece, line: number): number =>
  endLine(piece, line - 1) + 1;

/** The blocks of some nodes of a piece, with each run in the place of its stand-in. */
export function blocksOf(nodes: RootContent[], piece: Piece): Block[] {
  const blocks: Block[] = [];
  for (const node of nodes) {
    const { line } = node.position!.start;
    const [at, run] = runAt(piece, line) ?? [];
    if (at === line) addParagraphs(blocks, run!, startLine(piece, line) - 1);
    else blocks.push({ node, piece });
  }
  return blocks;
}

function addParagraphs(
  blocks: Block[],
  { text, indent }: Run,
  linesBefore: number,
): void {
  const piece = { text, linesBefore };
  let offset = 0;
  text.split("\n").forEach((written, at) => {
    const { length } = written;
    if (length > 0) {
      const position = {
        start: { line: at + 1, column: indent + 1, offset: offset + indent },
        end: { line: at + 1, column: length + 1, offset: offset + length },
      };
      const value = written.slice(indent);
      const node: Paragraph = {
        type: "paragraph",
        children: [{ type: "text", value, position }],
        position,
      };
      blocks.push({ node, piece });
    }
    offset += length + 1;
  });
}
