// Finds what marks or variables are called in a changed story. The search widens from each one's own file.
import type { Scene } from "../../story/program.ts";
import { CIRCLES, type Finder } from "./finder.ts";
import { pairBest, type Likely, type Pairs } from "./matching.ts";

export interface Sought {
  name: string;
  file: string;
  /** The names in a scene that it could have, each with a score: `EVIDENT` is enough to follow it by. */
  rate(scene: Scene, isHome: boolean): [name: string, score: number][];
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
  const likely: Likely<string, string>[] = [];
  for (const { name: from, file, rate, unchanged } of all) {
    const scores = new Map<string, number>();
    for (const circle of CIRCLES) {
      for (const scene of await finder.scenes(file, circle))
        for (const [to, score] of rate(scene, finder.isHome(scene, file)))
          if (score >= (scores.get(to) ?? EVIDENT)) scores.set(to, score);
      const least = circle === "home" ? unchanged : EVIDENT;
      if (Math.max(...scores.values()) >= least) break;
    }
    for (const [to, score] of scores) likely.push({ from, to, score });
  }
  return pairBest(likely);
}

/** Remembers what it makes of each scene. */
export function perScene<T>(make: (scene: Scene) => T): (scene: Scene) => T {
  const known = new WeakMap<Scene, T>();
  return (scene) =>
    known.get(scene) ?? known.set(scene, make(scene)).get(scene)!;
}
