// Which section of a changed story a save's visits belong to. A heading says little, so the lines under it have a say.
import type { OpOf, Scene } from "../../story/program.ts";
import {
  isTelling,
  landmark,
  landmarksIn,
  printPart,
} from "../places/prints.ts";
import { markAt, namesIn, sectionOf, type Site } from "./sites.ts";

/** How far into a section its old lines are looked for, in ops. */
const DEPTH = 200;
/** What each likeness is worth. Many files may have a `# Hub`. */
const WORTH = { address: 2, name: 1, opening: 2, lines: 3 };
const ENOUGH = 1.5;
const LEAD = 1;

export interface Heir {
  scene: Scene;
  index: number;
  score: number;
}

interface Section {
  index: number;
  op: OpOf<"section">;
  /** The prints of its ops. */
  body: Set<string>;
}

const scanned = new WeakMap<Scene, Section[]>();

function sectionsOf(scene: Scene): Section[] {
  if (!scanned.has(scene)) {
    const sections: Section[] = [];
    scene.ops.forEach((op, index) => {
      const last = sections.at(-1);
      if (op.op === "section") sections.push({ index, op, body: new Set() });
      else if (last?.op.counted && index < last.index + DEPTH)
        last.body.add(printPart(landmark(scene.ops, index)));
    });
    scanned.set(scene, sections);
  }
  return scanned.get(scene)!;
}

/** The sections of a scene that count their visits or have the old name, and that are not `taken`. */
export function heirsIn(
  scene: Scene,
  [old, site]: [string, Site],
  taken: ReadonlySet<string>,
  isHome: boolean,
): Heir[] {
  const lines = oldLines(site);
  return sectionsOf(scene).flatMap(({ index, op, body }) => {
    const name = markAt(scene, index);
    const isNamesake = op.name === sectionOf(old);
    if (taken.has(name) || !(op.counted || (isHome && isNamesake))) return [];

    const kept = lines
      .filter((line) => body.has(line))
      .reduce((sum, line) => sum + (isTelling(line) ? 1 : 0.5), 0);
    const score =
      (isNamesake ? (isHome ? WORTH.address : WORTH.name) : 0) +
      (namesIn(scene).prints.get(name) === site.print ? WORTH.opening : 0) +
      (kept && (WORTH.lines * kept) / lines.length);
    return { scene, index, score };
  });
}

/** The prints of its first few ops, but for those that any section may end on. */
function oldLines({ anchor }: Site): string[] {
  if (!anchor) return [];
  const first = anchor.self + 1;
  return landmarksIn(anchor.near)
    .slice(first, first + anchor.after)
    .filter((mark) => !/^[Ser]/.test(mark))
    .map(printPart);
}

/** The likeliest, whether it is beyond doubt among these, and whether no other file need be looked at. */
export function bestOf(heirs: Heir[]): {
  best?: Heir;
  isSure: boolean;
  endsSearch: boolean;
} {
  const [best, second] = heirs.toSorted((a, b) => b.score - a.score);
  const score = best?.score ?? 0;
  const isSure = score >= ENOUGH && score - (second?.score ?? 0) >= LEAD;
  return { best, isSure, endsSearch: isSure && score >= WORTH.address };
}
