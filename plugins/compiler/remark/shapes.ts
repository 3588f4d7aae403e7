// `Mio: *No*.` and `Ren: *Yes*.` have one shape: the same marks, around other words. remark parses each shape once,
// with a blank in place of each stretch of words, and the words are then filled into a copy of its tree.
import type { Node, RootContent } from "mdast";
import { countUpTo } from "./spot.ts";

type Point = NonNullable<Node["position"]>["start"];

/**
 * What Markdown tells apart beside a `*` or a `_`: letters and punctuation, of CJK or not.
 * Each kind goes by one of its characters.
 */
const KINDS = Object.entries({
  x: String.raw`[[\p{L}\p{M}\p{N}]&&[\0-\u10ff]]`,
  "§": String.raw`[§.,:;?!"'\(\)…‘’“”«»—]`,
  字: "[ぁ-ゖァ-ヺー一-鿿가-힣]",
  "。": "[。、！？：「」『』（）]",
}).map(([name, set]) => ({ name, set, pattern: new RegExp(set, "v") }));
/** The kinds of its first and last characters, around its number. */
const BLANK = /[x§字。](\d+) ?[x§字。]/;

/** A stretch of text with no mark in it. What follows a backslash is kept, but for a digit: only blanks have those. */
function stretchWithout(others: string): RegExp {
  const marks = String.raw`[\p{Cc}*_\x60\\\[\]\{\}<${others}]`;
  const end = `[[${KINDS.map(({ set }) => set).join("")}]--${marks}]`;
  return new RegExp(
    String.raw`(?:(?<!\\)|(?=\d))${end}(?:[^${marks}]{0,2000}${end})?`,
    "gv",
  );
}
const WORDS = stretchWithout("");
/** In a link, and in braces, more is syntax: quotes, brackets, and whether there is a space. */
const DELICATE = /\]\(|\{[^{}\n]*["']/;
const DELICATE_WORDS = stretchWithout(String.raw`"'\(\)>!`);
const VARIATION_SELECTOR = /\p{VS}/u;

function kindOf(character: string, neighbour: string | undefined): string {
  return neighbour === "*" || neighbour === "_"
    ? KINDS.find(({ pattern }) => pattern.test(character))!.name
    : "x";
}

/** The shapes are forgotten when they come to this many characters. */
const MOST_CHARACTERS = 300_000;

/** A text as its shape, and what it has in the blanks. */
interface Filling {
  shape: string;
  words: string[];
  /** The offset in the shape at which each blank ends. */
  ends: number[];
  /** By how much the first `n` blanks grow when they are filled. */
  growth: number[];
}

function blankOut(text: string): Filling {
  const isDelicate = DELICATE.test(text);
  const pattern = isDelicate ? DELICATE_WORDS : WORDS;
  const filling: Filling = { shape: "", words: [], ends: [], growth: [0] };
  let end = 0;
  for (let match; (match = pattern.exec(text));) {
    const { 0: words, index } = match;
    const before = text.slice(end, index);
    end = index + words.length;
    filling.shape +=
      before +
      kindOf(words[0]!, text[index - 1]) +
      filling.words.length +
      (isDelicate && words.includes(" ") ? " " : "") +
      kindOf(words.at(-1)!, text[end]);
    filling.words.push(words);
    filling.ends.push(filling.shape.length);
    filling.growth.push(end - filling.shape.length);
  }
  filling.shape += text.slice(end);
  return filling;
}

type Stencil<Made> = (filling: Filling) => Made;

export function onceForEachShape(
  parse: (text: string) => RootContent[],
): (text: string) => RootContent[] {
  const known = new Map<string, Stencil<RootContent[]>>();
  let characters = 0;
  return (text) => {
    // It changes the kind of the character before it.
    if (VARIATION_SELECTOR.test(text)) return parse(text);
    const filling = blankOut(text);
    const { shape, ends } = filling;
    let stencil = known.get(shape);
    if (!stencil) {
      stencil = nodesStencil(parse(shape), ends);
      characters += shape.length;
      if (characters > MOST_CHARACTERS) {
        known.clear();
        characters = 0;
      } else known.set(shape, stencil);
    }
    return stencil(filling);
  };
}

/** `ends` are the offsets at which the shape's blanks end. */
function nodesStencil(
  nodes: RootContent[],
  ends: number[],
): Stencil<RootContent[]> {
  const stencils = nodes.map((node) => nodeStencil(node, ends));
  return (filling) => stencils.map((stencil) => stencil(filling));
}

function nodeStencil(node: RootContent, ends: number[]): Stencil<RootContent> {
  const { type, position, ...rest } = node;
  const fields = Object.entries(rest).map(([key, value]) => {
    let fill: Stencil<unknown> = () => value;
    if (typeof value === "string") fill = textStencil(value);
    if (key === "children") fill = nodesStencil(value as RootContent[], ends);
    return { key, fill };
  });
  const start = pointStencil(position!.start, ends);
  const end = pointStencil(position!.end, ends);
  return (filling) => {
    const copy: Record<string, unknown> = {
      type,
      position: { start: start(filling), end: end(filling) },
    };
    for (const { key, fill } of fields) copy[key] = fill(filling);
    return copy as unknown as RootContent;
  };
}

function textStencil(text: string): Stencil<string> {
  const parts = text
    .split(BLANK)
    .map((part, at) => (at % 2 === 0 ? part : Number(part)));
  return ({ words }) => {
    let filled = "";
    for (const part of parts)
      filled += typeof part === "string" ? part : words[part];
    return filled;
  };
}

function pointStencil(
  { line, column, offset = 0 }: Point,
  ends: number[],
): Stencil<Point> {
  const before = countUpTo(ends, offset);
  const above = countUpTo(ends, offset - column + 1);
  return ({ growth }) => ({
    line,
    column: column + growth[before]! - growth[above]!,
    offset: offset + growth[before]!,
  });
}
