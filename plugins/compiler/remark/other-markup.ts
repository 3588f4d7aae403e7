// What other tools read as markup, and a story would show to the player as it was typed.
import type { Nodes } from "mdast";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { startOf } from "./nodes.ts";
import type { Source } from "./source.ts";

interface Markup {
  pattern: RegExp;
  what: string;
  fix: string | ((typed: string) => string);
  /** It holds notes, which must not be published. */
  isError?: true;
}

const TAGS =
  "a|b|i|u|s|p|br|hr|em|strong|span|div|font|center|small|big|sub|sup|del|mark|img|ruby|rt|h[1-6]|color|size";
const COMMENT = "For a note, write <!-- a comment -->.";

const MARKUP: Markup[] = [
  {
    pattern: new RegExp(
      `</?(?:${TAGS})(?:(?: +[\\w-]+)?=[^<>]{1,200})? */?>|\\[/(?:${TAGS})\\]`,
      "i",
    ),
    what: "a tag",
    fix: (tag) =>
      /^<(br|\/?p)\b/i.test(tag)
        ? "For a line break, end the line with a backslash."
        : "Write `_italic_`, `**bold**` or `{漢字|かんじ}`, or use the cue `style`.",
  },
  {
    pattern:
      /&(?:[a-z]{2,6}|[A-Za-z](?:acute|grave|uml|circ|tilde|cedil)|#\d+|#x[\da-fA-F]+);/,
    what: "an HTML entity",
    fix: "Type the character itself.",
  },
  {
    pattern: /!?\[\[(?![\p{Lu}\p{P} ]+\]\])[^[\]]{1,200}\]\]/u,
    what: "a wiki link",
    fix: (typed) => `Write \`${markdownLink(typed)}\`.`,
  },
  { pattern: /^\[![a-z-]+\]/i, what: "a callout", fix: COMMENT, isError: true },
  {
    pattern: /(?<=\p{L})%%[^%]+%%(?!%)/u,
    what: "a comment that touches a word",
    fix: "Put a space before it.",
    isError: true,
  },
  {
    pattern:
      /^(?:\/\/ ?\p{L}.*|\/\*.*\*\/|\[(?:\/\/|comment)\]: .*|(?:TODO|FIXME)\b.*)/u,
    what: "a note",
    fix: COMMENT,
  },
  {
    pattern: /(?<![^\s(“"])(?<mark>~~|==)\p{L}[^~=]{0,200}(?<!\s)\k<mark>/u,
    what: "struck or marked text",
    fix: "Declare a look under `styles` in game.yaml, and use the cue `style`.",
  },
  {
    pattern: /^(?:-> *[\w.]+$|<<(?:jump|goto|set|if|else|endif)\b.*>>)/,
    what: "another engine's command",
    fix: "A link alone on a line jumps, and other commands go in backticks.",
  },
];

/** In every text that has any of them. */
const CLUE = /[<&%]|\[[[!/]|\[comment|\/[/*]|TODO|FIXME|~~|==|->/;

/** `[[file#section|text]]` and `![[picture]]`, as in Obsidian, or `[[text->target]]`, as in Twine. */
function markdownLink(typed: string): string {
  const inner = typed.replace(/^!?\[\[|\]\]$/g, "");
  const [target = "", text = target] = inner.includes("->")
    ? inner.split("->").reverse()
    : inner.split("|");
  if (typed[0] === "!")
    return `![a description](${encodeURI(target.toWellFormed())})`;
  const [file = "", section] = target.trim().split("#");
  const slug = section && `#${section.toLowerCase().replaceAll(" ", "-")}`;
  const scene = file.replace(/(?<=.)(\.md)?$/, ".md").replaceAll(" ", "%20");
  return `[${text.trim()}](${scene}${slug ?? ""})`;
}

/** The first of each kind in each text. An escape parts a text, and so keeps it from matching. */
export function findOtherMarkup(source: Source, node: Nodes): void {
  if ("children" in node)
    for (const child of node.children) findOtherMarkup(source, child);
  if (node.type !== "text" || !CLUE.test(node.value)) return;
  for (const { pattern, what, fix, isError } of MARKUP) {
    const { 0: typed, index = 0 } = pattern.exec(node.value) ?? { 0: "" };
    const start = startOf(node) + index;
    if (!typed || (pattern.source[0] === "^" && !opensLine(source, start)))
      continue;
    const mistake = new Mistake(
      "other-markup",
      `This looks like ${what}, but the player would see it as it is typed.`,
      `${typeof fix === "string" ? fix : fix(typed)} To show it, put a backslash before its first mark.`,
    );
    source.report(
      mistake,
      start,
      start + typed.length,
      isError ? "error" : "warning",
    );
  }
}

const opensLine = ({ text }: Source, offset: number): boolean =>
  /^[ \t>-]*$/.test(text.slice(text.lastIndexOf("\n", offset) + 1, offset));
