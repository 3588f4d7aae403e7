// Splits the code of a command.
import { Mistake } from "../diagnostics/diagnostic.ts";
import { ASSIGNMENT, straighten } from "./expressions/syntax.ts";

export interface Word {
  kind: "bare" | "quoted" | "braces";
  /** Without its quotes or braces. Escapes are still in it. */
  text: string;
  start: number;
}

export interface Code {
  /** The first word; `=` for an assignment. */
  verb: string;
  rest: string;
  whole: string;
}

export function readCode(written: string): Code {
  const whole = straighten(written.replaceAll("\n", " ")).trim();
  if (ASSIGNMENT.test(whole)) return { verb: "=", rest: whole, whole };
  const verb = /^(?:else +if\b|[\p{L}\p{M}\p{N}_$.-]*)/u.exec(whole)![0];
  const rest = whole.slice(verb.length).trim();
  return { verb: verb.replace(/ +/, " "), rest, whole };
}

const WORD =
  /"((?:\\.|\{[^{}]*\}|[^"\\])*)"|'((?:\\.|[^'\\])*)'|\{([^{}]*)\}|[^\s"]+|"/g;

export function splitWords(code: string): Word[] {
  return [...code.matchAll(WORD)].map((match): Word => {
    const [whole, double, single, braces] = match;
    const start = match.index;
    if (whole === '"') {
      throw new Mistake(
        "bad-command",
        "A quote is opened and never closed.",
        'Close it with ". Inside quotes, write `\\"`.',
      );
    }
    if (braces !== undefined) return { kind: "braces", text: braces, start };
    const quoted = double ?? single;
    return quoted === undefined
      ? { kind: "bare", text: whole, start }
      : { kind: "quoted", text: quoted, start };
  });
}

/** Splits at the commas that are outside quotes and brackets. */
export function splitList(code: string): string[] {
  const items = [""];
  let depth = 0;
  for (const [part] of code.matchAll(/"(?:\\.|[^"\\])*"|'[^']*'|./gs)) {
    if (part === "(" || part === "[") depth++;
    if (part === ")" || part === "]") depth--;
    if (part === "," && depth === 0) items.push("");
    else items[items.length - 1] += part;
  }
  return items;
}
