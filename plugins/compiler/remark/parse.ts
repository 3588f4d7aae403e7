// remark is slow on each line, and super-linear in a long file with lists. So a file is parsed in small pieces, most of
// which have a shape that it has seen before, and handed on a block at a time.
import type { Paragraph, RootContent } from "mdast";
import remarkCjkFriendly from "remark-cjk-friendly/parseOnly";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { TooManyMarks } from "./line-construct.ts";
import { runAt, shorten, startLine, type Piece } from "./piece.ts";
import { remarkStory, remarkStoryMdx } from "./remark-story.ts";
import { onceForEachShape } from "./shapes.ts";
import { countLineEnds, type Report } from "./spot.ts";

export interface Block {
  node: RootContent;
  piece: Piece;
}

const MOST_ERRORS = 20;
/**
 * Before an unindented line, unless a backslash ties it to the line before.
 * A quote is cut only between its own messages, since a list in it ends where the quote does.
 */
const MARKDOWN_CUT =
  /\n(?<!\\[ \t]*\n)(?=[^\s>]|(?<=\n\n)>|(?<=(?:^|\n)>(?: ?[^\s>*+-][^\n]*)?\n)> ?[^\s>*+-])/g;
/** Imports and tags may run over any other lines. */
const MDX_CUT = /\n(?=\n(?:#|- ))/g;
const MDX_PIECE_LENGTH = 8000;
/** Without these, MDX is Markdown. */
const MDX_SYNTAX = /<|^(?:import|export)/m;
/** One line with no mark in it, as most of a story is. */
const PLAIN = /^([ \t]*)([^\s#>+\-*_`[{<\\][^*_`[{<\\\n]*)\n*$/;

const markdown = unified()
  .use(remarkParse)
  .use(remarkCjkFriendly)
  .use(remarkStory);
const mdx = markdown().use(remarkStoryMdx);
const parseByShape = onceForEachShape((text) => markdown.parse(text).children);

export function* parseBlocks(
  source: string,
  isMdx: boolean,
  report: Report,
  linesBefore = 0,
): Generator<Block> {
  const cut = isMdx ? MDX_CUT : MARKDOWN_CUT;
  for (let start = 0; start < source.length;) {
    cut.lastIndex = start + (isMdx ? MDX_PIECE_LENGTH : 0);
    const end = cut.test(source) ? cut.lastIndex : source.length;
    const text = source.slice(start, end);
    const piece = { text, linesBefore };
    if (!isMdx) yield* parseQuickly(piece) ?? parseWhole(piece, false, report);
    else if (MDX_SYNTAX.test(text)) yield* parseWhole(piece, true, report);
    else yield* parseBlocks(text, false, report, linesBefore);
    linesBefore += countLineEnds(text);
    start = end;
  }
}

/** The blocks of some nodes of a piece, with each run of messages in the place of its stand-in. */
export function blocksOf(nodes: RootContent[], piece: Piece): Block[] {
  const blocks: Block[] = [];
  for (const node of nodes) {
    const { line } = node.position!.start;
    const run = runAt(piece, line);
    if (run === undefined) blocks.push({ node, piece });
    else addMessages(blocks, run, startLine(piece, line) - 1);
  }
  return blocks;
}

function addMessages(blocks: Block[], run: string, above: number): void {
  run.split("\n").forEach((text, at) => {
    if (text === "") return;
    const node = plainParagraph(text) ?? parseByShape(text)[0]!;
    blocks.push({ node, piece: { text, linesBefore: above + at } });
  });
}

/** Undefined after a syntax error, whose line only the whole piece can tell. */
function parseQuickly(whole: Piece): Block[] | undefined {
  const node = plainParagraph(whole.text);
  if (node) return [{ node, piece: whole }];
  const piece = shorten(whole);
  try {
    return blocksOf(parseByShape(piece.text), piece);
  } catch {
    return undefined;
  }
}

function plainParagraph(text: string): Paragraph | undefined {
  const match = PLAIN.exec(text);
  if (!match) return undefined;
  const [indent, value] = [match[1]!.length, match[2]!];
  const end = indent + value.length;
  const position = {
    start: { line: 1, column: indent + 1, offset: indent },
    end: { line: 1, column: end + 1, offset: end },
  };
  const children = [{ type: "text" as const, value, position }];
  return { type: "paragraph", children, position };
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
