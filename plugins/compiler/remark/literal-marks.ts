// The marks in a face such as ^_^, or in a word such as sh*t, are no markup. They are hidden from remark as other
// characters, and put back into its tree.
import { Mistake } from "../diagnostics/diagnostic.ts";
import type { Source } from "./source.ts";

const MARKS = "*_>\\";
/** Unicode keeps these for a program's own use. */
const STAND_INS = "\ufdd1\ufdd2\ufdd3\ufdd4";

const hide = (text: string): string =>
  text.replace(/[*_>\\]/g, (mark) => STAND_INS[MARKS.indexOf(mark)]!);

/** At the start of a line, Markdown would take it for a quote. */
export const ANGRY_FACE = String.raw`>(?:[_.wo/~^3ω-]{0,3}<|[_.]>|[:;=]-?[()DP3O/|c])(?![\p{L}\p{N}])`;
const EYE = String.raw`(?:(?![\x60$])[\p{S};@•·・])`;
const FACE = new RegExp(
  [
    String.raw`(?=${ANGRY_FACE})(?<=^[ \t>*+-]{0,400})>_*`,
    String.raw`(?<!\\)(?:(?<eye>${EYE})_+\k<eye>|>_+<)`,
    String.raw`(?<![\p{L}\p{N}.*_\\-])(?:${EYE}_+${EYE}|-_+-|\._+\.|'_+'|\*[_^.~-]\*(?![\p{L}*_]))`,
    String.raw`¯\\_\(.{1,4}\)_/¯|(?<!\\)\\(?=\([^()\n]{1,12}\)/)`,
    // A short bracket with a symbol, and no word, in it.
    String.raw`(?<=[(（])(?=[^()（）\n]{0,12}(?:${EYE}|[´｀゜]))(?:(?!\p{L}\p{L})[^()（）{\x60\\\n]){1,12}(?=[)）])`,
  ].join("|"),
  "gu",
);

/** Gives whether it hid any. */
export function hideLiteralMarks(source: Source, from: number): boolean {
  const before = source.text;
  const hideAll = ({ 0: line, index }: RegExpExecArray): string => {
    const hideFace = (face: string, _eye: string, at: number): string => {
      if (/\*.*\*/.test(face))
        source.warn(starryFace(), index + at, index + at + face.length);
      return hide(face);
    };
    return hideStars(line.replace(FACE, hideFace));
  };
  source.replace(/^[^*_>\\\n]*[*_>\\][^\n]*/gm, hideAll, from);
  return source.text !== before;
}

function starryFace(): Mistake {
  return new Mistake(
    "formatter-hazard",
    "This face is shown as typed, but a formatter reads its stars as emphasis, and writes `_`.",
    "Write each as `\\*`.",
  );
}

export function restoreMarks(node: object): void {
  for (const [key, value] of Object.entries(node)) {
    if (typeof value === "object" && value) restoreMarks(value);
    if (typeof value !== "string") continue;
    const mark = (it: string): string => MARKS[STAND_INS.indexOf(it)]!;
    Object.assign(node, { [key]: value.replace(/[\ufdd1-\ufdd4]/g, mark) });
  }
}

/** Scripts without letter case have no spaces either, so there a star between letters is ordinary emphasis. */
const LETTER = String.raw`[\p{Lu}\p{Ll}\p{N}]`;
const MAY_BE_STARRED = new RegExp(
  `\\*(?<=${LETTER}\\*)(?:\\**${LETTER}|\\*)|\\*{4}`,
  "u",
);
const STARS = new RegExp(
  [
    String.raw`\\.|\x60[^\x60]*\x60|\{[^{}]*\}`,
    // Stars stand in for vowels, so with one between them they are emphasis: `un*believ*able`, but `b*st*rd`.
    String.raw`(?<!\*)(?<pair>\*{1,3})(?![b-df-hj-np-tv-xz\d]+\*)\p{L}+\k<pair>(?!\*)`,
    String.raw`(?<=(?<before>${LETTER})?)(?<stars>\*+)(?=(?<after>${LETTER})|(?<end>\s|$)|)`,
  ].join("|"),
  "gu",
);

function hideStars(line: string): string {
  if (!MAY_BE_STARRED.test(line)) return line;
  const inWords = new Map<number, number>();
  const literal = new Set<number>();
  /** The stars that open emphasis and are not closed, and those that close what was not opened. */
  let [opened, closed] = [0, 0];
  for (const { index, groups } of line.matchAll(STARS)) {
    const { before, stars = "", after, end } = groups!;
    const isAfterSpace = /\s/.test(line[index - 1] ?? " ");
    const opens = isAfterSpace || after !== undefined || (!before && !opened);
    if (!stars || (isAfterSpace && end !== undefined)) continue;
    if (before && after) inWords.set(index, stars.length);
    else if (stars.length > 3 && (opens || stars.length > opened))
      literal.add(index);
    else if (opens) opened += stars.length;
    else if (stars.length <= opened) opened -= stars.length;
    else if ([...inWords.values()].includes(stars.length))
      closed = stars.length;
    else if (before) literal.add(index);
  }
  for (const [index, length] of inWords)
    if (length > opened && length !== closed) literal.add(index);
  return line.replace(/\*+/g, (stars, at) =>
    literal.has(at) ? hide(stars) : stars,
  );
}
