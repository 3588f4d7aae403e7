import type { Point, Position } from "unist";

export interface Place {
  /** Relative to the game's folder, with forward slashes: `content/start.md`. */
  file: string;
  /** Both count from 1. A column is a UTF-16 code unit. */
  line: number;
  column: number;
  /** Just past the last character, where that is known. */
  end?: Pick<Point, "line" | "column">;
}

export function placeIn(file: string, { start, end }: Position): Place {
  const { line, column } = start;
  return { file, line, column, end: { line: end.line, column: end.column } };
}

export const topOf = (file: string): Place => ({ file, line: 1, column: 1 });

/** Of an offset in a file's text. */
export function placeAt(file: string, text: string, offset: number): Place {
  const lines = text.slice(0, Math.max(offset, 0)).split("\n");
  return { file, line: lines.length, column: lines.at(-1)!.length + 1 };
}

export interface Explanation {
  /** A short kebab-case name, with an entry in the manual. */
  code: string;
  /** What was found, then what was expected. */
  message: string;
  /** What to do about it, with the corrected text where there is one. */
  hint: string;
}

export interface Diagnostic extends Explanation, Place {
  severity: "error" | "warning";
}

/** A mistake in a writer's input, thrown by code that does not know where it is. The caller adds the place. */
export class Mistake extends Error {
  readonly code: string;
  readonly hint: string;

  constructor(code: string, message: string, hint: string) {
    super(message);
    this.code = code;
    this.hint = hint;
  }

  /** With only a file, it stands at the top. */
  at(
    { file, line = 1, column = 1, end }: Partial<Place> & { file: string },
    severity: Diagnostic["severity"] = "error",
  ): Diagnostic {
    const { code, message, hint } = this;
    return {
      code,
      severity,
      file,
      line,
      column,
      ...(end && { end }),
      message,
      hint,
    };
  }
}

/** Does some work. A mistake that it throws is added to the diagnostics, at this place. */
export function attempt<T>(
  diagnostics: Diagnostic[],
  place: Place,
  work: () => T,
): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    diagnostics.push(error.at(place));
  }
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === "error");
}

export function byPlace(a: Place, b: Place): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return a.line - b.line || a.column - b.column;
}
