// Decides among the candidates for an anchored op, and whether the decision is beyond doubt.
import type { Position } from "../../story/state.ts";
import type { Anchor } from "../format.ts";
import { landmarksOf } from "./anchor.ts";
import { isTelling, type Candidate } from "./candidates.ts";
import { rank, STOCK, wasUnique, type Ranked } from "./rank.ts";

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

/** In lines. */
const LONG_PASSAGE = 8;

const holdsAll = (set: Set<number>, other: Set<number>): boolean =>
  [...other].every((it) => set.has(it));

const linesAround = (anchor: Anchor): number =>
  landmarksOf(anchor).filter((it, at) => at !== anchor.self && isTelling(it))
    .length;

export function choosePlace(
  anchor: Anchor,
  all: Candidate[],
  homeFile: string,
): Found | undefined {
  const ranked = rank(anchor, all, homeFile);
  const best = ranked.find((it) => !isCopy(anchor, it, ranked));
  if (!best) return undefined;

  const { file, index, crossed, found } = best;
  const isSure =
    best.isVouched &&
    !ranked.some((it) => it !== best && isRival(anchor, it, best));
  const left = ranked.find(({ isHome }) => isHome)?.found ?? found;
  return {
    ...{ file, index, crossed },
    match: !best.words ? "gone" : isSure ? "same" : "likely",
    share: linesAround(anchor) === 0 ? 1 : found.size / linesAround(anchor),
    fileMoved: !best.isHome && found.size > 1 && holdsAll(found, left),
  };
}

/** Routes often share passages, and an edit to one must not send its player to the other. */
function isCopy(anchor: Anchor, it: Ranked, ranked: Ranked[]): boolean {
  if (it.isHome) {
    const away = ({ index }: Ranked): number => Math.abs(index - anchor.index);
    // A new file that opens alike may have taken the name. Of two like sections, the one in the old place is meant.
    const isBetter = (other: Ranked): boolean =>
      other.isHome
        ? !it.isDistinct &&
          anchor.twins !== 0 &&
          other.passage !== it.passage &&
          away(other) < away(it) &&
          other.fit > it.fit - 0.05
        : !!other.words && other.found.size > 2 * it.found.size + 1;
    return ranked.some(
      (other) => isBetter(other) && holdsAll(other.found, it.found),
    );
  }

  if (it.found.size === 0)
    return ranked.some(({ found, isHome }) => found.size > 0 || isHome);
  const evidence = ({ words, found }: Ranked): number[] =>
    words?.exact ? [anchor.self, ...found] : [...found];
  const home = ranked.find(({ isHome }) => isHome);
  const [here, there] = [home ? evidence(home) : [], evidence(it)];
  const shared = there.filter((at) => here.includes(at)).length;
  if (4 * shared < there.length || isCopy(anchor, home!, ranked)) return false;
  if (shared < here.length || shared === there.length) return true;
  // It has all that is here and more. In a long passage that may be only a few typos, mended here and not there.
  const isUntouched =
    there.length > linesAround(anchor) && it.index === anchor.index;
  return (
    !isUntouched && shared >= LONG_PASSAGE && 3 * shared > 2 * there.length
  );
}

/** Whether another place has about as good a claim. */
function isRival(anchor: Anchor, it: Ranked, best: Ranked): boolean {
  const { found, fit, isHome } = best;
  const isExact = !!best.words?.exact;
  const lead = it.words ? best.score - it.score : Infinity;
  if (it.isDistinct && !isExact) return true;
  if (it.passage === best.passage)
    return lead < (best.touching === 2 || !isExact ? 0.3 : 1);

  const isNewTwin =
    isExact &&
    it.words?.exact &&
    wasUnique(anchor) &&
    anchor.words.length >= STOCK;
  if (isNewTwin && it.file === best.file && it.fit > fit / 3) return true;
  const isAlike =
    (it.words?.alike ?? 0) >= 0.5 || [...it.found].some((at) => found.has(at));
  // What a split or a moved section has left behind is no rival.
  const tookEnd = found.has(landmarksOf(anchor).findLastIndex(isTelling));
  const isLeftBehind =
    it.isHome &&
    !isHome &&
    !isAlike &&
    (tookEnd || found.size >= LONG_PASSAGE / 2);
  const hasAll = isAlike && holdsAll(it.found, found);
  const margin = hasAll ? -0.25 : isHome ? 0.05 : -0.05;
  const hasMore = [...it.own].filter((at) => !best.own.has(at)).length > 1;
  if ((hasMore || it.fit > fit + margin) && !isLeftBehind) return true;
  return it.file === best.file
    ? lead < 0.2
    : isAlike && !holdsAll(found, it.found);
}
