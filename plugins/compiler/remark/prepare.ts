// What is taken out of a file before remark reads it. Every line keeps its number.
import { Mistake } from "../diagnostics/diagnostic.ts";
import { countLineEnds, spotFinder, type Report } from "./spot.ts";

export const MAX_NESTING = 100;

export interface Prepared {
  frontMatter?: string;
  body: string;
}

export function prepare(
  source: string,
  isMdx: boolean,
  report: Report,
): Prepared {
  const { frontMatter, body } = splitFrontMatter(source, report);
  const visible = body.replace(UNSEEN, "");
  const text = plainSpaces(stripComments(visible, isMdx, report), report);
  const deep = text.search(TOO_DEEP);
  if (deep < 0) return { frontMatter, body: text };
  report(tooDeep(), spotFinder(text)(deep));
  return { frontMatter, body: "" };
}

/** Left by an editor or by joining files, these would hide the Markdown after them, or make a message of a blank line. */
const UNSEEN =
  /[\u061c\u200b\u200e\u200f\ufeff](?<=^[ \t]*.)(?=[ \t]*(?:$|[`>[]|[-*+] |#+ |!\[))/gm;

/** Far past the limit, the parser itself would be slow. The compiler holds a story to the limit exactly. */
const TOO_DEEP = new RegExp(
  `^(?:(?:[ \\t]*(?:>|[-*+][ \\t])){${MAX_NESTING + 1}}|(?: {${4 * MAX_NESTING + 4}}|\\t{${MAX_NESTING + 1}})[ \\t]*[-*+>])`,
  "m",
);

export function tooDeep(): Mistake {
  return new Mistake(
    "too-deep",
    `Lists, quotes, blocks or markup are nested more than ${MAX_NESTING} deep.`,
    "Move the inner part to a section of its own, and link to it.",
  );
}

const blanked = (text: string): string => "\n".repeat(countLineEnds(text));

function splitFrontMatter(source: string, report: Report): Prepared {
  if (!/^---[^\S\n]*(\n|$)/.test(source)) return { body: source };
  const [whole, frontMatter] =
    /^---[^\S\n]*\n(|[^]*?\n)---[^\S\n]*(?=\n|$)/.exec(source) ?? [];
  if (whole !== undefined)
    return { frontMatter, body: blanked(whole) + source.slice(whole.length) };

  const mistake = new Mistake(
    "bad-front-matter",
    "`---` on the first line opens front matter, and nothing closes it.",
    "Close it with a second `---`, or remove the line.",
  );
  report(mistake, { line: 1, column: 1 });
  return { body: source };
}

// Escapes and code spans are matched too, so that a comment cannot open inside one.
const COMMENT = /\\.|`[^`\n]+`|(<!--)(?:-?>|[^]*?(-->|$))[ \t]*/g;
const MDX_COMMENT = /\\.|`[^`\n]+`|(\{\s*\/\*)[^]*?(\*\/\s*\}|$)[ \t]*/g;

function stripComments(source: string, isMdx: boolean, report: Report): string {
  const strip = (text: string, pattern: RegExp): string =>
    text.replace(pattern, (match, open, close, offset: number) => {
      if (open === undefined) return match;
      if (close === "") report(unclosed(open), spotFinder(text)(offset));
      const joinsWords = /\S/.test(text[offset - 1] ?? "") && /\s$/.test(match);
      const lines = blanked(match);
      if (!lines) return joinsWords ? " " : "";
      // What follows the comment stays in the option or the quote in which it began.
      const before = text.slice(text.lastIndexOf("\n", offset) + 1, offset);
      const [margin] = /^(?:[ \t>]|[-*+](?=[ \t]))*/.exec(before)!;
      return lines + margin.replace(/[-*+]/g, " ");
    });
  const text = source.includes("<!--") ? strip(source, COMMENT) : source;
  return isMdx ? strip(text, MDX_COMMENT) : text;
}

function unclosed(open: string): Mistake {
  return new Mistake(
    "unclosed-comment",
    "This comment is never closed, so it would hide the rest of the file.",
    `Close it, or write \`\\${open}\` to show it.`,
  );
}

/** A no-break space looks like the space of an indent, a heading or a quote, and is read as one. So is a full-width one after a `#`. */
function plainSpaces(text: string, report: Report): string {
  if (![..."\u00a0\u202f\u3000"].some((it) => text.includes(it))) return text;
  const spotAt = spotFinder(text);
  const start = /^[ \t>\u00a0\u202f]*(?:([-*+]|#{1,6})[\u00a0\u202f\u3000])?/gm;
  return text.replace(start, (match, marker = "#", offset: number) => {
    if (marker[0] !== "#") {
      const mistake = new Mistake(
        "no-break-space",
        `A no-break or full-width space follows this \`${marker}\`, so the line could be an option or a message.`,
        `Type an ordinary space for an option, or write \`\\${marker}\` for a message.`,
      );
      report(mistake, spotAt(offset + match.length - 1));
    }
    return match.replace(/[\u00a0\u202f\u3000]/g, " ");
  });
}
