// A long game has thousands of marks, nearly all of them a `once` that will never change again. They are written
// down once, a page at a time, and every later save holds the same pages. So a save costs only what is new.
//
// A page is `file//marks//file//marks`; no path has two slashes in a row. A mark is four digits of fingerprint and then
// an id, or `#`, a section's name and a space. Each counts 1, unless the snapshot says otherwise.
import { withCount, type Tally } from "../../story/tally.ts";

export interface Origin {
  file: string;
  fingerprint: string;
}

export const MARKS_PER_PAGE = 32;
const MARK = /\w{4}(?:\w{8}|#[^ ]* )/g;

export function writePage(origins: Iterable<[string, Origin]>): string {
  const runs: [file: string, marks: string[]][] = [];
  for (const [name, { file, fingerprint }] of origins) {
    if (runs.at(-1)?.[0] !== file) runs.push([file, []]);
    const local = name.startsWith(`${file}#`)
      ? `${name.slice(file.length)} `
      : name;
    runs.at(-1)![1].push(fingerprint + local);
  }
  return runs.map(([file, marks]) => `${file}//${marks.join("")}`).join("//");
}

export function readPage(page: string): [string, Origin][] {
  const origins: [string, Origin][] = [];
  const parts = page.split("//");
  for (let at = 1; at < parts.length; at += 2) {
    const file = parts[at - 1]!;
    for (const mark of parts[at]!.match(MARK) ?? []) {
      const name = mark[4] === "#" ? file + mark.slice(4, -1) : mark.slice(4);
      origins.push([name, { file, fingerprint: mark.slice(0, 4) }]);
    }
  }
  return origins;
}

let last: { pages: readonly string[]; tally: Tally } = { pages: [], tally: {} };

/** The saves of one playthrough start with the same pages, so it reads only those that differ from the last time. */
export function tallyOfPages(pages: readonly string[]): Tally {
  let shared = 0;
  while (shared < pages.length && pages[shared] === last.pages[shared])
    shared++;
  if (shared === 0) last = { pages: [], tally: {} };

  let { tally } = last;
  const set = (list: readonly string[], count: number): void => {
    for (const page of list.slice(shared))
      for (const [name] of readPage(page))
        tally = withCount(tally, name, count, last.tally);
  };
  set(last.pages, 0);
  set(pages, 1);
  last = { pages, tally };
  return tally;
}
