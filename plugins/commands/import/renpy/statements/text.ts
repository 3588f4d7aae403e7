// Ren'Py's text tags and interpolation, as Markdown.
import type { Nodes } from "mdast";
import { storyParser } from "../../../../compiler/remark/remark-story.ts";
import { isAlmostLink } from "../../../../compiler/scene/links.ts";
import { styleOf, type Styles } from "../game/styles.ts";

export interface Names {
  /** What shows the value of some Python in a text, after `!` and `:` as Ren'Py has them. */
  value(
    python: string,
    format: string,
  ): { code: string } | { text: string } | undefined;
  /** The name that a character goes by, in Ren'Py's own markup. */
  speaker?(variable: string): string | undefined;
  note(difference: string): void;
}

export interface TextScope extends Names {
  styles: Styles;
  /** For a difference that may change where the story goes. */
  mark?(what: string): void;
}

const TOKEN =
  /\{\{|\[\[|%%|\{(\/?)([^{}=]*)(?:=([^{}]*))?\}|\[((?:[^[\]]|\[[^[\]]*\])+)\]|%\((\w+)\)[sd]|[^{[%]+|./gs;
const EMPHASIS: Record<string, string> = { b: "**", i: "_" };
/** Ren'Py's `cps` is in characters a second, and `speed` is a factor of the player's own. */
const USUAL_CPS = 40;

type Piece =
  | { text: string }
  | { markup: string }
  | { tag: string; closes: boolean; value?: string };

function* pieces(source: string, scope: Names): Generator<Piece> {
  for (const [whole, slash, tag, value, field, old] of source.matchAll(TOKEN)) {
    if (tag !== undefined) yield { tag, closes: slash === "/", value };
    else if ((field ?? old) === undefined)
      yield { text: /^(\{\{|\[\[|%%)$/.test(whole) ? whole[0]! : whole };
    else {
      const [, expression, format] = /^(.*?)((?:![a-z]+)*(?::[^\]]*)?)$/s.exec(
        (field ?? old)!,
      )!;
      const name = scope.speaker?.(expression!);
      if (name) {
        yield* pieces(name, { ...scope, speaker: undefined });
        continue;
      }
      const found = scope.value(expression!, format!);
      if (!found) scope.note("A value in a line is shown as written");
      yield found && "code" in found
        ? { markup: `{${found.code}}` }
        : { text: found?.text ?? whole };
    }
  }
}

/** For a name or a command's quotes: values and no other markup. */
export function convertPlain(source: string, scope: Names): string {
  const parts = [...pieces(source, scope)].map((piece) => {
    if ("text" in piece)
      return piece.text.replace(/[\\{"]/g, "\\$&").replaceAll("`", "'");
    return "markup" in piece ? piece.markup : "";
  });
  return parts.join("").replace(/\s+/g, " ").trim();
}

/** A hard break is `\n`. An option has no pauses or speeds. */
export function convertText(
  source: string,
  scope: TextScope,
  isOption = false,
): string {
  const all = [...pieces(source, scope)];
  const marks = all.reduce(
    (count, piece) =>
      count + ("text" in piece ? piece.text.replace(/[^*_]/g, "").length : 0),
    0,
  );
  const hasEmphasis = all.some(
    (piece) => "tag" in piece && piece.tag in EMPHASIS,
  );
  // Whether Markdown takes a mark for emphasis depends on its neighbours, so the parser is asked.
  for (const italic of ["_", "*"]) {
    const markdown = render(all, scope, isOption, { ...EMPHASIS, i: italic });
    if (!hasEmphasis || marksShown(markdown) === marks) return markdown;
  }
  scope.note("Bold or italic is left out, where Markdown cannot mark it");
  return render(all, scope, isOption, { b: "", i: "" });
}

const parser = storyParser();

function marksShown(markdown: string): number {
  const count = (node: Nodes): number =>
    node.type === "text" || node.type === "escape"
      ? node.value.replace(/[^*_]/g, "").length
      : "children" in node
        ? node.children.reduce((sum, child) => sum + count(child), 0)
        : 0;
  return count(parser.parse(`x ${markdown.replaceAll("\n", "\\\nx ")}`));
}

function render(
  all: Piece[],
  scope: TextScope,
  isOption: boolean,
  emphasis: Record<string, string>,
): string {
  const plain = all
    .map((piece) => ("text" in piece ? piece.text : ""))
    .join("");
  const hasBrackets =
    /\]\s*[(（]|\)\[/.test(plain) ||
    isAlmostLink(plain) ||
    isOption ||
    all.some((piece) => "tag" in piece && piece.tag === "a");
  const open: { tag: string; value?: string; start: number }[] = [];
  let out = "";
  let rubyStart: number | undefined;
  // Two code spans that touch would read as one.
  const cue = (code: string): void =>
    void (out += `${/(?<!\\)`$/.test(out) ? " " : ""}\`${code}\``);
  const restyle = (): void => cue(`style ${scope.styles.name(open)}`.trim());

  const close = ({ tag, value = "", start }: (typeof open)[number]): void => {
    const [, before, inner, after] = /^(\s*)(.*?)(\s*)$/s.exec(
      out.slice(start),
    )!;
    const wrap = (left: string, right: string): void => {
      if (inner)
        out = out.slice(0, start) + before + left + inner + right + after;
    };
    if (tag in emphasis) wrap(emphasis[tag]!, emphasis[tag]!);
    else if (tag === "a" && /^https?:\/\/[^\s<>]+$/.test(value))
      wrap("[", `](${/[()]/.test(value) ? `<${value}>` : value})`);
    else if (tag === "a")
      (/^(jump|call)\w*:|^[\w.]+$/.test(value)
        ? (scope.mark ?? scope.note)
        : scope.note)("A link that does not lead to the web is plain text");
    else if (tag === "rb") rubyStart = start;
    else if (tag === "rt") {
      const from =
        rubyStart ?? start - ([...out.slice(0, start)].at(-1)?.length ?? 0);
      if (from < start && inner)
        out = `${out.slice(0, from)}{${out.slice(from, start)}|${inner}}`;
      rubyStart = undefined;
    } else if (tag === "cps" && !isOption) cue("speed 1");
    else if (styleOf(tag, value)) restyle();
  };

  for (const piece of all) {
    if ("text" in piece) out += escape(piece.text, hasBrackets);
    else if ("markup" in piece) out += piece.markup;
    else if (piece.closes) {
      const at = open.findLastIndex(({ tag }) => tag === piece.tag);
      if (at >= 0) close(open.splice(at, 1)[0]!);
    } else {
      const { tag, value = "" } = piece;
      const amount = Number(value.replace("*", ""));
      if (tag === "w" || tag === "p") {
        if (!isOption) cue(amount > 0 ? `pause ${amount}s` : "pause");
        if (tag === "p") out += "\n";
      } else if (tag === "space" || tag === "vspace")
        out += tag === "space" ? " " : "\n";
      else if (/^(b|i|a|rb|rt|cps)$/.test(tag) || styleOf(tag, value)) {
        open.push({ tag, value, start: out.length });
        if (styleOf(tag, value)) restyle();
        if (tag === "cps" && !isOption)
          cue(
            `speed ${amount > 0 ? Math.max(0.01, value[0] === "*" ? amount : amount / USUAL_CPS) : 1000}`,
          );
      } else if (!/^(#|fast$|noalt$)/.test(tag))
        scope.note(`The text tag {${tag}} is left out`);
    }
  }
  for (let last; (last = open.pop());) close(last);
  const lines = out.replace(/( ?`(style|speed 1)`)+\s*$/, "").split("\n");
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join("\n");
}

function escape(text: string, hasBrackets: boolean): string {
  const escaped = text.replace(
    /[\\`*{]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?=!--)/gu,
    "\\$&",
  );
  return hasBrackets ? escaped.replace(/[[\]]/g, "\\$&") : escaped;
}

/** Keeps the start of a line from being read as a list, a heading, a quote or a rule. */
export function escapeStart(line: string): string {
  return line
    .replace(/^(?=[-+](?:\s|$)|-{2}[-\s]*$|#+(?:\s|$)|>|~~~|=+$)/, "\\")
    .replace(/^(\d+)(?=[.)](?:\s|$))/, "$1\\");
}
