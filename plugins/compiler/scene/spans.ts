// Parts the commands at the start of a line from what is left of it.
import type { InlineCode, Link, PhrasingContent } from "mdast";
import type { Compilation } from "./compilation.ts";
import { isWebLink } from "./flow/links.ts";
import { readCode, type Code } from "./commands/words.ts";

export interface Span extends Code {
  node: InlineCode;
}

export interface Line {
  spans: Span[];
  rest: PhrasingContent[];
}

const isBlank = (node: PhrasingContent): boolean =>
  node.type === "text" && node.value.trim() === "";

export function splitLine(
  compilation: Compilation,
  nodes: PhrasingContent[],
): Line {
  const spans: Span[] = [];
  let at = 0;
  for (; at < nodes.length; at++) {
    const node = nodes[at]!;
    if (node.type === "inlineCode")
      spans.push({ ...readCode(node.value), node });
    else if (!isBlank(node) && node.type !== "break") break;
  }
  const rest = nodes.slice(at);
  if (rest.length > 0 && isBlank(rest.at(-1)!)) rest.pop();
  const [first] = rest;
  if (at === 0 || first?.type !== "text") return { spans, rest };
  const spaces = /^[ \t\u00a0]*/.exec(first.value)![0].length;
  return { spans, rest: skip(compilation, rest, spaces)! };
}

/** The nodes after the first `length` characters of their source. Undefined when that would cut markup in two. */
export function skip(
  compilation: Compilation,
  nodes: PhrasingContent[],
  length: number,
): PhrasingContent[] | undefined {
  const cut = nodes[0]!.position!.start.offset! + length;
  const [first, ...others] = nodes.filter(
    ({ position }) => position!.end.offset! > cut,
  );
  if (!first) return [];
  const { start, end } = first.position!;
  if (start.offset! >= cut) return [first, ...others];
  if (first.type !== "text") return undefined;

  const skipped = compilation.piece.text.slice(start.offset, cut);
  const escapes = skipped.match(/\\[!-/:-@[-`{-~]/g)?.length ?? 0;
  const column = start.column + skipped.length;
  const position = { start: { line: start.line, column, offset: cut }, end };
  const value = first.value.slice(skipped.length - escapes);
  return [{ type: "text", value, position }, ...others];
}

export function localLink(rest: PhrasingContent[]): Link | undefined {
  const [node] = rest;
  return rest.length === 1 && node?.type === "link" && !isWebLink(node.url)
    ? node
    : undefined;
}

/**
 * An `if` at the start guards the rest of its line, unless the line goes on to close it.
 * Then it is a condition inside the message; this gives the first such span.
 */
export function firstInlineCondition({ spans, rest }: Line): number {
  let depth = 0;
  let closed = 0;
  let hasElse = false;
  for (const node of rest) {
    if (node.type !== "inlineCode") continue;
    const { verb } = readCode(node.value);
    if (verb === "if") depth++;
    else if (verb === "end" && depth > 0) depth--;
    else if (verb === "end") [closed, hasElse] = [closed + 1, false];
    else if (verb.startsWith("else") && depth === 0) hasElse = true;
  }
  const count = closed + Number(hasElse);
  if (count === 0) return spans.length;
  const conditions = spans.filter(({ verb }) => verb === "if").slice(-count);
  return conditions[0] ? spans.indexOf(conditions[0]) : spans.length;
}

/** What a line says, apart from how it is marked up, so that formatting it changes no id. */
export function wordsOf(nodes: PhrasingContent[]): string {
  let words = "";
  for (const node of nodes) {
    if (node.type === "text") words += node.value;
    else if (node.type === "braces")
      words += `{${node.value.replaceAll("\\", "")}}`;
    else if (node.type === "break") words += "\n";
    else if ("children" in node) words += wordsOf(node.children);
  }
  return words;
}
