// Lines that play as typed, but that GitHub and Prettier read another way, so that formatting would change the story.
import { Mistake } from "../diagnostics/diagnostic.ts";
import { ANGRY_FACE } from "./literal-marks.ts";
import type { Source } from "./source.ts";

interface Hazard {
  /** Far quicker to look for, and in every text that has the hazard. */
  clue: RegExp;
  /** What is reported starts at the end of the match. */
  pattern: RegExp;
  message: string;
  hint: string;
}

const HAZARDS: Hazard[] = [
  {
    clue: /--|=[ \t]*$/m,
    pattern:
      /^(?<indent>[ \t>]*)(?![-*+] |#+ |[-=]+ *$)[^\s>].*\n\k<indent>(?=(?:-{2,}|=+)[ \t]*$)/gm,
    message:
      "Directly under text, Markdown reads this line as the underline of a heading.",
    hint: "Put a blank line before it (in a quote, a line with only `>`).",
  },
  {
    clue: /```/,
    pattern: /^[ \t>]*(?=```[^`\n]*$)/gm,
    message:
      "This line is shown as typed, but Markdown reads it as the fence of a code block. Formatters write it in place of `~~~`.",
    hint: "For a line of tildes write `\\~~~`. To hide notes, use <!-- a comment -->.",
  },
  {
    clue: /\d[.)]\s/,
    pattern: /^[ \t>]*(?=(?:0\d+\.|\d{1,9}\))\s)/gm,
    message:
      "Markdown reads this as a numbered list, whose number a formatter rewrites.",
    hint: "Put a backslash after the number, as in `1\\)`.",
  },
  {
    clue: /\d\.\s/,
    pattern: /^(?![ \t>]*(?:$|\d+\.\s|#+ )).*\n[ \t>]*(?=\d+\.\s)/gm,
    message:
      "Directly under text, a formatter joins a line that starts with a number and a full stop to the line above.",
    hint: "Put a blank line before it, or a backslash after the number, as in `1984\\.`",
  },
  {
    clue: />/,
    pattern: new RegExp(`^[ \\t]*(?=${ANGRY_FACE})`, "gmu"),
    message:
      "This face is shown as typed, but a formatter reads its `>` as the start of a quote, and puts a space after it.",
    hint: "Write `\\>`.",
  },
  {
    clue: /\n(?: {4}| *\t)/,
    pattern:
      /^(?<indent>[ \t]*)(?:[^\s#*+>-].*\n\k<indent>(?: {4}|\t)|[-*+] \S.*\n\k<indent>(?: {6}|\t\t))[ \t]*(?=[-*+] |#+ |>)/gm,
    message:
      "Indented this far under text, Markdown reads this line as more of that text, and a formatter joins them.",
    hint: "Line it up with the text above it.",
  },
  {
    clue: /\*/,
    pattern:
      /^[^*`{\n]*?(?<![^\s>])(?=\*[^\s*][^*\n]*\n(?:(?![ \t]*(?:[-+#]+ |\n))[^*\n]*\n){0,20}(?![ \t]*[-+#]+ )[^*`{\n]*[^\s*\\`{]\*(?!\*))(?!.*\\[ \t]*\n)/gm,
    message:
      "Markup never spans messages, but Markdown pairs this `*` with one on a later line, and a formatter rewrites both.",
    hint: "Close the emphasis on this line, or write `\\*`.",
  },
  {
    clue: /\*/,
    pattern:
      /(?:\{[^{}"\n]*(?:"[^"*\n]*"[^{}"\n]*)*|\(as )"[^"*\n]*(?<![\p{L}\p{N}\\])(?=\*[^\s*"][^"*\n]*\*)/gmu,
    message:
      "In quotes these asterisks are shown, but a formatter reads them as emphasis and writes `_`.",
    hint: "Write `\\*`. For emphasis, put the marks outside the braces.",
  },
  {
    clue: /\]:|\$\$|\|/,
    pattern:
      /^[ \t>]*(?=\[[^[\]\n]+\]:(?: *<[^<>\n]*>| *\S+(?: +['(]|[ \t]*\n[ \t>]*["'(]).*["')]|(?:[ \t]*\n[ \t>]*)?\S+)[ \t]*$|\$\$[^$\n]*$|(?:\| *)?:?-+:? *(?:\| *:?-+:? *)+\|?$)/gm,
    message:
      "This line is shown as typed, but a formatter reads it as a link's definition, a formula or a table, and rewrites it.",
    hint: "Put a backslash before its first character.",
  },
];

const LOOSE_COMMENT: Hazard = {
  clue: /<!--|%%/,
  pattern: /^(?=(?:<!--.*-->|%%.*%%)[ \t]*\n(?:[ \t]*\n)*[ \t]+\S)/gm,
  message:
    "Markdown ends a list at a comment that is not indented, so a formatter would move the lines after it out of the option.",
  hint: "Indent the comment like the line after it.",
};

const TIGHT_COMMENT: Hazard = {
  clue: /%%/,
  pattern:
    /^(?<indent>[ \t]*)(?:(?:>|[-*+] |[ \t]+\S).*\n\k<indent>(?=%%)|(?=%%.*\n[ \t]*(?:[-=]{2}|\d+\. )))/gm,
  message:
    "A formatter takes this comment for text, and joins it to the list, quote or rule that it touches.",
  hint: "Put blank lines around it.",
};

const NUMBERED = /^[ \t>]*(\d{1,9})\.(?=\s)/gm;

const RENUMBERED = {
  message:
    "Markdown reads this line and the numbered one above as a list, which a formatter renumbers.",
  hint: "Put a backslash after the number, as in `1984\\.`",
};

/** For a text without its comments. `from` is where its front matter ends. */
export function findHazards(source: Source, from: number): void {
  for (const hazard of HAZARDS) search(hazard, source, from);
  for (const offset of outOfOrder(source.text.slice(from)))
    warn(RENUMBERED, source, from + offset);
}

export function findLooseComments(source: Source, from: number): void {
  search(LOOSE_COMMENT, source, from);
  search(TIGHT_COMMENT, source, from);
}

function search(hazard: Hazard, source: Source, from: number): void {
  const body = source.text.slice(from);
  if (!hazard.clue.test(body)) return;
  for (const match of body.matchAll(hazard.pattern))
    warn(hazard, source, from + match.index + match[0].length);
}

function warn(
  { message, hint }: Pick<Hazard, "message" | "hint">,
  source: Source,
  offset: number,
): void {
  source.warn(new Mistake("formatter-hazard", message, hint), offset);
}

function outOfOrder(source: string): number[] {
  const numbered = [...source.matchAll(NUMBERED)];
  return numbered
    .filter((match, at) => {
      const previous = numbered[at - 1];
      if (!previous || Number(match[1]) === Number(previous[1]) + 1)
        return false;
      // An unindented line after a blank one has ended the list.
      return !/\n[ \t]*\n\S/.test(source.slice(previous.index, match.index));
    })
    .map(({ index }) => index);
}
