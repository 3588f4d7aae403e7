// Weighs what each candidate says against where it stands.
import type { Anchor } from "../format.ts";
import { landmarksOf, REACH } from "./anchor.ts";
import type { Candidate } from "./candidates.ts";
import { groupBy } from "../../story/maps.ts";

/** A line shorter than this may be written again by chance, and one longer than that is not. */
export const STOCK = 12;
const DISTINCTIVE = 30;
/** Added to a candidate's `fit`, which reaches about 4. The very words win wherever they are, unless they could be anybody's. */
const WORTH = {
  distinct: 10,
  only: 3,
  twin: 2.2,
  close: 5,
  alike: 2,
  rewritten: 0.5,
};

export interface Ranked extends Candidate {
  isHome: boolean;
  /** It has the very words, which nothing else in its file has or had. */
  isDistinct: boolean;
  /** Its words and its nearest neighbours are enough, if it has no rival. */
  isVouched: boolean;
  score: number;
}

export const wasUnique = ({ twins, words }: Anchor): boolean =>
  twins === 0 || (twins < 0 && words.length >= DISTINCTIVE);

/** Those that have any grounds, best first. */
export function rank(
  anchor: Anchor,
  all: Candidate[],
  homeFile: string,
): Ranked[] {
  const { self, twins } = anchor;
  const { length } = anchor.words;
  const marks = landmarksOf(anchor);
  const isProse = /^[LC]/.test(marks[self] ?? "");
  const copies = all.filter(({ words }) => words?.exact);
  const isStillThere = copies.some(({ touching }) => touching > 0);
  const byFile = groupBy(copies, ({ file }) => file);

  const ranked = all.flatMap((it): Ranked | [] => {
    const { file, words, found, touching, strayed } = it;
    const isHome = file === homeFile;
    const rated = (
      worth: number,
      isVouched: boolean,
      isDistinct = false,
    ): Ranked => ({
      ...{ ...it, isHome, isDistinct, isVouched },
      score: it.fit + worth + (isHome ? 0.01 : 0),
    });

    if (words?.exact) {
      const gained = byFile.get(file)!.length - 1 - Math.max(twins, 0);
      const isOnly = wasUnique(anchor) && gained === 0;
      if (isOnly && (!isProse || length >= STOCK))
        return rated(WORTH.distinct, true, true);
      // Where one of the twins is gone, only a neighbour can say that it was another.
      if (isHome ? gained < 0 && touching === 0 : found.size === 0) return [];
      const needsOne = isOnly || (gained === 0 && it.fit >= 2);
      return rated(
        isOnly ? WORTH.only : WORTH.twin,
        !strayed && touching >= (needsOne ? 1 : 2),
      );
    }

    const { alike = 0 } = words ?? {};
    const standsAlone = isHome && (alike >= 0.75 || (!!words && touching > 0));
    if (strayed || (found.size === 0 && !standsAlone)) return [];
    // Every op between two landmarks was one itself, so an unknown one there is new.
    const isAmongLandmarks = [self, marks.length - self - 1].every(
      (count, side) =>
        count < REACH.rest || [...found].some((at) => at > self === !!side),
    );
    const isClose =
      !isStillThere && alike >= 0.75 && length >= STOCK && isAmongLandmarks;
    const worth = isClose
      ? WORTH.close
      : alike >= 0.5
        ? WORTH.alike
        : WORTH.rewritten;
    return rated(
      alike * worth,
      isProse ? alike >= leastLikeness(length, touching) : touching > 0,
    );
  });
  return ranked.sort((a, b) => b.score - a.score);
}

/** How much of a line must be left for it to be surely the same. */
function leastLikeness(length: number, touching: number): number {
  if (length < STOCK) return touching === 2 ? 0.6 : Infinity;
  if (touching === 0) return 0.85;
  return length < DISTINCTIVE ? 0.7 : 0.6;
}
