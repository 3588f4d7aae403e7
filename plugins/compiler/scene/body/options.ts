// The first line of a list item. Each reader gives back what is left of it to play.
import type { Expression } from "../../../../src/story/expression.ts";
import type { Branch, Option } from "../../../../src/story/program.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { malformed } from "../expressions/assignment.ts";
import type { Compilation } from "../compilation.ts";
import type { SourceText } from "../../project/context.ts";
import { compileCondition } from "../expressions/expression.ts";
import { findBareCommand } from "./bare-commands.ts";
import { compileInline } from "../text/inline.ts";
import { compileQuoted } from "../expressions/interpolation.ts";
import { refuseOpenCommand, sourceOf } from "./message.ts";
import {
  firstInlineCondition,
  localLink,
  wordsOf,
  type Line,
  type Span,
} from "../spans.ts";
import { isCall } from "../flow/departures.ts";
import { compileSpot } from "./spots.ts";
import { splitWords } from "../words.ts";

type Owner = Pick<SourceText, "index" | "path">;

const both = (left: Expression | undefined, right: Expression): Expression =>
  left === undefined ? right : ["&&", left, right];

/** Reads the spans at the start that `verbs` matches, and gives the others. */
function readMarks(
  compilation: Compilation,
  line: Line,
  verbs: RegExp,
  read: (span: Span) => void,
): Span[] {
  const inlineFrom = firstInlineCondition(line);
  let at = 0;
  for (; at < inlineFrom && verbs.test(line.spans[at]!.verb); at++) {
    const span = line.spans[at]!;
    compilation.code = span.whole;
    compilation.at(span.node, () => read(span));
  }
  return line.spans.slice(at);
}

function readGuard(
  compilation: Compilation,
  branch: Branch & { else?: true },
  { verb, rest }: Span,
): void {
  if (verb.endsWith("if"))
    branch.if = both(branch.if, compileCondition(rest, compilation.scope));
  else if (rest) throw malformed(verb, verb);
  if (verb === "once") branch.once = true;
  if (verb.startsWith("else")) branch.else = true;
}

export function readAlternative(
  compilation: Compilation,
  branch: Branch,
  line: Line,
): Line {
  const spans = readMarks(compilation, line, /^(if|once)$/, (span) =>
    readGuard(compilation, branch, span),
  );
  return { spans, rest: line.rest };
}

export function readOption(
  compilation: Compilation,
  option: Option,
  line: Line,
  owner: Owner,
): Line {
  const marks = compilation.hasCommand("spot")
    ? /^(if|once|else|else if|needs)$/
    : /^(if|once|else|else if|needs|spot)$/;
  const spans = readMarks(compilation, line, marks, (span) => {
    if (span.verb === "needs") readNeeds(compilation, option, span, owner);
    else if (span.verb !== "spot") readGuard(compilation, option, span);
    else if (option.spot)
      throw new Mistake(
        "bad-command",
        "This option has a `spot` already.",
        "For two places that do the same, write two options with one link.",
      );
    else option.spot = compileSpot(compilation, span.rest);
  });
  const link = localLink(line.rest);
  const left = link ? line.rest : [];
  if (option.else) {
    if ((option.needs ?? option.spot) !== undefined)
      throw malformed("else", "else");
    return { spans, rest: left };
  }

  const calls =
    link && spans[0] && isCall(spans.at(-1)!) ? spans.splice(-1) : [];
  const shown = link?.children ?? line.rest;
  if (shown.length === 0) {
    throw new Mistake(
      "empty-option",
      "This option has no text.",
      "Write its text on the line of the bullet, and indent commands under it. For a plain dash, write `\\-`.",
    );
  }
  refuseOpenCommand(shown[0]!);
  findBareCommand(compilation, wordsOf(shown), false);
  const nodes = [...spans.map(({ node }) => node), ...shown];
  option.text = compileInline(compilation, nodes, "option");
  if (compilation.texts) {
    const source = sourceOf(compilation, nodes, "option");
    compilation.note("option", [...owner.path, "text"], source, owner.index);
  }
  return { spans: calls, rest: left };
}

/** A quoted text at the end is the reason, unless an operator is waiting for it. */
function readNeeds(
  compilation: Compilation,
  option: Option,
  { rest }: Span,
  { index, path }: Owner,
): void {
  const last = splitWords(rest).at(-1);
  const before = rest.slice(0, last?.start).trimEnd();
  const isReason =
    last?.kind === "quoted" && !/(^|[-+*/%=<>!&|?:(]|\s(and|or))$/.test(before);
  const source = isReason ? before.replace(/,$/, "") : rest;
  option.needs = both(
    option.needs,
    compileCondition(source, compilation.scope),
  );
  if (!isReason) return;
  option.reason = compileQuoted(last.text, compilation.scope);
  compilation.note("quoted", [...path, "reason"], last.text, index);
}
