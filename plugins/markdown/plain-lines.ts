// Most of a story is unindented lines with no mark in them. Each can only be a paragraph of one text, and ends any list or
// quote above it, so the parser is shown one short line in place of a run of them.
import type { Paragraph } from "mdast";
import type { Block, Piece } from "./parse.ts";
import { countLineEnds } from "./spot.ts";

const RUN =
  /\n(?<!\\[ \t]*\n)(?:[^\s\d#>+\-*_`[{<\\][^*_`[{<\\\n]*\n+){1,500}/g;
const STAND_IN = "\nx\n";

export interface Shortened {
  /** What the parser reads. */
  text: string;
  /** Each run, without the line end before it, by the offset of its stand-in. */
  runs: Map<number, string>;
}

export function shorten(source: string): Shortened {
  const runs = new Map<number, string>();
  let saved = 0;
  const text = source.replace(RUN, (run, offset: number) => {
    runs.set(offset + 1 - saved, run.slice(1));
    saved += run.length - STAND_IN.length;
    return STAND_IN;
  });
  return { text, runs };
}

/** Puts the runs back among the blocks that were parsed from a shortened piece. */
export function restore(
  nodes: Block["node"][],
  shortened: Piece,
  runs: Shortened["runs"],
): Block[] {
  const blocks: Block[] = [];
  let piece = shortened;
  for (const node of nodes) {
    const { offset, line } = node.position!.start;
    const text = runs.get(offset!);
    if (text === undefined) {
      blocks.push({ node, piece });
      continue;
    }
    addParagraphs(blocks, { text, linesBefore: piece.linesBefore + line - 1 });
    const linesBefore = piece.linesBefore + countLineEnds(text) - 1;
    piece = { text: piece.text, linesBefore };
  }
  return blocks;
}

function addParagraphs(blocks: Block[], piece: Piece): void {
  const { text } = piece;
  for (let offset = 0, line = 1; offset < text.length; line++) {
    const end = text.indexOf("\n", offset);
    if (end > offset) {
      const position = {
        start: { line, column: 1, offset },
        end: { line, column: end - offset + 1, offset: end },
      };
      const value = text.slice(offset, end);
      const node: Paragraph = {
        type: "paragraph",
        children: [{ type: "text", value, position }],
        position,
      };
      blocks.push({ node, piece });
    }
    offset = end + 1;
  }
}
