// Where Markdown and the writer may disagree on which list or quote a line belongs to.
import type { Nodes, Parents } from "mdast";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { endOf, isContainer, startOf } from "./nodes.ts";
import { countLineEnds, type Source } from "./source.ts";

export function checkLayout(source: Source, { children }: Parents): void {
  children.forEach((node, at) => {
    if (!isContainer(node)) return;
    checkLayout(source, node);
    const next = node.type !== "listItem" && children[at + 1];
    const mistake = next && findMistake(source.text, node, next);
    if (mistake) source.report(mistake, startOf(next));
  });
}

function findMistake(
  text: string,
  previous: Nodes,
  node: Nodes,
): Mistake | undefined {
  const container = previous.type === "list" ? "list" : "quote";
  const last = lastLeaf(previous);
  const isNextLine =
    countLineEnds(text.slice(endOf(last), startOf(node))) === 1;
  if (node.type === "paragraph" && isNextLine && last.type !== "blockquote") {
    return new Mistake(
      "missing-blank-line",
      `This line could follow the ${container} above, or be part of it as Markdown reads it.`,
      container === "list"
        ? "Put a blank line before it to leave the list, or indent it to make it part of the option."
        : "Put a blank line before it to leave the quote, or start it with `>`.",
    );
  }
  if (container !== "list") return undefined;

  if (node.type === "list") {
    return new Mistake(
      "mixed-bullets",
      `With \`${text[startOf(node)]}\` after \`${text[startOf(previous)]}\`, this could be one more option or a second choice.`,
      "Use the same bullet for one choice, or put `---` between two.",
    );
  }
  const lastItem = (previous as Parents).children.at(-1)!;
  if (indentOf(text, node) <= indentOf(text, lastItem)) return undefined;
  return new Mistake(
    "bad-indent",
    "This line is indented too little to be part of the option above, and too much to follow the list.",
    "Line it up with the option's text, or with the bullet.",
  );
}

function lastLeaf(node: Nodes): Nodes {
  const child = isContainer(node) && node.children.at(-1);
  return child ? lastLeaf(child) : node;
}

/** In columns, with tab stops of four. */
export function indentOf(text: string, node: Nodes): number {
  const offset = startOf(node);
  const lineStart = offset && text.lastIndexOf("\n", offset - 1) + 1;
  let width = 0;
  for (const character of text.slice(lineStart, offset))
    width += character === "\t" ? 4 - (width % 4) : 1;
  return width;
}
