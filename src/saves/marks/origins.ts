// Where the marks of a playthrough come from: a used `once`, the place in a `cycle`, a section's visits.
//
// A long game has thousands, nearly all of them a `once` that will never change again. They are written down once,
// a page at a time, and every later save holds the same pages. So a save costs only what is new.
//
// A page is `file//marks//file//marks`; no path has two slashes in a row. A mark is four digits of fingerprint and then
// an id, or `#`, a section's name and a space. Each counts 1, unless the snapshot says otherwise.
import { groupBy } from "../../story/maps.ts";
import type { Scene } from "../../story/program.ts";
import { countIn, withCount, type Tally } from "../../story/tally.ts";
import type { Body } from "../format.ts";
import {
  excerptOf,
  fingerprintOf,
  idOf,
  landmark,
  shortDigest,
  textPart,
} from "../places/fingerprints.ts";
import { following, neighbours, type Ops } from "../places/order.ts";

export type Origin = { file: string; fingerprint: string };

const MARKS_PER_PAGE = 32;
const MARK = /\w{4}(?:\w{8}|#[^ ]* )/g;
/** Sections are counted apart, so that a run of `once` lines cannot crowd out the hub that they hang on. */
const HINTS_KEPT = { sections: 50, others: 100 };

export const isSectionMark = (name: string): boolean => name.includes("#");

/** The name of the mark that this op would leave. */
export function markAt({ file, ops }: Scene, index: number): string {
  const op = ops[index]!;
  return op.op === "section" ? `${file}#${op.name}` : idOf(ops, index);
}

/** Of the op and the next. A heading's own words are left out, since they are what a renaming changes. */
export function markFingerprint(ops: Ops, index: number): string {
  const first = ops[index]!.op === "section" ? index + 1 : index;
  const parts = [first, following(ops, first)].map(
    (at) => ops[at] && fingerprintOf(ops, at),
  );
  return shortDigest(ops[index]!.op + parts.join());
}

/** What it can still be known by after an edit: its first words, or what a section's first ops say. */
export function hintAt(ops: Ops, index: number, reach = 8): string {
  if (ops[index]!.op !== "section") return excerptOf(ops, index).slice(0, 40);
  const body = neighbours(ops, index, following, reach);
  const marks = body.map((at) => textPart(landmark(ops, at)));
  const end = marks.findIndex(([kind]) => kind === "S" || kind === "e");
  return marks.slice(0, end < 0 ? reach : end).join(" ");
}

export function writePage(origins: Iterable<[string, Origin]>): string {
  let [page, last] = ["", ""];
  for (const [name, { file, fingerprint }] of origins) {
    if (file !== last) page += `//${(last = file)}//`;
    const local = isSectionMark(name) ? `${name.slice(file.length)} ` : name;
    page += fingerprint + local;
  }
  return page.slice(2);
}

export function readPage(page: string): [string, Origin][] {
  const runs = [...page.matchAll(/(.+?)\/\/(.*?)(?:\/\/|$)/gy)];
  return runs.flatMap(([, file = "", marks = ""]) =>
    (marks.match(MARK) ?? []).map((mark): [string, Origin] => [
      mark[4] === "#" ? file + mark.slice(4, -1) : mark.slice(4),
      { file, fingerprint: mark.slice(0, 4) },
    ]),
  );
}

export class Origins {
  /** The marks that are on its pages. */
  paged: Tally = {};
  private pages: readonly string[] = [];
  /** Of the latest marks, oldest first. */
  hints: Map<string, string>;
  private waiting: Map<string, Origin>;

  constructor({ pages = [], lastPage = "", hints = [] }: Partial<Body> = {}) {
    this.add(pages);
    this.waiting = new Map(readPage(lastPage));
    this.hints = new Map(hints);
  }

  stored(): Pick<Body, "pages" | "lastPage" | "hints"> {
    const byKind = groupBy(this.hints, ([name]) => isSectionMark(name));
    const hints = [...byKind].flatMap(([isSection, all]) =>
      all.slice(-HINTS_KEPT[isSection ? "sections" : "others"]),
    );
    this.hints = new Map(hints);
    return { pages: this.pages, lastPage: writePage(this.waiting), hints };
  }

  all(): Map<string, Origin> {
    return new Map([...this.pages.flatMap(readPage), ...this.waiting]);
  }

  /** The op has left its mark. */
  note(scene: Scene, index: number, isRecent = true): void {
    const name = markAt(scene, index);
    if (isRecent) {
      const hint = this.hints.get(name) ?? hintAt(scene.ops, index);
      this.hints.delete(name);
      this.hints.set(name, hint);
    }
    if (countIn(this.paged, name) > 0) return;
    const fingerprint = markFingerprint(scene.ops, index);
    this.waiting.set(name, { file: scene.file, fingerprint });
    if (this.waiting.size < MARKS_PER_PAGE) return;
    this.add([writePage(this.waiting)]);
    this.waiting.clear();
  }

  private add(pages: readonly string[]): void {
    const { paged } = this;
    this.pages = [...this.pages, ...pages];
    for (const [name] of pages.flatMap(readPage))
      this.paged = withCount(this.paged, name, 1, paged);
  }
}
