// Decides which line of today's story each stored id belongs to.
import { diffArrays } from "diff";
import { digest, likeness } from "../../../src/saves/places/prints.ts";
import type { Entry } from "./side-file.ts";

/** Diffing costs the square of this. Past it, lines are paired by their text alone. */
const MAX_EDITS = 2000;
/** How many stored lines a reworded one is compared with. */
const MAX_CANDIDATES = 50;
const CLOSE = 0.85;

type Files = ReadonlyMap<string, readonly Entry[]>;

/** False if the entry has an id already, or the old one has gone to another. */
type Give = (entry: Entry, old: Entry | undefined) => boolean;

/** The stored and the present entries between two lines that stayed. */
interface Hunk {
  old: Entry[];
  now: Entry[];
}

/** The id of each present entry: a stored one where the line has one, and otherwise one that no other line has. */
export function carryIds(present: Files, stored: Files): Map<Entry, string> {
  const ids = new Map<Entry, string>();
  const used = new Set<string>();
  const isFree = ({ id }: Entry): boolean => !used.has(id);
  const isBare = (entry: Entry): boolean => !ids.has(entry);
  const give: Give = (entry, old) => {
    if (!old || !isFree(old) || !isBare(entry)) return false;
    ids.set(entry, old.id);
    used.add(old.id);
    return true;
  };

  const sources = pairFiles(present, stored);
  // Of a scene and its copy, side file and all, the one whose own lines gave the ids keeps them.
  const isOriginal = ([file, entries]: [string, readonly Entry[]]): number =>
    Number(entries.some(({ id }, at) => id === sources.get(file)?.[at]?.id));
  const originalsFirst = [...present]
    .map((scene) => ({ scene, rank: isOriginal(scene) }))
    .sort((a, b) => b.rank - a.rank);
  const hunksByFile = originalsFirst.map(({ scene: [file, entries] }) =>
    pairInOrder(sources.get(file) ?? [], entries, give),
  );
  const hunks = hunksByFile.flat();

  // Moved lines: first within a file, then between files.
  const paired = new Set(sources.values());
  const orphans = [...stored.values()].filter((old) => !paired.has(old));
  const pairMoved = (old: Entry[], now: Entry[]): void => {
    const waiting = groupByText(old.filter(isFree).reverse());
    for (const entry of now.filter(isBare))
      give(entry, waiting.get(entry.text)?.pop());
  };
  const oldOf = (list: Hunk[]): Entry[] => list.flatMap(({ old }) => old);
  const nowOf = (list: Hunk[]): Entry[] => list.flatMap(({ now }) => now);
  for (const list of hunksByFile) pairMoved(oldOf(list), nowOf(list));
  pairMoved([...oldOf(hunks), ...orphans.flat()], nowOf(hunks));

  for (const { old, now } of hunks)
    pairReworded(old.filter(isFree), now.filter(isBare), give);
  // A line that was also moved has only its words to go by, so nearly all must be left.
  const giveIfClose: Give = (entry, old) =>
    likeness(entry.text, old!.text) >= CLOSE && give(entry, old);
  for (const list of hunksByFile)
    pairReworded(
      oldOf(list).filter(isFree),
      nowOf(list).filter(isBare),
      giveIfClose,
    );

  // A new line must not take the id of a deleted one either, with its read mark and its recording.
  for (const { id } of [...oldOf(hunks), ...orphans.flat()]) used.add(id);
  for (const entry of nowOf(hunks).filter(isBare)) {
    let { id } = entry;
    while (used.has(id)) id = digest(`${id} ${entry.text}`);
    give(entry, { ...entry, id });
  }
  return ids;
}

function groupByText<T extends { text: string }>(items: T[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items)
    (groups.get(item.text) ?? groups.set(item.text, []).get(item.text)!).push(
      item,
    );
  return groups;
}

/** Each scene's stored entries. A scene with no side file takes the one left behind that shares most of its lines. */
function pairFiles(present: Files, stored: Files): Files {
  const sources = new Map([...stored].filter(([file]) => present.has(file)));
  const left = [...stored].filter(([file]) => !present.has(file));
  const holders = groupByText(
    left.flatMap(([, old]) => old.map(({ text }) => ({ text, old }))),
  );
  const taken = new Set<readonly Entry[]>();
  for (const [file, entries] of present) {
    if (sources.has(file)) continue;
    const votes = new Map<readonly Entry[], number>();
    for (const { text } of entries)
      for (const { old } of holders.get(text)?.slice(0, MAX_CANDIDATES) ?? [])
        if (!taken.has(old)) votes.set(old, (votes.get(old) ?? 0) + 1);
    const [best] = [...votes].sort((a, b) => b[1] - a[1]);
    if (!best || best[1] * 3 < Math.min(entries.length, best[0].length))
      continue;
    sources.set(file, best[0]);
    taken.add(best[0]);
  }
  return sources;
}

function pairInOrder(
  old: readonly Entry[],
  now: readonly Entry[],
  give: Give,
): Hunk[] {
  const changes = diffArrays(
    old.map(({ text }) => text),
    now.map(({ text }) => text),
    { maxEditLength: MAX_EDITS },
  );
  if (!changes) return [{ old: [...old], now: [...now] }];

  const hunks: Hunk[] = [{ old: [], now: [] }];
  let [from, to] = [0, 0];
  for (const { added, removed, count } of changes) {
    const hunk = hunks.at(-1)!;
    if (removed) hunk.old = hunk.old.concat(old.slice(from, (from += count)));
    else if (added) hunk.now = hunk.now.concat(now.slice(to, (to += count)));
    else {
      for (const entry of now.slice(to, (to += count)))
        if (!give(entry, old[from++])) hunk.now.push(entry);
      hunks.push({ old: [], now: [] });
    }
  }
  return hunks;
}

function pairReworded(old: Entry[], now: Entry[], give: Give): void {
  const kindOf = ({ text }: Entry): string => text.split(" ", 1)[0]!;
  const words = ({ text }: Entry): string => text.replace(/^\w+ /, "");
  const sameSize = old.length === now.length;

  const pairs = now.flatMap((entry, at) => {
    const middle = Math.floor((at * old.length) / now.length);
    const from = Math.max(middle - MAX_CANDIDATES / 2, 0);
    return old.slice(from, from + MAX_CANDIDATES).flatMap((other) => {
      if (kindOf(other) !== kindOf(entry)) return [];
      // A line that took another's place is its rewording, however little is left.
      const inPlace = sameSize && other === old[at];
      const score = likeness(words(entry), words(other)) + (inPlace ? 0.1 : 0);
      return inPlace || score >= 0.5 ? { entry, other, score } : [];
    });
  });
  for (const { entry, other } of pairs.sort((a, b) => b.score - a.score))
    give(entry, other);
}
