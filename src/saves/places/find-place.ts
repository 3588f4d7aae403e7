// Decides among the candidates for an anchored op, and whether the decision is beyond doubt.
import type { Position } from "../../story/state.ts";
import type { Anchor } from "../format.ts";
import { isUnchanged } from "./anchor.ts";
import { candidatesIn, type Candidate } from "./candidates.ts";
import type { Finder } from "./finder.ts";
import { endsOption, type Ops } from "./order.ts";

export interface Found extends Position {
  /** `other`: it stands in for the op, but may be another. `gone`: `index` is where play goes on. */
  doubt?: "other" | "gone";
  /** It has changed places with a neighbour. */
  crossed?: boolean;
}

export async function findPlace(
  finder: Finder,
  anchor: Anchor,
): Promise<Found | undefined> {
  const home = await finder.scene(finder.homeOf(anchor.file));
  const byId = home?.ops.findIndex((op) => "id" in op && op.id === anchor.id);
  for (const index of [byId ?? -1, anchor.index])
    if (home?.ops[index] && isUnchanged(anchor, home, index))
      return { file: home.file, index };

  const all = await finder.search(
    anchor.file,
    (scene, isHome) => candidatesIn(scene, anchor, isHome),
    ({ share, isVouched }, hasLookedAround) =>
      hasLookedAround ? share > 0.5 : share === 1 && isVouched,
  );
  all.sort((a, b) => b.score - a.score);
  const best = all.find((it) => !all.some((other) => isCopy(it, other)));
  if (!best) return undefined;

  const { file, index, crossed } = best;
  // A split leaves lines behind, and a file that has moved leaves none.
  const left = all.filter((it) => it.isHome);
  if (!best.isHome && left.every((it) => excess(it, best) === 0))
    finder.moved.set(anchor.file, file);
  if (!best.isGap) {
    const isSure = best.isVouched && !all.some((it) => isRival(it, best));
    return isSure ? { file, index, crossed } : { file, index, doubt: "other" };
  }
  const { ops } = (await finder.scene(file))!;
  const stepsBack = best.clues.has(-1) && endsAfterLine(ops, index);
  return { file, index: stepsBack ? index - 1 : index, doubt: "gone" };
}

/** The weight of the clues that it has and the other lacks. */
function excess({ clues }: Candidate, other?: Candidate): number {
  let sum = 0;
  for (const [at, weight] of clues) if (!other?.clues.get(at)) sum += weight;
  return sum;
}

/** Of two passages with lines in common, one is the original. A few typos mended on one route must not send its player to the other. */
function isCopy(it: Candidate, other: Candidate): boolean {
  // Against a line that only the old file has, the other would have to be both moved and edited.
  const claimOf = (a: Candidate, b: Candidate): number =>
    a.claim * (a.isHome && !b.isHome && excess(a, b) > 0 ? 1.5 : 1);
  const isAlike = 4 * excess(it, other) <= 3 * excess(it);
  if (it.passage === other.passage || !isAlike) return false;
  return claimOf(it, other) < claimOf(other, it);
}

/** Whether another place is believable too. */
function isRival(it: Candidate, best: Candidate): boolean {
  const lead = it === best || it.isGap ? Infinity : best.score - it.score;
  if (it.passage === best.passage)
    return lead < (best.share > it.share ? 0.5 : 1);
  // A split leaves lines on both sides of it. It can be told from a copy only if what comes next has stayed with the line.
  const hasNext = ({ clues }: Candidate): boolean =>
    [1, 2, 3, 4].some((at) => clues.has(at));
  const shared = excess(it) - excess(it, best);
  if (shared === 0 && hasNext(best) && !hasNext(it)) return false;
  if (shared === 0 || excess(it) < 1)
    return excess(it, best) >= 1 || excess(best, it) < 1;
  // A copy has more of the old lines than its original, if that has since lost one or two.
  return excess(it, best) > 0 || excess(best, it) < (best.share < 1 ? 3 : 1);
}

/** Whether a branch ends here, after a line that no guard can have kept back. */
const endsAfterLine = (ops: Ops, index: number): boolean =>
  (endsOption(ops, index) || /^(end|return|ending)$/.test(ops[index]!.op)) &&
  ops[index - 1]?.op === "say" &&
  !ops.some((op) => op && "else" in op && op.else === index);
