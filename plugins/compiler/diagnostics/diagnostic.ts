export interface Place {
  /** Relative to the game's folder, with forward slashes: `content/start.md`. */
  file: string;
  /** Both count from 1. */
  line: number;
  column: number;
}

export interface Diagnostic extends Place {
  /** A short kebab-case name, with an entry in the manual. */
  code: string;
  severity: "error" | "warning";
  /** What was found, then what was expected. */
  message: string;
  /** What to do about it, with the corrected text where there is one. */
  hint: string;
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

  at(place: Place, severity: Diagnostic["severity"] = "error"): Diagnostic {
    const { file, line, column } = place;
    return {
      code: this.code,
      severity,
      file,
      line,
      column,
      message: this.message,
      hint: this.hint,
    };
  }
}

/** Does some work. A mistake that it throws is added to the diagnostics, at this place. */
export function attempt(
  diagnostics: Diagnostic[],
  place: Place,
  work: () => unknown,
): void {
  try {
    work();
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
