// Searches a changed story, downloading as little of it as it can.
import { targetsOf } from "../../story/flow.ts";
import type { Scene } from "../../story/program.ts";
import type { Story } from "../../story/story.ts";
import type { Anchor } from "../format.ts";
import { isUnchanged, landmarksOf, REACH } from "./anchor.ts";
import { candidatesIn, type Candidate } from "./candidates.ts";
import { choosePlace, type Found } from "./choose-place.ts";
import { likeness } from "./matching.ts";

/** How many files count as near one: those that it links to, and those with the most similar names. */
const NEARBY = 8;
/** In a long file, the ops this near the old place are looked at before the rest. */
const RADIUS = 200;

/** A file itself, the files near it, or all the others. */
export type Circle = "home" | "nearby" | "everywhere";
export const CIRCLES: Circle[] = ["home", "nearby", "everywhere"];

export class Finder {
  readonly story: Story;
  /** From a file to the one that has its content now. */
  readonly moved = new Map<string, string>();
  private known = new Map<string, Scene[]>();

  constructor(story: Story) {
    this.story = story;
  }

  /** The whole scene. Rejects when a download fails. */
  async scene(file: string): Promise<Scene | undefined> {
    await this.story.load({ type: "scene", file });
    return this.story.scene(file);
  }

  async scenes(file: string, circle: Circle): Promise<Scene[]> {
    const home = [...new Set([this.moved.get(file) ?? file, file])];
    const key = `${circle} ${home}`;
    if (!this.known.has(key)) {
      const others = circle === "home" ? [] : await this.othersBy(file, home);
      const nearby = others.splice(0, NEARBY);
      const files = { home, nearby, everywhere: others }[circle];
      const scenes = await Promise.all(files.map((it) => this.scene(it)));
      this.known.set(
        key,
        scenes.filter((scene) => scene !== undefined),
      );
    }
    return this.known.get(key)!;
  }

  isHome(scene: Scene, file: string): boolean {
    return scene.file === (this.moved.get(file) ?? file);
  }

  async find(anchor: Anchor): Promise<Found | undefined> {
    const { file, id, index } = anchor;
    const home = this.moved.get(file) ?? file;
    const candidates: Candidate[] = [];
    let found: Found | undefined;
    // A few landmarks may all be in a copy too.
    const isIntact = (): boolean =>
      found?.match === "same" &&
      found.share === 1 &&
      landmarksOf(anchor).length > REACH.rest;

    const scene = await this.scene(home);
    const byId = scene?.ops.findIndex((op) => "id" in op && op.id === id) ?? -1;
    const middle = byId < 0 ? index : byId;
    if (scene && isUnchanged(anchor, scene.ops, middle))
      return { file: home, index: middle, match: "same", share: 1 };
    if (scene && scene.ops.length > 4 * RADIUS) {
      const near = candidatesIn(
        scene,
        anchor,
        true,
        middle - RADIUS,
        middle + RADIUS,
      );
      // Its twins are out of sight, so only its neighbours can vouch for it.
      found = choosePlace({ ...anchor, twins: Infinity }, near, home);
      if (isIntact()) return found;
    }
    for (const circle of CIRCLES) {
      for (const other of await this.scenes(file, circle))
        candidates.push(...candidatesIn(other, anchor, other.file === home));
      found = choosePlace(anchor, candidates, home);
      if (isIntact() || (circle === "nearby" && found && found.share > 0.5))
        break;
    }
    if (found && (found.fileMoved || !scene)) this.moved.set(file, found.file);
    return found;
  }

  /** Every other file, likeliest first. */
  private async othersBy(file: string, home: string[]): Promise<string[]> {
    const ops = (await this.scene(file))?.ops ?? [];
    const linked = new Set(ops.flatMap(targetsOf).map((it) => it.file));
    const odds = (it: string): number =>
      likeness(it, file) + Number(linked.has(it));
    const others = (await this.story.files()).filter(
      (it) => !home.includes(it),
    );
    return others.sort((a, b) => odds(b) - odds(a));
  }
}
