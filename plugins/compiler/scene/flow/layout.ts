// Where Markdown and the writer may disagree on which list or quote a line belongs to.
import type { Node } from "mdast";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import type { Block } from "../../remark/parse.ts";
import { endLine, startLine } from "../../remark/piece.ts";
import type { Compilation } from "../compilation.ts";

export function checkLayout(
  compilation: Compilation,
  previous: Block,
  block: Block,
): void {
  const { type } = previous.node;
  if (type !== "list" && type !== "blockquote") return;
  const mistake = findMistake(previous, block);
  if (mistake) compilation.report(mistake, compilation.spot);
}

function findMistake(previous: Block, block: Block): Mistake | undefined {
  const container = previous.node.type === "list" ? "list" : "quote";
  const start = block.node.position!.start;
  const line = startLine(block.piece, start.line);
  const last = lastLeaf(previous.node);
  const lastLine = endLine(previous.piece, last.position!.end.line);

  const isText = block.node.type === "paragraph";
  if (isText && line === lastLine + 1 && last.type !== "blockquote") {
    return new Mistake(
      "missing-blank-line",
      `This line could follow the ${container} above, or be part of it as Markdown reads it.`,
      container === "list"
        ? "Put a blank line before it to leave the list, or indent it to make it part of the option."
        : "Put a blank line before it to leave the quote, or start it with `>`.",
    );
  }
  if (container !== "list") return undefined;

  if (block.node.type === "list") {
    if (bullet(previous) === bullet(block)) return undefined;
    return new Mistake(
      "mixed-bullets",
      `With \`${bullet(block)}\` after \`${bullet(previous)}\`, this could be one more option or a second choice.`,
      "Use the same bullet for one choice, or put `---` between two.",
    );
  }
  if (indent(block) <= indent(previous)) return undefined;
  return new Mistake(
    "bad-indent",
    "This line is indented too little to be part of the option above, and too much to follow the list.",
    "Line it up with the option's text, or with the bullet.",
  );
}

function lastLeaf(node: Node): Node {
  const isContainer = /^(list|listItem|blockquote)$/.test(node.type);
  const child =
    isContainer && (node as Node & { children: Node[] }).children.at(-1);
  return child ? lastLeaf(child) : node;
}

function bullet({ node, piece }: Block): string | undefined {
  const { offset } = node.position!.start;
  return piece.text.slice(offset, offset! + 8).trim()[0];
}

/** In columns, with tab stops of four. */
function indent({ node, piece }: Block): number {
  const offset = node.position!.start.offset!;
  const lineStart = offset && piece.text.lastIndexOf("\n", offset - 1) + 1;
  let width = 0;
  for (const character of piece.text.slice(lineStart, offset))
    width += character === "\t" ? 4 - (width % 4) : 1;
  return width;
}
