// The text of a message or an option, with its markup and cues.
import type { InlineCode, PhrasingContent, Text } from "mdast";
import { TERM } from "../../../../src/story/mentions.ts";
import type { Template, TemplateSpan } from "../../../../src/story/text.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { MAX_NESTING, tooDeep } from "../../remark/clean.ts";
import { useKey } from "../commands/names.ts";
import { unknownNode, type Compilation } from "../compilation.ts";
import { readComponent } from "../components.ts";
import { compileCue, type TextKind } from "./cues.ts";
import { compileCondition } from "../expressions/expression.ts";
import {
  append,
  compileBraces,
  simplest,
  unclosedBrace,
} from "../expressions/interpolation.ts";
import { isWebLink, refuseBrokenLink, targetOf, termOf } from "../links.ts";
import { readCode } from "../words.ts";

type Condition = Extract<TemplateSpan, { type: "if" }>;

export function compileInline(
  compilation: Compilation,
  nodes: PhrasingContent[],
  kind: TextKind,
): Template {
  return simplest(trim(compileSpans(compilation, nodes, kind, 0)));
}

const hasBracket = (node: PhrasingContent): boolean =>
  node.type === "text" && /[[\]]/.test(node.value);

/** The source of the plain text among some nodes, with a mark in place of anything else. */
const proseOf = (compilation: Compilation, nodes: PhrasingContent[]): string =>
  nodes
    .map((node) =>
      /^(text|escape)$/.test(node.type) ? compilation.source([node]) : "_",
    )
    .join("");

function compileSpans(
  compilation: Compilation,
  nodes: PhrasingContent[],
  kind: TextKind,
  depth: number,
): TemplateSpan[] {
  if (depth > MAX_NESTING) throw tooDeep();
  const bracket = nodes.find(hasBracket);
  if (bracket)
    compilation.at(bracket, () =>
      refuseBrokenLink(proseOf(compilation, nodes)),
    );
  const root: TemplateSpan[] = [];
  let spans = root;
  const open: { node: InlineCode; outer: TemplateSpan[]; last?: Condition }[] =
    [];

  const branch = (source: string): Condition => {
    const condition: Condition = { type: "if", test: true, then: [], else: [] };
    spans.push(condition);
    spans = condition.then;
    open.at(-1)!.last = condition;
    condition.test = compileCondition(source, {
      ...compilation.scope,
      inText: true,
    });
    return condition;
  };
  const cue = (node: InlineCode): void => {
    const code = readCode(node.value);
    const { verb, rest } = code;
    compilation.code = code.whole;
    if (verb === "if") {
      open.push({ node, outer: spans });
      if (open.length > MAX_NESTING) throw tooDeep();
      branch(rest);
    } else if (verb === "else if" || (verb === "else" && !rest)) {
      const block = open.at(-1);
      if (!block?.last) throw strayInLine(verb);
      spans = block.last.else;
      block.last = undefined;
      if (verb === "else if") branch(rest);
    } else if (verb === "end" && !rest) {
      if (open.length === 0) throw strayInLine(verb);
      spans = open.pop()!.outer;
    } else {
      spans.push(compileCue(compilation, code, kind));
    }
  };

  for (const [at, node] of nodes.entries()) {
    if (node.type === "text" && node.value.includes("{"))
      compilation.at(node, () =>
        refuseBraces(compilation, node, nodes[at + 1]),
      );
    if (node.type === "text" || node.type === "escape")
      append(spans, node.value);
    else if (node.type === "inlineCode") compilation.at(node, () => cue(node));
    else
      compilation.at(node, () =>
        append(spans, compileSpan(compilation, node, kind, depth)),
      );
  }
  for (const { node } of open)
    compilation.report(unclosedInLine(), node.position);
  return root;
}

function compileSpan(
  compilation: Compilation,
  node: PhrasingContent,
  kind: TextKind,
  depth: number,
): TemplateSpan {
  const inner = (children: PhrasingContent[]): TemplateSpan[] =>
    compileSpans(compilation, children, kind, depth + 1);
  switch (node.type) {
    case "break":
      return "\n";
    case "braces":
      compilation.code = node.value;
      return compileBraces(node.value, compilation.scope);
    case "emphasis":
    case "strong":
      return { type: node.type, children: inner(node.children) };
    case "mdxJsxTextElement": {
      const { name, props } = readComponent(compilation, node);
      return { type: "component", name, props, children: inner(node.children) };
    }
    case "link": {
      const term = termOf(node.url);
      if (term !== undefined) {
        const key = useKey(compilation, "glossary", term);
        // An option is a button, and cannot hold another.
        const props = { key, ...(kind === "option" && { plain: true }) };
        return {
          type: "component",
          name: TERM,
          props,
          children: inner(node.children),
        };
      }
      if (isWebLink(node.url))
        return { type: "link", url: node.url, children: inner(node.children) };
      targetOf(compilation.file, node.url);
      throw new Mistake(
        "link-in-prose",
        "This link could be a jump or a part of the message, because it is not alone on its line.",
        "Put the link on a line of its own. For an option, put all of its text inside the brackets.",
      );
    }
    case "image":
      throw new Mistake(
        "link-in-prose",
        "An image is a background, and cannot be part of a message or an option.",
        "Put the image on a line of its own.",
      );
    default:
      throw unknownNode(node);
  }
}

/** A brace that Markdown left as text may be what is left of a mistyped expression. */
function refuseBraces(
  { isMdx }: Compilation,
  { value }: Text,
  next: PhrasingContent | undefined,
): void {
  if (next?.type === "braces" && value.endsWith("{"))
    throw new Mistake(
      "bad-expression",
      "`{{` could open a value, or be a plain brace before one.",
      "A value takes one pair of braces, as in `{player}`. For a plain brace, write `\\{`.",
    );
  if (isMdx || /\{\s*[\p{L}_$]/u.test(value)) throw unclosedBrace();
}

/** Spaces at the end of a source line mean nothing. Those around cues go when the line is filled in. */
function trim(spans: TemplateSpan[]): TemplateSpan[] {
  return spans.map((span, at) => {
    if (typeof span !== "string") return span;
    const text = at === spans.length - 1 ? span.trimEnd() : span;
    return text.includes("\n") ? text.replace(/(?<! ) +\n/g, "\n") : text;
  });
}

function strayInLine(verb: string): Mistake {
  return new Mistake(
    "stray-block",
    `This \`${verb}\` has no open \`if\` before it in the same line, or the same emphasis.`,
    "To close a block of lines, put it alone on its line.",
  );
}

function unclosedInLine(): Mistake {
  return new Mistake(
    "unclosed-block",
    "This `if` is inside a line, and has no `end` there.",
    "Add `end` after the words that it guards. To guard the whole line, move it to the start.",
  );
}
