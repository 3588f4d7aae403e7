// Finds what marks or variables are called in a changed story. The search widens from each one's own file.
import type { Scene } from "../../story/program.ts";
import { CIRCLES, type Finder } from "./finder.ts";
import { pairBest, type Likely, type Pairs } from "./matching.ts";

export type Rating = [name: string, score: number, hasGaps?: boolean];

export interface Sought {
  name: string;
  file: string;
  /** The names in a scene that it could have, each with a score of which `EVIDENT` is enough, and whether the evidence has gaps. */
  rate(scene: Scene, isHome: boolean): Rating[];
  /** The score that makes a look at other files needless. */
  unchanged: number;
}

export const EVIDENT = 3;

export async function follow(
  finder: Finder,
  all: Sought[],
): Promise<Pairs<string, string>> {
  const files = new Set(all.map(({ file }) => file));
  await Promise.all([...files].map((file) => finder.scene(file)));
  const likely: (Likely<string, string> & { hasGaps?: boolean })[] = [];
  for (const { name: from, file, rate, unchanged } of all) {
    const best = new Map<string, (typeof likely)[number]>();
    for (const circle of CIRCLES) {
      for (const scene of await finder.scenes(file, circle))
        for (const [to, score, hasGaps] of rate(
          scene,
          finder.isHome(scene, file),
        ))
          if (score >= (best.get(to)?.score ?? EVIDENT))
            best.set(to, { from, to, score, hasGaps });
      const least = circle === "home" ? unchanged : EVIDENT;
      if ([...best.values()].some(({ score }) => score >= least)) break;
    }
    likely.push(...best.values());
  }
  const pairs = pairBest(likely);
  for (const { from, to, hasGaps } of likely)
    if (hasGaps && pairs.get(from)?.to === to) pairs.get(from)!.sure = false;
  return pairs;
}

/** Remembers what it makes of each scene. */
export function perScene<T>(make: (scene: Scene) => T): (scene: Scene) => T {
  const known = new WeakMap<Scene, T>();
  return (scene) =>
    known.get(scene) ?? known.set(scene, make(scene)).get(scene)!;
}
