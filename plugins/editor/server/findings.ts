import type { Diagnostic } from "../../compiler/diagnostics/diagnostic.ts";
import { groupBy } from "../../../src/story/maps.ts";
import { followLines } from "../text/lines.ts";

export const keyOf = ({ code, line, column, message }: Diagnostic): string =>
  `${code} ${line}:${column} ${message}`;

/** Diagnostics of an earlier text. Each stays with its line while the writer types, until that line itself changes. */
export class Findings {
  readonly byFile: Map<string, Diagnostic[]>;
  /** By file, for those that are open. */
  readonly texts: Map<string, string>;

  constructor(
    diagnostics: Diagnostic[] = [],
    texts = new Map<string, string>(),
  ) {
    this.byFile = groupBy(diagnostics, ({ file }) => file);
    this.texts = texts;
  }

  /** `text` is the file's now, if it is open. */
  in(file: string, text?: string): Diagnostic[] {
    const all = this.byFile.get(file) ?? [];
    const before = this.texts.get(file);
    if (all.length === 0 || text === undefined || before === undefined)
      return all;
    const follow = followLines(before, text);
    return all.flatMap(({ end, ...it }) => {
      const [line, last] = [follow(it.line), end && follow(end.line)];
      return line
        ? { ...it, line, ...(last && { end: { ...end!, line: last } }) }
        : [];
    });
  }
}
