// Marks, and the variables of files, are named after headings and files. A save says where each comes from,
// so that it can follow a renaming.
import type { Scene } from "../../story/program.ts";
import type { Anchor } from "../format.ts";
import { anchorAt, REACH } from "../places/anchor.ts";
import { following, type Ops } from "../places/flow.ts";
import { bareName, digest, idOf, printOf, short } from "../places/prints.ts";

const MARKED = /^(section|once|cycle|sequence|branch)$/;

export interface Site {
  readonly file: string;
  /** A key of `namesIn` that file. */
  readonly print: string;
  readonly anchor?: Anchor;
}

export function isFileVariable(name: string): boolean {
  return name.includes(":");
}

export function isSectionMark(name: string): boolean {
  return name.includes("#");
}

/** A section's name, from that of its mark. */
export function sectionOf(mark: string): string {
  return mark.slice(mark.lastIndexOf("#") + 1);
}

/** The name of the mark that this op would leave. */
export function markAt({ file, ops }: Scene, index: number): string {
  const op = ops[index]!;
  return op.op === "section" ? `${file}#${op.name}` : idOf(ops, index);
}

/** Of the op and the next. A heading's own words are left out, since they are what a renaming changes. */
function markPrint(ops: Ops, index: number): string {
  const first = ops[index]!.op === "section" ? index + 1 : index;
  const prints = [first, following(ops, first)].map(
    (at) => ops[at] && printOf(ops, at),
  );
  return short(digest(ops[index]!.op + prints.join()));
}

export function markSite(scene: Scene, index: number): Site {
  const isSection = scene.ops[index]!.op === "section";
  const anchor = anchorAt(scene, index, isSection ? REACH.section : REACH.mark);
  return { file: scene.file, print: markPrint(scene.ops, index), anchor };
}

export function variableSite(name: string): Site {
  const file = name.slice(0, name.lastIndexOf(":"));
  return { file, print: short(digest(bareName(name))) };
}

interface Names {
  /** Every mark and variable that the scene can have, with its print. */
  prints: Map<string, string>;
  /** The other way round, for the prints that only one has. */
  byPrint: Map<string, string | undefined>;
}

const named = new WeakMap<Scene, Names>();

/** For a whole scene. */
export function namesIn(scene: Scene): Names {
  if (!named.has(scene)) {
    const prints = new Map<string, string>();
    scene.ops.forEach(({ op }, index) => {
      if (MARKED.test(op))
        prints.set(markAt(scene, index), markPrint(scene.ops, index));
    });
    for (const name in scene.vars) prints.set(name, variableSite(name).print);
    const byPrint: Names["byPrint"] = new Map();
    for (const [name, print] of prints)
      byPrint.set(print, byPrint.has(print) ? undefined : name);
    named.set(scene, { prints, byPrint });
  }
  return named.get(scene)!;
}
