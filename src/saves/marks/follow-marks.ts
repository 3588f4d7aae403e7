// Gives a save's marks their names in a changed story.
import { groupBy } from "../../story/maps.ts";
import type { Rename, Scene } from "../../story/program.ts";
import { own } from "../../story/values.ts";
import { STOCK } from "../places/rank.ts";
import type { Finder } from "../places/finder.ts";
import {
  EVIDENT,
  follow,
  perScene,
  type Rating,
  type Sought,
} from "../places/follow.ts";
import { likeness, type Followed } from "../places/matching.ts";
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

/** An op that can leave a mark. */
interface Markable {
  scene: Scene;
  index: number;
  name: string;
  fingerprint: string;
  hint?: string;
}

/** All of them, and the same by fingerprint and by name. */
const markablesIn = perScene((scene) => {
  const all = scene.ops.flatMap(({ op }, index): Markable | [] => {
    if (!MARKED.test(op) && !optionAt(scene.ops, index)?.once) return [];
    const fingerprint = markFingerprint(scene.ops, index);
    return { scene, index, name: markAt(scene, index), fingerprint };
  });
  const byName = groupBy(all, ({ name }) => localName(name));
  return { all, byName, byFingerprint: groupBy(all, (it) => it.fingerprint) };
});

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
  // Lines that hold a renamed name have other fingerprints, which is then no reason to doubt their section.
  const changesLines = renames.some(([it]) => !/^(file|section)$/.test(it));
  const sought = marks.map(([name, origin]): Sought => {
    const file = renamed(renames, "file", origin.file);
    const local = localName(renamed(renames, "section", name));
    const [hint = "", isSection] = [old.hints.get(name), isSectionMark(name)];
    // A name that was declared needs no evidence.
    const lines =
      isSection && local === localName(name) && !changesLines
        ? worthOfHint(true, hint, hint)
        : 0;
    const unchanged = WORTH.fingerprint + (isSection ? WORTH.name + lines : 0);

    const rate: Sought["rate"] = (scene, isHome) => {
      const { all, byName, byFingerprint } = markablesIn(scene);
      const namesake = byName.get(local)?.[0];
      const alike = byFingerprint.get(origin.fingerprint) ?? [];
      function scoreOf(it: Markable, comparesHints = isSection): Rating {
        const kept =
          comparesHints && hint
            ? worthOfHint(
                isSection,
                hint,
                (it.hint ??= hintAt(scene.ops, it.index, DEPTH)),
              )
            : 0;
        let score = kept + (it !== namesake ? 0 : isHome ? WORTH.name : 1);
        if (it.fingerprint === origin.fingerprint)
          score += WORTH.fingerprint + Number(isHome && !isSection);
        seen.set(it.name, it);
        // A section that has changed must lead by two lines to be sure, and have most of its own.
        if (isSection && score > EVIDENT && score < unchanged - WORTH.name)
          score = EVIDENT + (score - EVIDENT) / (2 * WORTH.line);
        return [it.name, score, kept < (2 / 3) * lines];
      }
      const scores = [...alike, ...(namesake ? [namesake] : [])].map((it) =>
        scoreOf(it),
      );
      // Routes share words, so those of a `once` are compared only in its own file, or if that is gone.
      const looksFurther = isSection
        ? !scores.some(([, score]) => score >= unchanged)
        : scores.length === 0 && (isHome || !finder.story.scene(file));
      if (!hint || !looksFurther) return scores;
      return all
        .filter((it) => isSectionMark(it.name) === isSection)
        .map((it) => scoreOf(it, true));
    };
    return { name, file, rate, unchanged };
  });

  const pairs = await follow(finder, sought);
  const names: Followed["names"] = new Map();
  const kept = marks.flatMap(([name, { fingerprint }], at) => {
    const { file } = sought[at]!;
    const it = seen.get(pairs.get(name)?.to ?? "");
    const op = it?.scene.ops[it.index];
    // A file whose section is now elsewhere, and that still has the heading, is a new file under the old name.
    const isUsurped =
      it &&
      it.scene.file !== file &&
      op?.op === "section" &&
      own(finder.story.scene(file)?.labels, localName(name).slice(1)) !==
        undefined;
    if (isUsurped) finder.moved.set(file, it.scene.file);
    // The visits of a section that nobody asks about are not kept up.
    const isKept = it && (op?.op !== "section" || op.counted);
    if (!isKept || it.name !== name || it.fingerprint !== fingerprint)
      names.set(name, isKept ? it.name : undefined);
    return isKept ? { ...it, isRecent: old.hints.has(name) } : [];
  });
  const origins = names.size > 0 ? new Origins() : old;
  if (origins !== old)
    for (const it of kept) origins.note(it.scene, it.index, it.isRecent);
  const lost = marks.flatMap(([name]) => (pairs.get(name)?.sure ? [] : name));
  return { names, origins, lost };
}
