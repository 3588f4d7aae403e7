// Commands and expressions are read without positions. This finds the names in them again, for the symbol table.
import type { Point, Position } from "unist";
import type { SymbolKind } from "../project/symbols.ts";
import { countLineEnds } from "../remark/source.ts";

/** A command's verb, or a link's text, which may read like the name that follows. */
const LEAD = /^(?:`+ *[\p{L}-]+ +(?![-+*/%]?=)|!?\[.*\]\()/u;
/** The word after these verbs is no variable, as in `play duel into duel`. */
const NAMED = /^`+ *(?:play|draw|event|ending) +[\p{L}\p{N}][^\s`]* /u;
const QUOTED = /["“](?:\\.|\{[^{}]*\}|[^"”\\])*["”]|'[^']*'/g;
const IN_A_NAME = /[\p{L}\p{M}\p{N}_$]/u;

const blank = (text: string): string => " ".repeat(text.length);

/** In quotes, only what stands in braces is a variable. */
export const withoutQuoted = (code: string): string =>
  code.replace(QUOTED, (quoted) =>
    quoted.replace(
      /(\{[^{}]*\})|[^{]+/g,
      (part, braces) => braces ?? blank(part),
    ),
  );

export class NameFinder {
  /** The offsets that have been given, so that a name that is used twice is found twice. */
  private taken = new Set<number>();

  /** `text` starts at `from`. The position is empty where the name is only implied, as in `music {mood}`. */
  find(text: string, from: Point, name: string, kind?: SymbolKind): Position {
    const { offset = 0 } = from;
    const code = kind === "variable" ? withoutQuoted(text) : text;
    const lead = (kind === "variable" && NAMED.exec(code)) || LEAD.exec(code);
    let at = code.indexOf(name, lead?.[0].length);
    while (
      name !== "" &&
      at >= 0 &&
      (this.taken.has(offset + at) ||
        code[at - 1] === "." ||
        // A prop is often named as its variable is: `<Clock hour={hour} />`.
        (code[0] === "<" && /^=[{"']/.test(text.slice(at + name.length))) ||
        // In `mio.trust`, it is part of a variable.
        (kind === "character" && code[at + name.length] === ".") ||
        IN_A_NAME.test((code[at - 1] ?? "") + (code[at + name.length] ?? "")))
    )
      at = code.indexOf(name, at + 1);
    if (at < 0) return { start: from, end: from };

    this.taken.add(offset + at);
    const before = text.slice(0, at);
    const lines = countLineEnds(before);
    const line = from.line + lines;
    const column = lines ? at - before.lastIndexOf("\n") : from.column + at;
    return {
      start: { line, column },
      end: { line, column: column + name.length },
    };
  }
}
