// Decides which line of today's story each stored id belongs to.
import { digest } from "../../../src/saves/places/fingerprints.ts";
import {
  likeness,
  pairBest,
  pairInOrder,
} from "../../../src/saves/places/matching.ts";
import { groupBy } from "../../../src/story/maps.ts";
import type { Entry } from "./side-file.ts";

/** How many stored lines a reworded one is compared with. */
const MAX_CANDIDATES = 50;

type Files = ReadonlyMap<string, readonly Entry[]>;

const textOf = ({ text }: Entry): string => text;

/** The id of each present entry: a stored one where the line has one, and otherwise one that no other line has. */
export function carryIds(present: Files, stored: Files): Map<Entry, string> {
  const ids = new Map<Entry, string>();
  const used = new Set<string>();
  const isFree = ({ id }: Entry): boolean => !used.has(id);
  const isBare = (entry: Entry): boolean => !ids.has(entry);
  function give(old: Entry | undefined, entry: Entry): void {
    if (!old || !isFree(old) || !isBare(entry)) return;
    ids.set(entry, old.id);
    used.add(old.id);
  }

  // Of a scene and its copy, side file and all, the one whose own lines gave the ids keeps them.
  const files = [...present].map(([file, now]) => {
    const old = stored.get(file) ?? [];
    return {
      old,
      now,
      isOriginal: now.some(({ id }, at) => id === old[at]?.id),
    };
  });
  files.sort((a, b) => Number(b.isOriginal) - Number(a.isOriginal));
  const story = {
    old: [...stored.values()].flat(),
    now: [...present.values()].flat(),
  };

  // The same words: in order and then moved, within a file and then between files.
  for (const part of [...files, story]) {
    const [old, now] = [part.old.filter(isFree), part.now.filter(isBare)];
    for (const [from, to] of pairInOrder(old.map(textOf), now.map(textOf)))
      give(old[from], now[to]!);
    const waiting = groupBy(old.filter(isFree).reverse(), textOf);
    for (const entry of now.filter(isBare))
      give(waiting.get(entry.text)?.pop(), entry);
  }

  // A line that took another's place is its rewording, however little is left. One that also moved must keep nearly all.
  const holes = holesIn(stored, (entry) =>
    isFree(entry) ? undefined : entry.id,
  );
  const fillings = holesIn(present, (entry) => ids.get(entry));
  const stages = [
    ...[...fillings].map(([key, now]) => ({
      old: holes.get(key) ?? [],
      now,
      isInPlace: key.includes(" "),
      least: 0.5,
    })),
    ...files.map((file) => ({ ...file, isInPlace: false, least: 0.85 })),
  ].sort((a, b) => Number(b.isInPlace) - Number(a.isInPlace));
  for (const { old, now, isInPlace, least } of stages)
    for (const { from, to } of pairReworded(
      old.filter(isFree),
      now.filter(isBare),
      isInPlace,
      least,
    ))
      give(from, to);

  // A new line must not take the id of a deleted one either, with its read mark and its recording.
  for (const { id } of story.old) used.add(id);
  for (const entry of files.flatMap(({ now }) => now.filter(isBare))) {
    let { id } = entry;
    while (used.has(id)) id = digest(`${id} ${entry.text}`);
    give({ ...entry, id }, entry);
  }
  return ids;
}

/** Each run of entries with no settled id: under the ids on both sides of it, and under each alone. */
function holesIn(
  files: Files,
  settled: (entry: Entry) => string | undefined,
): Map<string, Entry[]> {
  const holes = new Map<string, Entry[]>();
  for (const [file, entries] of files) {
    let [before, run] = ["", [] as Entry[]];
    for (const entry of [...entries, undefined]) {
      const after = entry ? settled(entry) : "";
      if (after === undefined) run.push(entry!);
      else {
        const keys =
          before || after
            ? [
                `${before} ${after}`,
                before && `${before}>`,
                after && `<${after}`,
              ]
            : [` ${file}`];
        for (const key of run.length > 0 ? keys.filter(Boolean) : [])
          holes.set(key, run);
        [before, run] = [after, []];
      }
    }
  }
  return holes;
}

function pairReworded(
  old: Entry[],
  now: Entry[],
  isInPlace: boolean,
  least: number,
): Iterable<{ from: Entry; to: Entry }> {
  const kindOf = ({ text }: Entry): string => text.split(" ", 1)[0]!;
  const words = ({ text }: Entry): string => text.replace(/^\w+ /, "");
  const likely = now.flatMap((to, at) => {
    const first = Math.max(
      Math.floor((at * old.length) / now.length) - MAX_CANDIDATES / 2,
      0,
    );
    return old.slice(first, first + MAX_CANDIDATES).flatMap((from) => {
      const hasRank =
        isInPlace && old.length === now.length && from === old[at];
      const score = likeness(words(from), words(to)) + (hasRank ? 0.1 : 0);
      return kindOf(from) === kindOf(to) && (hasRank || score >= least)
        ? { from, to, score }
        : [];
    });
  });
  return pairBest(likely).values();
}
