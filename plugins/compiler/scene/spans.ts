// Parts the commands at the start of a line from what is left of it.
import type { InlineCode, Link, PhrasingContent, Text } from "mdast";
import type { Node } from "unist";
import { isWebLink, termOf } from "./links.ts";
import { readCode, type Code } from "./words.ts";

export interface Span extends Code {
  node: InlineCode;
}

export interface Line {
  spans: Span[];
  rest: PhrasingContent[];
}

const isBlank = (node: PhrasingContent): boolean =>
  node.type === "text" && node.value.trim() === "";

export function splitLine(nodes: PhrasingContent[]): Line {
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
  if (spaces === first.value.length) rest.shift();
  else rest[0] = textFrom(first, spaces);
  return { spans, rest };
}

/** A text without its first characters. */
export function textFrom({ value, position }: Text, from: number): Text {
  const text: Text = { type: "text", value: value.slice(from) };
  if (!position) return text;
  const { line, column, offset = 0 } = position.start;
  const start = { line, column: column + from, offset: offset + from };
  text.position = { start, end: position.end };
  return text;
}

/** Something that stands where all of these nodes do. */
export function spanning(nodes: Node[]): Pick<Node, "position"> {
  const start = nodes[0]?.position?.start;
  const end = nodes.at(-1)?.position?.end;
  return { position: start && end && { start, end } };
}

export function localLink(rest: PhrasingContent[]): Link | undefined {
  const [node] = rest;
  if (rest.length !== 1 || node?.type !== "link") return undefined;
  return isWebLink(node.url) || termOf(node.url) !== undefined
    ? undefined
    : node;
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
    if (node.type === "text" || node.type === "escape") words += node.value;
    else if (node.type === "braces")
      words += `{${node.value.replaceAll("\\", "")}}`;
    else if (node.type === "break") words += "\n";
    else if ("children" in node) words += wordsOf(node.children);
  }
  return words;
}
