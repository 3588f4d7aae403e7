// One line: commands, then a message, a jump, a background or a component.
import type { PhrasingContent } from "mdast";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { malformed } from "../expressions/assignment.ts";
import type { Body } from "./body.ts";
import type { Compilation } from "../compilation.ts";
import { compileStep } from "../components.ts";
import { compileCondition } from "../expressions/expression.ts";
import { compileImage } from "../links.ts";
import { compileMessage, type MessageOptions } from "./message.ts";
import {
  firstInlineCondition,
  localLink,
  spanning,
  splitLine,
  wordsOf,
  type Line,
  type Span,
} from "../spans.ts";
import { compileStatement } from "./statements.ts";
import { compileJump, isCall } from "../flow/departures.ts";
import { needsQuote } from "../text/pages.ts";
import { isLoop, openLoop } from "../flow/loops.ts";

const BLOCK_VERB = /^(if|else if|else|end|once)$/;
const LIST_VERB = /^(cycle|sequence|random|timeout)$/;

export function compileLine(body: Body, whole: Line): void {
  const { compilation } = body;
  const { spans, rest } = whole;
  const [only] = spans;
  const isAlone = spans.length === 1 && rest.length === 0;
  if (isAlone && (BLOCK_VERB.test(only!.verb) || isLoop(compilation, only!))) {
    compilation.at(only!.node, () => body.blocks.read(only!));
    return;
  }

  const inlineFrom = firstInlineCondition(whole);
  const options: MessageOptions = { join: false, quote: body.quote, cues: [] };
  /** Each ends a guard or a loop, where the line ends. */
  const guards: (() => void)[] = [];
  let call: Span | undefined;

  const run = (span: Span, at: number): void => {
    const { verb } = span;
    const isLast = at === spans.length - 1;
    compilation.code = span.whole;
    if (at >= inlineFrom || verb === "style" || verb === "speed") {
      if (rest.length === 0) throw needsMessage(verb);
      options.cues.push(span);
    } else if (verb === "join") {
      if (span.rest) throw malformed(verb, verb);
      if (rest.length === 0) throw needsMessage(verb);
      options.join = true;
    } else if (BLOCK_VERB.test(verb) || verb === "needs") {
      if (isLast && rest.length === 0) throw misplaced(verb);
      const guard = compileGuard(compilation, span, whole);
      guards.push(() => (guard.else = compilation.next));
    } else if (isLoop(compilation, span)) {
      if (isLast && rest.length === 0) throw misplaced(verb);
      guards.push(openLoop(compilation, span));
    } else if (LIST_VERB.test(verb)) {
      if (guards.length > 0 || (verb !== "timeout" && (!isLast || rest[0])))
        throw misplaced(verb);
      body.expectList(span);
    } else if (verb === "page" && !compilation.hasCommand(verb)) {
      if (guards.length > 0 || rest[0]) throw needsQuote();
      body.expectQuote(span);
    } else if (isCall(span)) {
      if (!isLast || !localLink(rest))
        throw new Mistake(
          "bad-command",
          `\`${verb}\` needs a link after it, and nothing else on the line.`,
          `Write \`${verb}\` in backticks, then [text](file.md#section).`,
        );
      call = span;
    } else {
      compileStatement(compilation, span);
    }
  };
  spans.forEach((span, at) => compilation.at(span.node, () => run(span, at)));

  if (rest[0])
    compilation.at(spanning(rest), () =>
      compileRest(body, rest, options, call),
    );
  for (const close of guards.reverse()) close();
}

function compileGuard(
  compilation: Compilation,
  { verb, rest: source }: Span,
  { spans, rest }: Line,
): { else: number } {
  if (verb === "if") {
    const test = compileCondition(source, compilation.scope);
    return compilation.emit({ op: "if", test, else: 0 });
  }
  if (verb !== "once") throw misplaced(verb);
  if (source) throw malformed(verb, verb);
  const words = spans.map(({ whole }) => whole).join() + wordsOf(rest);
  const id = compilation.ids.next("once", compilation.asWritten("once", words));
  return compilation.emit({ op: "once", id, else: 0 });
}

function compileRest(
  body: Body,
  rest: PhrasingContent[],
  options: MessageOptions,
  call: Span | undefined,
): void {
  const { compilation } = body;
  const [first] = rest;
  const link = localLink(rest);
  const after = first?.type === "image" && splitLine(rest.slice(1));
  const isStep =
    rest.length === 1 &&
    first?.type === "mdxJsxTextElement" &&
    first.children.length === 0;
  const isImage = after && after.rest.length === 0;
  if (!link && !isStep && !isImage)
    return compileMessage(compilation, rest, options);

  if (options.join || options.cues[0])
    throw needsMessage(options.cues[0]?.verb ?? "join");
  if (link) compileJump(compilation, link.url, call);
  if (isStep) compileStep(compilation, first);
  if (isImage) {
    compileImage(compilation, first);
    compileLine(body, after);
  }
}

function misplaced(verb: string): Mistake {
  const hint = LIST_VERB.test(verb)
    ? "Put it alone on the line before its list."
    : verb === "needs"
      ? "Put it at the start of an option."
      : "Put it alone on its line.";
  return new Mistake("bad-command", `\`${verb}\` cannot stand here.`, hint);
}

function needsMessage(verb: string): Mistake {
  return new Mistake(
    "bad-command",
    `\`${verb}\` applies to a message, and none follows it on this line.`,
    "Put the words after it, on the same line.",
  );
}
