// remark takes quadratic time over a long file with lists. So it is given a piece at a time, and the pieces are joined
// into the tree that it would have made of the whole.
import type { Nodes, Parent, Root, RootContent } from "mdast";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { between, eachPosition, endOf, isContainer, startOf } from "./nodes.ts";
import { readQuickly } from "./shortcut.ts";
import { type Source } from "./source.ts";

const MOST_ERRORS = 20;
/** In characters. A list or a quote is cut only when it is longer, and so is text with other syntax. */
const LONG = 4000;
/** After a line, unless a backslash ties it to the next, or remark would take that for front matter. */
const ANY_CUT = /\n(?<!\\\n)(?!---)/g;
const BLOCK_CUT = /\n(?<!\\\n)(?=[^\s>*+-])/g;
/** Tags, imports and the syntax of other plugins may run over any lines, but not into a heading or a new list. */
const SAFE_CUT = /\n\n(?=#|(?<=\n[^\s*+-].*\n\n)- )/g;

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
  long = LONG,
): Root {
  const { text } = source;
  const root: Root = {
    type: "root",
    children: [],
    position: between(0, text.length),
  };
  const add = (start: number, end: number, isPlain?: true): void => {
    const lead =
      isPlain && /[\s>*+-]/.test(text[start]!)
        ? reopening(root, text, start)
        : "";
    const [piece, base] = [lead + text.slice(start, end), start - lead.length];
    const quick = isPlain && readQuickly(piece, base);
    graft(root, quick ?? parsePiece(source, parser, piece, base), start);
  };

  if (body > 0) add(0, body);
  for (const [start, end] of cut(text, SAFE_CUT, body, text.length, long)) {
    if (parser.hasOtherSyntax(text.slice(start, end))) add(start, end);
    else
      for (const block of cut(text, BLOCK_CUT, start, end))
        for (const piece of cut(text, ANY_CUT, ...block, long))
          add(...piece, true);
  }
  return root;
}

function* cut(
  text: string,
  pattern: RegExp,
  start: number,
  last: number,
  least = 0,
): Generator<[start: number, end: number]> {
  const within = text.slice(0, last);
  while (start < last) {
    pattern.lastIndex = start + least;
    const end = pattern.test(within) ? pattern.lastIndex : last;
    yield [start, end];
    start = end;
  }
}

/** A few lines that leave the parser in the items and quotes that it was in at the cut. */
function reopening(root: Root, text: string, cut: number): string {
  const lines: string[] = [];
  let node: Nodes | undefined = root.children.at(-1);
  let end = cut;
  for (; node && isContainer(node); node = node.children.at(-1)) {
    const [first, last] = [node.children[0], node.children.at(-1)];
    const lineStart = text.lastIndexOf("\n", startOf(node)) + 1;
    end = endOf(last ?? node);
    if (node.type === "list") continue;
    lines.push(
      first
        ? `${text.slice(lineStart, startOf(first))}x`
        : text.slice(lineStart, end),
    );
  }
  return lines.join("\n") + text.slice(end, cut);
}

/** Adds what comes after the cut. A node that starts before it is one that has been reopened. */
function graft(parent: Parent, nodes: RootContent[], cut: number): void {
  for (const node of nodes) {
    if (startOf(node) >= cut) parent.children.push(node);
    else if (endOf(node) > cut) {
      const open = parent.children.at(-1) as Parent;
      open.position!.end.offset = endOf(node);
      graft(open, (node as Parent).children, cut);
    }
  }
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
