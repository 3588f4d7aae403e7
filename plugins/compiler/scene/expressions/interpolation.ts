// Braces in text: an expression, or ruby.
import type { Template, TemplateSpan } from "../../../../src/story/text.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { compileExpression } from "./expression.ts";
import type { Scope } from "./scope.ts";

/** A bar in quotes is text. A single quote after a letter is an apostrophe. */
const RUBY = /^((?:[^|｜"“'‘]|(?<=\p{L})')+)[|｜]([^|｜]+)$/u;

export function compileBraces(written: string, scope: Scope): TemplateSpan {
  // Formatters escape these, as they would in prose.
  const source = written.replace(/\\([*_])/g, "$1");
  const [, base, reading] = RUBY.exec(source) ?? [];
  if (base === undefined || reading === undefined)
    return {
      type: "value",
      value: compileExpression(source, { ...scope, inText: true }).expression,
    };

  if (scope.variables.has(base.trim()) && scope.variables.has(reading.trim())) {
    throw new Mistake(
      "bad-expression",
      `\`{${source}}\` could be ruby, or two variables with half of \`||\` between them.`,
      "Write `or` for the expression. For ruby, rename one of the variables.",
    );
  }
  return { type: "ruby", base: base.trim(), reading: reading.trim() };
}

export function unclosedBrace(): Mistake {
  return new Mistake(
    "unclosed-brace",
    "This `{` opens an expression, and no `}` closes it on the line.",
    "Close it, or write `\\{` for a plain brace.",
  );
}

/** Text in a command's quotes, or a character's name: it has braces and escapes, and no other markup. */
export function compileQuoted(written: string, scope: Scope): Template {
  const spans: TemplateSpan[] = [];
  const parts = /\\([\\{}"'])|\{([^{}]*)\}|[^\\{]+|./gs;
  for (const [whole, escaped, braces] of written.matchAll(parts)) {
    if (whole === "{") throw unclosedBrace();
    append(
      spans,
      braces === undefined ? (escaped ?? whole) : compileBraces(braces, scope),
    );
  }
  return simplest(spans);
}

export function append(spans: TemplateSpan[], span: TemplateSpan): void {
  const last = spans.at(-1);
  if (typeof span === "string" && typeof last === "string")
    spans[spans.length - 1] = last + span;
  else if (span !== "") spans.push(span);
}

export function simplest(spans: TemplateSpan[]): Template {
  const [first = ""] = spans;
  return spans.length <= 1 && typeof first === "string" ? first : spans;
}
