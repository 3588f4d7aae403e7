// What the import left out or changed, by source line.
import type { Statement } from "./read/lexer.ts";

/** Thrown where a statement has no counterpart. Its message says what the statement is. */
export class Unconvertible extends Error {}

export function tolerating<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unconvertible) return undefined;
    throw error;
  }
}

interface Finding {
  statement: Pick<Statement, "file" | "line" | "head">;
  what: string;
  /** The whole of it, when it has no scene to stay in. */
  source?: string;
}

/** The sizes of the report's sections. */
export interface Counts {
  leftOut: number;
  changed: number;
  outside: number;
}

export class Report {
  private leftOut = new Map<string, Finding>();
  private changed = new Map<string, Finding>();

  get counts(): Counts {
    const all = [...this.leftOut.values()];
    const outside = all.filter(({ source }) => source).length;
    return {
      leftOut: all.length - outside,
      changed: this.changed.size,
      outside,
    };
  }

  leave(statement: Finding["statement"], what: string, source?: string): void {
    this.leftOut.set(`${statement.file}:${statement.line}:${what}`, {
      statement,
      what,
      source,
    });
  }

  change(statement: Finding["statement"], what: string): void {
    this.changed.set(`${statement.file}:${statement.line}:${what}`, {
      statement,
      what,
    });
  }

  toMarkdown(): string {
    const all = [...this.leftOut.values()];
    return [
      "# What the import could not convert",
      "Places are lines of the Ren'Py game.",
      ...section(
        "Left as comments in the story",
        all.filter(({ source }) => !source),
      ),
      ...section("Converted with a difference", [...this.changed.values()]),
      ...section(
        "Outside the story",
        all.filter(({ source }) => source),
      ),
    ]
      .join("\n\n")
      .concat("\n");
  }
}

function section(title: string, findings: Finding[]): string[] {
  if (findings.length === 0) return [];
  findings.sort(
    ({ statement: a }, { statement: b }) =>
      a.file.localeCompare(b.file) || a.line - b.line,
  );
  const entries = findings.map(
    ({ statement: { file, line, head }, what, source }) => {
      const place = `- ${codeSpan(`${file}:${line}`)} ${what.replace(/[\\`*_[<]/g, "\\$&")}`;
      if (!source?.includes("\n"))
        return head ? `${place}: ${codeSpan(head)}` : place;
      const fence = backticks(source, 3);
      return `${place}\n\n${[`${fence}renpy`, source, fence].join("\n").replace(/^(?=.)/gm, "  ")}\n`;
    },
  );
  return [`## ${title}`, entries.join("\n")];
}

function backticks(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(
    runs.reduce((most, run) => Math.max(most, run.length + 1), least),
  );
}

function codeSpan(text: string): string {
  const ticks = backticks(text, 1);
  const pad = text.includes("`") ? " " : "";
  return ticks + pad + text.replace(/\s+/g, " ") + pad + ticks;
}
