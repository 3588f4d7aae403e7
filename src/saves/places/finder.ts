// Searches a changed story, downloading as little of it as it can.
import { targetsOf } from "../../story/flow.ts";
import { memoise } from "../../story/maps.ts";
import type { Scene } from "../../story/program.ts";
import type { Story } from "../../story/story.ts";
import { likeness, pairBest, type Likely, type Pairs } from "./matching.ts";

/** How many files count as near one: those that it links to, and those with the most similar names. */
const NEARBY = 8;

/** What a mark or a variable could be now. If it `isUnchanged`, no other file need be looked at. */
export type Rating<To> = Omit<Likely<string, To>, "from"> & {
  isUnchanged?: boolean;
};

export interface Followed {
  /** By the old name, for those that were sought. Undefined for one that is not kept. */
  names: Map<string, string | undefined>;
  /** The old names of those that nothing is sure to have taken over from. */
  lost: string[];
}

export class Finder {
  readonly story: Story;
  /** From a file to the one that has its content now. */
  readonly moved = new Map<string, string>();
  /** The files whose names may have gone to new ones. */
  readonly doubted = new Set<string>();

  constructor(story: Story) {
    this.story = story;
  }

  /** The whole scene. Rejects when a download fails. */
  readonly scene = memoise(async (file: string) => {
    await this.story.load({ type: "scene", file });
    return this.story.scene(file);
  });

  homeOf(file: string): string {
    return this.moved.get(file) ?? file;
  }

  /** Looks at a file, then at those near it, then at all others, until one thing that it has found is enough. */
  async search<T>(
    file: string,
    look: (scene: Scene, isHome: boolean) => T[],
    isEnough: (it: T, hasLookedAround: boolean) => unknown,
  ): Promise<T[]> {
    const home = this.homeOf(file);
    const lookAt = async (files: string[]): Promise<T[]> =>
      (await Promise.all(files.map(this.scene))).flatMap((scene) =>
        scene ? look(scene, scene.file === home) : [],
      );
    let found = await lookAt([...new Set([home, file])]);
    if (found.some((it) => isEnough(it, false))) return found;

    const others = (await this.othersBy(file)).filter((it) => it !== home);
    found = found.concat(await lookAt(others.splice(0, NEARBY)));
    if (found.some((it) => isEnough(it, true))) return found;
    return found.concat(await lookAt(others));
  }

  /** Finds what marks or variables have become, each from its own file outwards. */
  async follow<To>(
    names: string[],
    fileOf: (name: string) => string,
    rate: (name: string, scene: Scene) => Rating<To>[],
  ): Promise<{ pairs: Pairs<string, To>; lost: string[] }> {
    await Promise.all(names.map(fileOf).map(this.scene));
    const likely: Likely<string, To>[] = [];
    for (const from of names) {
      const ratings = await this.search(
        fileOf(from),
        (scene) => rate(from, scene),
        (it, hasLookedAround) => hasLookedAround || it.isUnchanged,
      );
      for (const rating of ratings) likely.push({ from, ...rating });
    }
    const pairs = pairBest(likely);
    const lost = names.filter(
      (it) => !pairs.has(it) || pairs.get(it)!.isDoubtful,
    );
    return { pairs, lost };
  }

  /** Every other file, likeliest first. */
  private othersBy = memoise(async (file: string) => {
    const ops = (await this.scene(file))?.ops ?? [];
    const linked = new Set(ops.flatMap(targetsOf).map((it) => it.file));
    const odds = (it: string): number =>
      likeness(it, file) + Number(linked.has(it));
    const others = (await this.story.files()).filter((it) => it !== file);
    return others.sort((a, b) => odds(b) - odds(a));
  });
}
