// Decides among the candidates for an anchored op, and whether the decision is beyond doubt.
import type { Position } from "../../story/state.ts";
import type { Anchor } from "../format.ts";
import { landmarksOf, REACH } from "./anchor.ts";
import { isTelling, type Candidate } from "./candidates.ts";

export interface Found extends Position {
  /** `likely`: it stands in for the op, but may be another. `gone`: `index` is where play goes on. */
  match: "same" | "likely" | "gone";
  /** It has changed places with a neighbour. */
  crossed?: boolean;
  /** The share of the anchor's lines that are around it. */
  share: number;
  /** It is in another file, and left nothing behind in its own. */
  fileMoved?: boolean;
}

/** A line shorter than this may be written again by chance, and one longer than that is not. */
export const STOCK = 12;
const DISTINCTIVE = 30;
/** In lines. */
const LONG_PASSAGE = 8;

const holdsAll = (set: Set<number>, other: Set<number>): boolean =>
  [...other].every((it) => set.has(it));

export function choosePlace(
  anchor: Anchor,
  all: Candidate[],
  homeFile: string,
): Found | undefined {
  const { self, words, twins } = anchor;
  const marks = landmarksOf(anchor);
  const telling = marks.filter(
    (mark, at) => at !== self && isTelling(mark),
  ).length;
  const isProse = /^[LC]/.test(marks[self] ?? "");
  const wasUnique = twins === 0 || (twins < 0 && words.length >= DISTINCTIVE);
  const copies = new Map<string, number>();
  for (const { file, words } of all)
    if (words?.exact) copies.set(file, (copies.get(file) ?? 0) + 1);
  const twinsGained = ({ file }: Candidate): number =>
    copies.get(file)! - 1 - Math.max(twins, 0);
  const isOnly = (it: Candidate): boolean =>
    wasUnique && !!it.words?.exact && twinsGained(it) === 0;
  const isDistinct = (it: Candidate): boolean =>
    (!isProse || words.length >= STOCK) && isOnly(it);
  // Every op between two landmarks was one itself, so an unknown one there is new.
  const isAmongLandmarks = ({ found }: Candidate): boolean =>
    [marks.slice(0, self), marks.slice(self + 1)].every(
      (row, side) =>
        row.length < REACH.rest ||
        [...found].some((at) => at > self === !!side),
    );

  const isStillThere = all.some((it) => it.words?.exact && it.touching > 0);

  /** The very words beat similar ones wherever they are, unless they could be anybody's. */
  function scoreOf(it: Candidate): number {
    if (!it.words) return it.fit;
    const { exact, alike } = it.words;
    if (exact) return it.fit + (isDistinct(it) ? 10 : isOnly(it) ? 3 : 2.2);
    const isClose =
      !isStillThere &&
      alike >= 0.75 &&
      words.length >= STOCK &&
      isAmongLandmarks(it);
    return it.fit + alike * (isClose ? 5 : alike >= 0.5 ? 2 : 0.5);
  }
  const hasGrounds = (it: Candidate): boolean => {
    const { exact = false, alike = 0 } = it.words ?? {};
    // One of the twins is gone, and nothing says that it is another.
    if (exact && it.file === homeFile && twinsGained(it) < 0)
      return it.touching > 0;
    if (exact)
      return it.file === homeFile || it.found.size > 0 || isDistinct(it);
    if (it.strayed) return false;
    return (
      it.found.size > 0 ||
      (it.file === homeFile &&
        (alike >= 0.75 || (!!it.words && it.touching > 0)))
    );
  };
  const ranked = all
    .filter(hasGrounds)
    .map((it) => ({
      ...it,
      isDistinct: isDistinct(it),
      score: scoreOf(it) + (it.file === homeFile ? 0.01 : 0),
    }))
    .sort((a, b) => b.score - a.score);
  type Ranked = (typeof ranked)[number];

  const home = ranked.find(({ file }) => file === homeFile);
  const evidence = (it: Candidate): Set<number> =>
    new Set(it.words?.exact ? [self, ...it.found] : it.found);
  /** Routes often share passages, and an edit to one must not send its player to the other. */
  function isCopy(it: Ranked): boolean {
    if (it.file === homeFile) {
      // A new file that opens alike may have taken the name.
      const outdoes = (other: Ranked): boolean =>
        other.file !== homeFile &&
        !!other.words &&
        other.found.size > 2 * it.found.size + 1 &&
        holdsAll(other.found, it.found);
      if (ranked.some(outdoes)) return true;
      const away = ({ index }: Candidate): number =>
        Math.abs(index - anchor.index);
      const explains = (other: Ranked): boolean =>
        other.file === homeFile &&
        other.passage !== it.passage &&
        away(other) < away(it) &&
        other.fit > it.fit - 0.05 &&
        holdsAll(other.found, it.found);
      return !it.isDistinct && twins !== 0 && ranked.some(explains);
    }
    if (it.found.size === 0)
      return ranked.some(({ found }) => found.size > 0) || !!home;
    if (!home || evidence(home).size === 0) return false;
    const [here, there] = [evidence(home), evidence(it)];
    const shared = [...there].filter((at) => here.has(at)).length;
    if (4 * shared < there.size || isCopy(home)) return false;
    if (shared < here.size || shared === there.size) return true;
    // It has all that is here and more. In a long passage that may be only a few typos, mended here and not there.
    const isUntouched = there.size > telling && it.index === anchor.index;
    return (
      !isUntouched && shared >= LONG_PASSAGE && 3 * shared > 2 * there.size
    );
  }
  const best = ranked.find((it) => !isCopy(it));
  if (!best) return undefined;

  /** Whether another place has about as good a claim. */
  function isRival(it: Ranked): boolean {
    if (it === best) return false;
    if (it.isDistinct && !best!.words?.exact) return true;
    const { file, found, fit, score, touching, words } = best!;
    if (it.passage === best!.passage)
      return (
        !!it.words &&
        score - it.score < (touching === 2 || !words?.exact ? 0.3 : 1)
      );
    const isAlike =
      (it.words?.alike ?? 0) >= 0.5 ||
      [...it.found].some((at) => found.has(at));
    const isNewTwin =
      wasUnique &&
      words?.exact &&
      it.words?.exact &&
      anchor.words.length >= STOCK;
    if (isNewTwin && it.file === file && it.fit > fit / 3) return true;
    // What a split or a moved section has left behind is no rival.
    const tookEnd = found.has(marks.findLastIndex(isTelling));
    const isLeftBehind =
      it.file === homeFile &&
      !isAlike &&
      (tookEnd || found.size >= LONG_PASSAGE / 2);
    const margin =
      isAlike && holdsAll(it.found, found)
        ? -0.25
        : file === homeFile
          ? 0.05
          : -0.05;
    if (it.fit > fit + margin && (file === homeFile || !isLeftBehind))
      return true;
    if (it.file === file) return !!it.words && score - it.score < 0.2;
    return isAlike && !holdsAll(found, it.found);
  }
  function isVouched(it: Ranked): boolean {
    const { words: now, touching, strayed, isDistinct } = it;
    if (isDistinct) return true;
    if (strayed) return false;
    if (now!.exact) return touching >= (twinsGained(it) === 0 ? 1 : 2);
    if (!isProse) return touching > 0;
    if (words.length < STOCK) return touching === 2 && now!.alike >= 0.6;
    const least =
      touching === 0 ? 0.85 : words.length < DISTINCTIVE ? 0.7 : 0.6;
    return now!.alike >= least;
  }
  const { file, index, crossed, found } = best;
  return {
    ...{ file, index, crossed },
    match: !best.words
      ? "gone"
      : isVouched(best) && !ranked.some(isRival)
        ? "same"
        : "likely",
    share: telling === 0 ? 1 : found.size / telling,
    fileMoved:
      file !== homeFile &&
      found.size > 1 &&
      holdsAll(found, home?.found ?? found),
  };
}
