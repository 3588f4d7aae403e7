// Renames and fixes work on `normalText`. This carries a change over to the file as it is, with its own line ends.
import { readFileSync } from "node:fs";
import { diffArrays } from "diff";
import type { TextEdit } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { isFile } from "../../compiler/project/own-files.ts";
import { normalText } from "../../compiler/project/read-text.ts";
import { MOST_CHANGES } from "./lines.ts";

const LINE = /[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g;
const TOKEN = /\r\n|[\p{L}\p{M}\p{N}_]+|./gsu;

const documentOf = (typed: string): TextDocument =>
  TextDocument.create("", "", 0, typed);

/** As an editor would hold it, which is without a byte-order mark. */
export const typedIn = (file: string): string | undefined =>
  isFile(file) ? new TextDecoder().decode(readFileSync(file)) : undefined;

/** Each is a number of lines that stay, a number that go, and what comes in their place. */
type Hunk = [kept: number, removed: number, added: string];

function hunksBetween(before: string[], after: string[]): Hunk[] {
  if (before.length === after.length)
    return after.map((line, at) =>
      line === before[at] ? [1, 0, ""] : [0, 1, line],
    );
  const changes = diffArrays(before, after, { maxEditLength: MOST_CHANGES });
  if (!changes) return [[0, before.length, after.join("")]];
  const hunks: Hunk[] = [[0, 0, ""]];
  for (const { added, removed, count, value } of changes) {
    if (added) hunks.at(-1)![2] += value.join("");
    else if (removed) hunks.at(-1)![1] += count;
    else hunks.push([count, 0, ""]);
  }
  return hunks;
}

/** The lengths of the words that both start with, and of those that both end with. */
function commonEnds(old: string, now: string): [start: number, end: number] {
  const [a, b] = [old.match(TOKEN) ?? [], now.match(TOKEN) ?? []] as string[][];
  let [start, end] = [0, 0];
  let first = 0;
  for (; first < a!.length && a![first] === b![first]; first++)
    start += a![first]!.length;
  while (Math.min(a!.length, b!.length) > first && a!.at(-1) === b!.pop())
    end += a!.pop()!.length;
  return [start, end];
}

export function editsBetween(typed: string, text: string): TextEdit[] {
  const lines: string[] = typed.match(LINE) ?? [];
  const lineEnd = typed.includes("\r\n") ? "\r\n" : "\n";
  const document = documentOf(typed);
  const edits: TextEdit[] = [];
  let [line, offset] = [0, 0];
  const take = (count: number): string =>
    lines.slice(line, (line += count)).join("");
  const hunks = hunksBetween(lines.map(normalText), text.match(LINE) ?? []);
  for (const [kept, removed, added] of hunks) {
    offset += take(kept).length;
    const [old, now] = [take(removed), added.replaceAll("\n", lineEnd)];
    if (old !== now) {
      const [start, end] = commonEnds(old, now);
      edits.push({
        range: {
          start: document.positionAt(offset + start),
          end: document.positionAt(offset + old.length - end),
        },
        newText: now.slice(start, now.length - end),
      });
    }
    offset += old.length;
  }
  return edits;
}

/** What a file should hold for the compiler to read `text` in it. */
export function fileWith(file: string, text: string): string {
  const typed = typedIn(file) ?? "";
  const mark = typed && readFileSync(file, "utf8") !== typed ? "\ufeff" : "";
  const edits = editsBetween(typed, text);
  return mark + TextDocument.applyEdits(documentOf(typed), edits);
}
