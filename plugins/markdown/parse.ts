// remark is super-linear in a long file with lists, so a file is parsed in pieces, and handed on a block at a time.
import type { RootContent } from "mdast";
import remarkCjkFriendly from "remark-cjk-friendly/parseOnly";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { TooManyMarks } from "./line-construct.ts";
import { remarkStory, remarkStoryMdx } from "./remark-story.ts";
import { blocksOf, shorten, type Run } from "./plain-lines.ts";
import { countLineEnds, type Report } from "./spot.ts";

/** A run of a file's lines. The positions of its nodes count from its own start. */
export interface Piece {
  text: string;
  linesBefore: number;
  /** What was taken out of the text, by the line that stands in for it. */
  runs?: [line: number, run: Run][];
}

export interface Block {
  node: RootContent;
  piece: Piece;
}

const PIECE_LENGTH = 8000;
const MOST_ERRORS = 20;
/** An unindented line, unless a backslash ties it to the line before. */
const MARKDOWN_CUT = /(?<!\\[ \t]*)\n(?=\S)/g;
/** Imports and tags may run over any other lines. */
const MDX_CUT = /\n(?=\n(?:#|- ))/g;

const markdown = unified()
  .use(remarkParse)
  .use(remarkCjkFriendly)
  .use(remarkStory);
const mdx = markdown().use(remarkStoryMdx);

export function* parseBlocks(
  source: string,
  isMdx: boolean,
  report: Report,
): Generator<Block> {
  const cut = isMdx ? MDX_CUT : MARKDOWN_CUT;
  let linesBefore = 0;
  for (let start = 0; start < source.length;) {
    cut.lastIndex = start + PIECE_LENGTH;
    const end = (cut.exec(source)?.index ?? source.length) + 1;
    const piece = { text: source.slice(start, end), linesBefore };
    yield* (
      (!isMdx && parseShortened(piece)) || parseWhole(piece, isMdx, report)
    );
    linesBefore += countLineEnds(piece.text);
    start = end;
  }
}

/** Undefined after a syntax error, whose line only the whole piece can tell. */
function parseShortened(whole: Piece): Block[] | undefined {
  const piece = shorten(whole);
  try {
    return blocksOf(markdown.parse(piece.text).children, piece);
  } catch {
    return undefined;
  }
}

/** A syntax error stops the parser, so its line is blanked and the rest is read again, to find the others. */
export function parseWhole(
  piece: Piece,
  isMdx: boolean,
  report: Report,
): Block[] {
  for (let errors = 0; errors < MOST_ERRORS; errors++) {
    try {
      const { children } = (isMdx ? mdx : markdown).parse(piece.text);
      return children.map((node) => ({ node, piece }));
    } catch (error) {
      const { line, column = 1 } = error as { line?: number; column?: number };
      report(explain(error as Error), {
        line: piece.linesBefore + (line ?? 1),
        column,
      });
      const lines = piece.text.split("\n");
      if (!line || !lines[line - 1]) break;
      piece.text = lines.with(line - 1, "").join("\n");
    }
  }
  return [];
}

function explain(error: Error & { source?: string }): Mistake {
  if (error instanceof TooManyMarks)
    return new Mistake("too-deep", error.message, "Split the message.");
  if (!error.source) throw error;
  return new Mistake(
    "bad-mdx",
    `${error.message.replace(/ \((note: .*|\d+:\d+-\d+:\d+)\)/g, "")}.`,
    error.source.endsWith("esm")
      ? "Put a blank line after the imports. Indent prose that starts with the word import or export by one space."
      : "In MDX, write `\\<` for a plain < and `\\{` for a plain brace. A tag in a message closes on the same line.",
  );
}
