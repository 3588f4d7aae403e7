import { readFileSync } from "node:fs";
import path from "node:path";
import { styleText } from "node:util";
import { codeFrameColumns } from "@babel/code-frame";
import { groupBy, memoise } from "../../../src/story/maps.ts";
import type { Diagnostic } from "./diagnostic.ts";

/** A frame shows this many characters of a line, around the column. */
const FRAME_WIDTH = 160;

/** Control characters in a writer's or player's text would be commands to the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

function frameOf({ line, column, end }: Diagnostic, source: string[]): string {
  const first = Math.max(line - 3, 0);
  const cut = Math.max(column - FRAME_WIDTH / 2, 0);
  const lines = source.slice(first, line + 1);
  if (lines.length === 0) return "";

  const excerpt = printable(
    lines.map((text) => text.slice(cut, cut + FRAME_WIDTH)).join("\n"),
  );
  const start = { line, column: column - cut };
  const length = end?.line === line ? end.column - column : 0;
  const last = {
    line,
    column: start.column + Math.min(length, FRAME_WIDTH / 2),
  };
  const options = { linesAbove: 2, linesBelow: 1, startLine: first + 1 };
  return codeFrameColumns(excerpt, { start, end: last }, options);
}

/** Pictures, and files that are missing, have no frame. */
function readLines(file: string): string[] {
  if (!/\.(mdx?|ya?ml|po|ids|[cm]?[jt]sx?|rpy)$/i.test(file)) return [];
  try {
    return new TextDecoder().decode(readFileSync(file)).split(/\r\n|\r|\n/);
  } catch {
    return [];
  }
}

/** From this many on, warnings with the same code and hint are shown as one. */
const REPEATS = 3;
const MOST_LISTED = 12;

/** Each group stands where its first does. */
function groupRepeats(diagnostics: readonly Diagnostic[]): Diagnostic[][] {
  const keyOf = (it: Diagnostic): unknown =>
    it.severity === "error" ? it : `${it.code} ${it.hint}`;
  const groups = groupBy(diagnostics, keyOf);
  return diagnostics.flatMap((it) => {
    const group = groups.get(keyOf(it))!;
    if (it.severity === "error" || group.length < REPEATS) return [[it]];
    return group[0] === it ? [group] : [];
  });
}

function listRepeats(first: Diagnostic, others: Diagnostic[]): string[] {
  const lines = others.slice(0, MOST_LISTED).map((it) => {
    const said = it.message === first.message ? "" : `: ${it.message}`;
    return printable(`  also ${it.file}:${it.line}:${it.column}${said}`);
  });
  const more = others.length - lines.length;
  return more > 0
    ? [...lines, `  and ${more} more, which \`check --json\` lists`]
    : lines;
}

/** Every diagnostic with its place, code frame and hint, then a count. `dir` is the game's folder. */
export function formatDiagnostics(
  diagnostics: readonly Diagnostic[],
  dir: string,
  colour = false,
): string {
  const paint = (
    style: Parameters<typeof styleText>[0],
    text: string,
  ): string => (colour ? styleText(style, text) : text);
  const linesOf = memoise((file: string) => readLines(path.join(dir, file)));
  const entries = groupRepeats(diagnostics).map(([first, ...others]) => {
    const diagnostic = first!;
    const { file, line, column, severity, code, message, hint } = diagnostic;
    const label = paint(
      severity === "error" ? "red" : "yellow",
      `${severity} ${code}`,
    );
    const heading = `${paint("bold", printable(`${file}:${line}:${column}`))} ${label}: ${printable(message)}`;
    return [
      heading,
      frameOf(diagnostic, linesOf(file)),
      paint("cyan", `  hint: ${printable(hint)}`),
      ...listRepeats(diagnostic, others),
    ]
      .filter(Boolean)
      .join("\n");
  });
  const count = (severity: string): string => {
    const total = diagnostics.filter((it) => it.severity === severity).length;
    return `${total} ${severity}${total === 1 ? "" : "s"}`;
  };
  return [...entries, `${count("error")}, ${count("warning")}`].join("\n\n");
}

/** Writes to standard error, unless there is nothing to say. */
export function printDiagnostics(
  diagnostics: readonly Diagnostic[],
  dir: string,
): void {
  if (diagnostics.length > 0)
    console.error(formatDiagnostics(diagnostics, dir, process.stderr.isTTY));
}
