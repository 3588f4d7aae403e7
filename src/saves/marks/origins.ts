// Where the marks of a playthrough come from: a used `once`, the place in a `cycle`, a section's visits.
import type { Scene } from "../../story/program.ts";
import { countIn } from "../../story/tally.ts";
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
import {
  MARKS_PER_PAGE,
  readPage,
  tallyOfPages,
  writePage,
  type Origin,
} from "./pages.ts";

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

export class Origins {
  pages: readonly string[];
  /** Of the latest marks, oldest first. */
  hints: Map<string, string>;
  private waiting: Map<string, Origin>;

  constructor({ pages = [], lastPage = "", hints = [] }: Partial<Body> = {}) {
    this.pages = pages;
    this.waiting = new Map(readPage(lastPage));
    this.hints = new Map(hints);
  }

  stored(): Pick<Body, "pages" | "lastPage" | "hints"> {
    const latest = (sections: boolean, count: number): Body["hints"] =>
      [...this.hints]
        .filter(([name]) => isSectionMark(name) === sections)
        .slice(-count);
    const hints = [
      ...latest(true, HINTS_KEPT.sections),
      ...latest(false, HINTS_KEPT.others),
    ];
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
    if (countIn(tallyOfPages(this.pages), name) > 0) return;
    const fingerprint = markFingerprint(scene.ops, index);
    this.waiting.set(name, { file: scene.file, fingerprint });
    if (this.waiting.size < MARKS_PER_PAGE) return;
    this.pages = [...this.pages, writePage(this.waiting)];
    this.waiting.clear();
  }
}
