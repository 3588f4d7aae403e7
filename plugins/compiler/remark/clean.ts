// What is taken out of a file before remark reads it. In CommonMark a comment would end a list, or part a message.
import { Mistake } from "../diagnostics/diagnostic.ts";
import { CONFLICT, mergeConflict } from "../diagnostics/merge-conflict.ts";
import { findLooseComments } from "./hazards.ts";
import { countLineEnds, type Source } from "./source.ts";

export const MAX_NESTING = 100;
/** Emphasis and brackets take quadratic time to pair. */
const MAX_MARKS = 2000;
const LONG_MESSAGE = /^(?=[^\n]{2000}|[^\n]*\\\n)(?:[^\n]*\\\n)*[^\n]*/gm;

/** Left by an editor or by joining files, these would hide the Markdown after them, or make a message of a blank line. */
const UNSEEN =
  /[\u061c\u200b\u200e\u200f\ufeff](?<=^[ \t]*.)(?=[ \t]*(?:$|[`>[]|[-*+] |#+ |!\[))/gm;

/** Far past the limit, the parser itself would be slow. The compiler holds a story to the limit exactly. */
const TOO_DEEP = new RegExp(
  `^(?:(?:[ \\t]*(?:>|[-*+][ \\t])){${MAX_NESTING + 1}}|(?: {${4 * MAX_NESTING + 4}}|\\t{${MAX_NESTING + 1}})[ \\t]*[-*+>])`,
  "m",
);

/** Gives the offset at which the front matter ends. That is left as it is. */
export function clean(source: Source, isMdx: boolean): number {
  source.replace(/^\ufeff|\r\n?/g, ([it]) => (it[0] === "\r" ? "\n" : ""));
  const body = skipFrontMatter(source);
  source.replace(CONFLICT, (match) => dropConflictLine(source, match), body);
  source.replace(UNSEEN, () => "", body);
  findLooseComments(source, body);
  if (/<!--|%%/.test(source.text)) removeComments(source, COMMENT, body);
  if (isMdx) removeComments(source, MDX_COMMENT, body);
  plainSpaces(source, body);
  // Unseen spaces would keep a backslash from joining two lines.
  source.replace(/(?<=\\)[ \t]+$/gm, () => "", body);
  source.replace(LONG_MESSAGE, (match) => withFewMarks(source, match), body);

  const deep = source.text.slice(body).search(TOO_DEEP);
  if (deep >= 0) {
    source.report(tooDeep(), body + deep);
    source.replace(/[^]+/g, () => "", body);
  }
  return body;
}

/** A marker would be read as a tag or a quote, with mistakes of its own. */
function dropConflictLine(source: Source, { index }: RegExpExecArray): string {
  source.report(mergeConflict(), index);
  return "";
}

export function tooDeep(): Mistake {
  return new Mistake(
    "too-deep",
    `Lists, quotes, blocks or markup are nested more than ${MAX_NESTING} deep.`,
    "Move the inner part to a section of its own, and link to it.",
  );
}

function withFewMarks(
  source: Source,
  { 0: text, index }: RegExpExecArray,
): string {
  if (text.replace(/[^*_`[{<\\]+/g, "").length <= MAX_MARKS) return text;
  const message = `The message has more than ${MAX_MARKS} marks of Markdown.`;
  source.report(new Mistake("too-deep", message, "Split the message."), index);
  return "";
}

function skipFrontMatter(source: Source): number {
  if (!/^---[^\S\n]*(\n|$)/.test(source.text)) return 0;
  const [whole] =
    /^---[^\S\n]*\n(?:|[^]*?\n)---[^\S\n]*(?=\n|$)/.exec(source.text) ?? [];
  if (whole !== undefined) return whole.length;

  const mistake = new Mistake(
    "bad-front-matter",
    "`---` on the first line opens front matter, and nothing closes it.",
    "Close it with a second `---`, or remove the line.",
  );
  source.report(mistake, 0);
  return 0;
}

// Escapes and code spans are matched too, so that a comment cannot open inside one.
// Obsidian's `%%` opens none in a number, a word or a curse.
const COMMENT =
  /\\.|`[^`\n]+`|(?=(<!--|%%))(?:<!--(?:-?>|[^]*?(-->|$))|(?<![\p{L}\p{N}%@#$&^])%%(?![%@#$&^])[^]*?(%%|$))[ \t]*/gu;
const MDX_COMMENT = /\\.|`[^`\n]+`|(\{\s*\/\*)[^]*?(\*\/\s*\}|$)[ \t]*/g;

function removeComments(source: Source, pattern: RegExp, from: number): void {
  const remove = (match: RegExpExecArray): string => {
    const { 0: whole, 1: open, index } = match;
    if (match.includes("")) source.report(unclosed(open!), index);
    return open ? inPlaceOf(whole, index, source.text) : whole;
  };
  source.replace(pattern, remove, from);
}

/** For a part of one message. */
export function withoutComments(written: string, isMdx: boolean): string {
  for (const pattern of isMdx ? [COMMENT, MDX_COMMENT] : [COMMENT])
    written = written.replace(pattern, (whole, open, ...rest) =>
      open ? inPlaceOf(whole, rest.at(-2), written) : whole,
    );
  return written;
}

function inPlaceOf(whole: string, index: number, input: string): string {
  const lines = "\n".repeat(countLineEnds(whole));
  const joinsWords = /\S/.test(input[index - 1] ?? "") && /\s$/.test(whole);
  if (!lines) return joinsWords ? " " : "";
  // What follows the comment stays in the option or the quote in which it began.
  const before = input.slice(input.lastIndexOf("\n", index) + 1, index);
  const [margin] = /^(?:[ \t>]|[-*+](?=[ \t]))*/.exec(before)!;
  return lines + margin.replace(/[-*+]/g, " ");
}

function unclosed(open: string): Mistake {
  return new Mistake(
    "unclosed-comment",
    "This comment is never closed, so it would hide the rest of the file.",
    `Close it, or write \`\\${open}\` to show it.`,
  );
}

/** A no-break space looks like the space of an indent, a heading or a quote, and is read as one. So is a full-width one after a `#`. */
function plainSpaces(source: Source, from: number): void {
  if (!/[\u00a0\u202f\u3000]/.test(source.text)) return;
  const start = /^[ \t>\u00a0\u202f]*(?:([-*+]|#{1,6})[\u00a0\u202f\u3000])?/gm;
  const plain = ({ 0: whole, 1: marker, index }: RegExpExecArray): string => {
    if (marker && marker[0] !== "#") {
      const mistake = new Mistake(
        "no-break-space",
        `A no-break or full-width space follows this \`${marker}\`, so the line could be an option or a message.`,
        `Type an ordinary space for an option, or write \`\\${marker}\` for a message.`,
      );
      source.report(mistake, index + whole.length - 1, index + whole.length);
    }
    return whole.replace(/[\u00a0\u202f\u3000]/g, " ");
  };
  source.replace(start, plain, from);
}
