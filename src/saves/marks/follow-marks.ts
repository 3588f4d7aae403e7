// Gives a save's marks their names in a changed story.
import { groupBy, memoise } from "../../story/maps.ts";
import type { Rename, Scene } from "../../story/program.ts";
import { own } from "../../story/values.ts";
import type { Finder, Followed, Rating } from "../places/finder.ts";
import { STOCK } from "../places/fingerprints.ts";
import { likeness } from "../places/matching.ts";
import { optionAt } from "../places/order.ts";
import { renamed } from "../places/renamed.ts";
import {
  hintAt,
  isSectionMark,
  markAt,
  markFingerprint,
  Origins,
} from "./origins.ts";

/** How far into a section its old lines are looked for, in ops. */
const DEPTH = 200;

const kindsIn = (hint: string): string => hint.replace(/\B\w/g, "");
const localName = (mark: string): string => mark.replace(/^.*#/, "#");

/** An op that can leave a mark. */
type Markable = { scene: Scene; index: number };

const markablesIn = memoise((scene: Scene) => {
  const { ops } = scene;
  const all = ops.flatMap(({ op }, index) =>
    /^(section|once|cycle|sequence)$/.test(op) || optionAt(ops, index)?.once
      ? { scene, index }
      : [],
  );
  return {
    byKind: groupBy(all, (it) => ops[it.index]!.op === "section"),
    byName: groupBy(all, (it) => localName(markAt(scene, it.index))),
    byFingerprint: groupBy(all, (it) => markFingerprint(ops, it.index)),
  };
});

const hintOf = memoise((it: Markable) => hintAt(it.scene.ops, it.index, DEPTH));

/** From 0 to 1: how many of a section's first lines it still has. Commands count less, and the ways out not at all. */
function shareKept(hint: string, now: string): number {
  const weigh = (lines: string[]): number =>
    lines.reduce((sum, it) => sum + (/^[A-Z]/.test(it) ? 1 : 0.3), 0);
  const lines = hint.split(" ").filter((line) => /^[^jr]/.test(line));
  return weigh(lines.filter((it) => now.includes(it))) / (weigh(lines) || 1);
}

/** `origins` is by the new names, for the next save to follow through the next patch. */
export async function followMarks(
  finder: Finder,
  old: Origins,
  isSet: (name: string) => boolean,
  renames: readonly Rename[],
): Promise<Followed & { origins: Origins }> {
  const marks = old.all();
  const fileOf = (name: string): string =>
    renamed(renames, "file", marks.get(name)!.file);
  // Lines that hold a renamed name have other fingerprints, and then only their kinds can be the same.
  const changesLines = renames.some(([it]) => !/^(file|section)$/.test(it));

  function rate(name: string, scene: Scene): Rating<Markable>[] {
    const [hint = "", isSection] = [old.hints.get(name), isSectionMark(name)];
    const local = localName(renamed(renames, "section", name));
    const files = [finder.homeOf(fileOf(name)), fileOf(name)];
    const [home, first] = files.map((it) => finder.story.scene(it));
    const [namesake] = [home, first].flatMap(
      (it) => (it && markablesIn(it).byName.get(local)) ?? [],
    );
    const { byKind, byFingerprint } = markablesIn(scene);
    const twins = byFingerprint.get(marks.get(name)!.fingerprint) ?? [];
    const byLines = isSection && hint !== "";
    const opening =
      byLines && namesake && hintAt(namesake.scene.ops, namesake.index);
    if (namesake && (byLines ? opening === hint : twins.includes(namesake)))
      return [{ to: namesake, score: 10, isUnchanged: true }];

    // Routes share words, so those of a `once` are compared only in its own file, or if that is gone.
    const isStock = !isSection && hint !== "" && hint.length < STOCK;
    const known = twins.concat(namesake?.scene === scene ? namesake : []);
    const byWords = hint && !isStock && !known[0] && (scene === home || !first);
    const isRespelt =
      changesLines && opening && kindsIn(opening) === kindsIn(hint);
    // What still has the heading and a line of its own may be an original that was edited, as well as a copy.
    const isContested = opening && shareKept(hint, hintOf(namesake)) > 0.1;
    const all = byLines || byWords ? (byKind.get(isSection) ?? []) : known;
    return all.flatMap((to) => {
      const hasName = to === namesake;
      let kept = twins.includes(to) ? 1 : 0.7;
      if (all !== known)
        kept = (byLines ? shareKept : likeness)(hint, hintOf(to));
      if (kept <= (isSection ? 1 / 3 : 0.6) && !known.includes(to)) return [];
      // A name that was declared needs no evidence, but any other claim leaves a doubt.
      if (local !== localName(name)) return { to, score: hasName ? 5 : 4.5 };
      // A heading may have gone to a new section that opens alike, so one must lead by two lines in eight to be sure.
      const score = 4 * kept + (hasName ? 0.1 : 0);
      const isSure = hasName
        ? kept >= 2 / 3 || isRespelt
        : kept >= 2 / 3 && !isContested;
      const isDoubtful = isStock ? !!first : !isSure;
      return { to, score, isDoubtful, isUnchanged: !isSection && kept === 1 };
    });
  }

  const sought = [...marks.keys()].filter(isSet);
  const { pairs, lost } = await finder.follow(sought, fileOf, rate);
  const [names, origins] = [new Map(), new Origins()];
  for (const name of sought) names.set(name, undefined);
  for (const { from, to, isDoubtful } of pairs.values()) {
    const [{ scene, index }, file] = [to, fileOf(from)];
    const op = scene.ops[index]!;
    // A file whose section is now elsewhere, and that still has the heading, is a new file under the old name.
    const heading = own(finder.story.scene(file)?.labels, from.split("#")[1]!);
    const isTaken = scene.file !== file && heading !== undefined;
    if (isTaken) finder.moved.set(file, scene.file);
    if (isTaken || (isDoubtful && op.op === "section"))
      finder.doubted.add(file);
    // The visits of a section that nobody asks about are not kept up.
    if (op.op === "section" && !op.counted) continue;
    names.set(from, markAt(scene, index));
    // The section that gets the count may never have been entered.
    if (isDoubtful) lost.push(markAt(scene, index));
    origins.note(scene, index, old.hints.has(from));
  }
  return { names, lost, origins };
}
