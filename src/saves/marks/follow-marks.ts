// Gives a save's marks their names in a changed story.
import type { Rename } from "../../story/program.ts";
import { STOCK } from "../places/choose-place.ts";
import type { Finder } from "../places/finder.ts";
import { EVIDENT, follow, perScene, type Sought } from "../places/follow.ts";
import { groupBy, likeness, type Followed } from "../places/matching.ts";
import { optionAt } from "../places/order.ts";
import { renamed } from "../places/renamed.ts";
import {
  hintAt,
  isSectionMark,
  markAt,
  markFingerprint,
  Origins,
} from "./origins.ts";

const MARKED = /^(section|once|cycle|sequence)$/;
/** How far into a section its old lines are looked for, in ops. */
const DEPTH = 200;
/** What each likeness is worth. An id counts identical ops in order, and a heading may have gone to a new section, so a name says least. */
const WORTH = { name: EVIDENT, fingerprint: 4, line: 4, words: 6 };

const localName = (mark: string): string => mark.replace(/^.*#/, "#");

/** The ops that can leave a mark, and the same by fingerprint and by name. */
const markablesIn = perScene((scene) => {
  const all = scene.ops.flatMap(({ op }, index) => {
    if (!MARKED.test(op) && !optionAt(scene.ops, index)?.once) return [];
    const fingerprint = markFingerprint(scene.ops, index);
    return { scene, index, name: markAt(scene, index), fingerprint };
  });
  const byName = groupBy(all, ({ name }) => localName(name));
  return { all, byName, byFingerprint: groupBy(all, (it) => it.fingerprint) };
});
type Markable = ReturnType<typeof markablesIn>["all"][number];

const hintsIn = perScene((scene) =>
  markablesIn(scene).all.map((it) => ({
    it,
    hint: hintAt(scene.ops, it.index, DEPTH),
  })),
);

function worthOfHint(isSection: boolean, old: string, now: string): number {
  if (!isSection && old.length < STOCK) return 0;
  if (!isSection) return WORTH.words * Math.max(likeness(old, now) - 0.1, 0);
  const lines = old.split(" ").filter((line) => /^[^jr]/.test(line));
  const worth = (kept: string[]): number =>
    kept.reduce(
      (sum, it) => sum + WORTH.line * (/^[A-Z]/.test(it) ? 1 : 0.3),
      0,
    );
  const kept = worth(lines.filter((line) => now.includes(line)));
  // One line in many may be anybody's.
  return kept > Math.min(WORTH.line, worth(lines) / 3)
    ? Math.max(kept, EVIDENT)
    : kept / 2;
}

/** `origins` is by the new names, for the next save to follow through the next patch. */
export async function followMarks(
  finder: Finder,
  old: Origins,
  isSet: (name: string) => boolean,
  renames: readonly Rename[],
): Promise<Followed & { origins: Origins }> {
  const seen = new Map<string, Markable>();
  const marks = [...old.all()].filter(([name]) => isSet(name));
  const sought = marks.map(([name, { file, fingerprint }]): Sought => {
    const [hint, isSection] = [old.hints.get(name), isSectionMark(name)];
    const local = localName(renamed(renames, "section", name));
    const rate: Sought["rate"] = (scene, isHome) => {
      const { byName, byFingerprint } = markablesIn(scene);
      const scores = new Map<Markable, number>();
      const add = (it: Markable, score: number): void => {
        scores.set(it, (scores.get(it) ?? 0) + score);
        seen.set(it.name, it);
      };
      for (const it of byFingerprint.get(fingerprint) ?? [])
        add(it, WORTH.fingerprint + Number(isHome && !isSection));
      for (const it of byName.get(local) ?? [])
        add(it, isHome ? WORTH.name : 1);
      // Words are compared only where nothing better is at hand. Routes share them, so other files need more.
      if (
        hint &&
        (isSection ||
          (scores.size === 0 && (isHome || !finder.story.scene(file))))
      )
        for (const { it, hint: now } of hintsIn(scene))
          if (isSectionMark(it.name) === isSection)
            add(it, worthOfHint(isSection, hint, now));
      return [...scores].map(([it, score]) => [it.name, score]);
    };
    const unchanged = isSection
      ? WORTH.name +
        WORTH.fingerprint +
        worthOfHint(true, hint ?? "", hint ?? "")
      : EVIDENT + 1;
    return { name, file: renamed(renames, "file", file), rate, unchanged };
  });
  await Promise.all(
    [...new Set(sought.map(({ file }) => file))].map((file) =>
      finder.scene(file),
    ),
  );

  const pairs = await follow(finder, sought);
  const [names, origins] = [new Map() as Followed["names"], new Origins()];
  for (const { name } of sought) {
    const it = seen.get(pairs.get(name)?.to ?? "");
    const op = it?.scene.ops[it.index];
    // The visits of a section that nobody asks about are not kept up.
    const isKept = it && (op?.op !== "section" || op.counted);
    names.set(name, isKept ? it.name : undefined);
    if (isKept) origins.note(it.scene, it.index, old.hints.has(name));
  }
  return {
    names,
    origins,
    lost: [...names.keys()].filter((name) => !pairs.get(name)?.sure),
  };
}
