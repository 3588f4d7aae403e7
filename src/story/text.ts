import type { Expression } from "./expression.ts";
import type { Arguments } from "./program.ts";
import type { Json } from "./values.ts";

/** Markup that is the same before and after values are filled in. A hard break is `\n` in a string. */
type Markup =
  | string
  | { type: "ruby"; base: string; reading: string }
  /** Opens a text that is not in the language of the story around it. */
  | { type: "language"; code: string; dir: "ltr" | "rtl" }
  /** Without `ms`, the reveal waits for a press. */
  | { type: "pause"; ms?: number }
  /** Multiplies the speed of the reveal, to the end of the message or the next `speed`. */
  | { type: "speed"; rate: number }
  /** Styles what follows, to the end of the message or the next `style`. Without `name`, back to plain. */
  | { type: "style"; name?: string };

/** Text as compiled. Most lines are a bare string. */
export type Template = string | TemplateSpan[];
export type TemplateSpan =
  | Markup
  | { type: "emphasis" | "strong"; children: TemplateSpan[] }
  | { type: "link"; url: string; children: TemplateSpan[] }
  | { type: "value"; value: Expression }
  | { type: "if"; test: Expression; then: TemplateSpan[]; else: TemplateSpan[] }
  | { type: "command"; name: string; args: Arguments }
  | {
      type: "component";
      name: string;
      props: Record<string, Expression>;
      children: TemplateSpan[];
    };

/** Text as shown: conditions decided, values filled in. */
export type RichText = string | readonly Span[];
export type Span =
  | Markup
  | { type: "emphasis" | "strong"; children: Span[] }
  | { type: "link"; url: string; children: Span[] }
  /** The effect with the same `cue` number fires when the reveal gets here. */
  | { type: "cue"; cue: number }
  | {
      type: "component";
      file: string;
      name: string;
      props: Record<string, Json>;
      children: Span[];
    };

/** Every span that is not bare words, at any depth and on both sides of a condition, in reading order. */
export function spansIn(template: Template): Exclude<TemplateSpan, string>[] {
  if (typeof template === "string") return [];
  return template.flatMap((span) => {
    if (typeof span === "string") return [];
    if (span.type === "if")
      return [span, ...spansIn(span.then), ...spansIn(span.else)];
    return "children" in span ? [span, ...spansIn(span.children)] : span;
  });
}

/** The words alone: no markup or cues, and ruby as its base text. `write` may give other words for a span. */
export function plainText<Part extends Span | TemplateSpan>(
  text: string | readonly Part[],
  write?: (span: Exclude<Part, string>) => string | undefined,
): string {
  if (typeof text === "string") return text;
  return text
    .map((span: Span | TemplateSpan) => {
      if (typeof span === "string") return span;
      const written = write?.(span as Exclude<Part, string>);
      if (written !== undefined) return written;
      if (span.type === "ruby") return span.base;
      return "children" in span
        ? plainText(span.children as Part[], write)
        : "";
    })
    .join("");
}

const isCue = ({ type }: Exclude<Span, string>): boolean =>
  type === "pause" || type === "speed" || type === "style" || type === "cue";

/** The spaces that set a cue or a condition apart from its neighbours count as one, and as none at either end. It works in place. */
export function tidySpaces(spans: Span[]): Span[] {
  for (let at = spans.length; at--;) {
    const span = spans[at]!;
    if (typeof span === "string" ? (spans[at] = span.trimEnd()) : !isCue(span))
      break;
  }
  let afterSpace = true;
  for (let at = 0; at < spans.length; at++) {
    let span = spans[at]!;
    if (typeof span !== "string") {
      afterSpace &&= isCue(span);
      continue;
    }
    while (afterSpace && span[0] === " ") spans[at] = span = span.slice(1);
    if (!span) continue;
    const end = span[span.length - 1];
    afterSpace = end === " " || end === "\n";
  }
  return spans.includes("") ? spans.filter(Boolean) : spans;
}
