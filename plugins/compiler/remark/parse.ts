// remark takes quadratic time over a long file with lists. So it is given a piece at a time, and the pieces are joined
// into the tree that it would have made of the whole.
import type { Parent, Root, RootContent } from "mdast";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { between, eachPosition, endOf, startOf } from "./nodes.ts";
import { readQuickly } from "./shortcut.ts";
import { countLineEnds, type Source } from "./source.ts";

const MOST_ERRORS = 20;
/**
 * Before an unindented line, unless a backslash ties it to the line before, or remark would take it for front matter.
 * A quote is cut only between its own messages, since a list in it ends where the quote does.
 */
const FINE_CUT =
  /\n(?<!\\\n)(?!---)(?=[^\s>]|(?<=\n\n)>|(?<=(?:^|\n)>(?: ?[^\s>*+-][^\n]*)?\n)> ?[^\s>*+-])/g;
/** Tags, imports and the syntax of other plugins may run over any lines. */
const COARSE_CUT = /\n\n(?=#|- )/g;
const COARSE_LENGTH = 8000;

interface Parser {
  /** remark's own parser. */
  parse(text: string): Root;
  /** Whether a text may hold syntax that is not the story's. */
  hasOtherSyntax(text: string): boolean;
}

/** Of the positions in the tree only the offsets hold, and they count in `source.text`. `body` is where its front matter ends. */
export function parseInPieces(
  source: Source,
  body: number,
  parser: Parser,
): Root {
  const { text } = source;
  const children: RootContent[] = [];
  const add = (start: number, end: number, isPlain?: true): void => {
    const piece = text.slice(start, end);
    const quick = isPlain && readQuickly(piece, start);
    for (const node of quick ?? parsePiece(source, parser, piece, start))
      if (!extend(children.at(-1), node, text)) children.push(node);
  };

  if (body > 0) add(0, body);
  for (const [start, end] of cut(text, COARSE_CUT, body, COARSE_LENGTH)) {
    const stretch = text.slice(start, end);
    if (parser.hasOtherSyntax(stretch)) add(start, end);
    else
      for (const [from, to] of cut(stretch, FINE_CUT))
        add(start + from, start + to, true);
  }
  return { type: "root", children, position: between(0, text.length) };
}

function* cut(
  text: string,
  pattern: RegExp,
  start = 0,
  least = 0,
): Generator<[start: number, end: number]> {
  while (start < text.length) {
    pattern.lastIndex = start + least;
    const end = pattern.test(text) ? pattern.lastIndex : text.length;
    yield [start, end];
    start = end;
  }
}

/** Joins a list or a quote to the one that a cut has parted it from. */
function extend(
  last: RootContent | undefined,
  next: RootContent,
  text: string,
): boolean {
  const isParted =
    last?.type === next.type &&
    (next.type === "list"
      ? text[startOf(last)] === text[startOf(next)]
      : next.type === "blockquote" &&
        countLineEnds(text.slice(endOf(last), startOf(next))) <= 1);
  if (!isParted) return false;
  for (const child of (next as Parent).children)
    (last as Parent).children.push(child);
  last.position!.end = { ...next.position!.end };
  return true;
}

/** A syntax error stops the parser, so its line is blanked and the rest is read again, to find the others. */
function parsePiece(
  source: Source,
  { parse }: Parser,
  piece: string,
  base: number,
): RootContent[] {
  for (let errors = 0; errors < MOST_ERRORS; errors++) {
    try {
      const tree = parse(piece);
      eachPosition(tree, ({ start, end }) => {
        start.offset! += base;
        end.offset! += base;
      });
      return tree.children;
    } catch (error) {
      const { line, column = 1 } = error as { line?: number; column?: number };
      const lines = piece.split("\n");
      const above = [...lines.slice(0, (line ?? 1) - 1), ""].join("\n");
      source.report(explain(error as Error), base + above.length + column - 1);
      const broken = line && lines[line - 1];
      if (!broken || !broken.trim()) break;
      piece = lines.with(line - 1, " ".repeat(broken.length)).join("\n");
    }
  }
  return [];
}

function explain(error: Error & { source?: string }): Mistake {
  if (!error.source) throw error;
  return new Mistake(
    "bad-mdx",
    `${error.message.replace(/ \((note: .*|\d+:\d+-\d+:\d+)\)/g, "")}.`,
    error.source.endsWith("esm")
      ? "Put a blank line after the imports. Indent prose that starts with the word import or export by one space."
      : "In MDX, write `\\<` for a plain < and `\\{` for a plain brace. A tag in a message closes on the same line.",
  );
}
