// Finds anchored ops anywhere in a changed story, downloading as little of it as it can.
import type { Scene } from "../../story/program.ts";
import type { Position } from "../../story/state.ts";
import type { Story } from "../../story/story.ts";
import type { Anchor } from "../format.ts";
import { linkedFiles } from "./flow.ts";
import type { Location } from "./gap.ts";
import { locate, type Search } from "./locate.ts";
import { likeness } from "./prints.ts";

export type Found = Position & Location;

export class Finder {
  readonly story: Story;
  /** Files that are gone, to the file that took over their lines. */
  private renamed = new Map<string, string>();

  private found = new Map<Anchor, Found | undefined>();

  constructor(story: Story) {
    this.story = story;
  }

  /** The whole scene. Rejects when a download fails. */
  async scene(file: string): Promise<Scene | undefined> {
    await this.story.load({ type: "scene", file });
    return this.story.scene(file);
  }

  /** Downloads them side by side. */
  async fetch(files: Iterable<string>): Promise<void> {
    await Promise.all([...new Set(files)].map((file) => this.scene(file)));
  }

  async find(anchor: Anchor): Promise<Found | undefined> {
    if (!this.found.has(anchor))
      this.found.set(anchor, await this.search(anchor));
    return this.found.get(anchor);
  }

  /** The file's scene. If the file is gone, the one known to have taken over, or else the likeliest that `fits`. */
  async successor(
    file: string,
    fits: (scene: Scene) => boolean,
  ): Promise<Scene | undefined> {
    const known = await this.scene(this.renamed.get(file) ?? file);
    if (known) return known;
    for (const other of await this.filesLike(file)) {
      const scene = await this.scene(other);
      if (!scene || !fits(scene)) continue;
      this.renamed.set(file, other);
      return scene;
    }
    return undefined;
  }

  private async filesLike(name: string): Promise<string[]> {
    return (await this.story.files())
      .map((file) => ({ file, odds: likeness(file, name) }))
      .sort((a, b) => b.odds - a.odds)
      .map(({ file }) => file);
  }

  private async search(anchor: Anchor): Promise<Found | undefined> {
    let file = this.renamed.get(anchor.file) ?? anchor.file;
    const home = await this.scene(file);
    let best = home && locate(anchor, home.ops, true);

    for (const other of await this.suspects(anchor, home, best)) {
      const scene = await this.scene(other);
      const search = scene && locate(anchor, scene.ops, false);
      if (!search || !isBetter(search, best)) continue;
      [file, best] = [other, search];
      if (isFound(best) && best.support >= best.telling * 0.8) break;
    }

    if (!home) {
      if (!best?.support) return best?.location && { file, ...best.location };
      this.renamed.set(anchor.file, file);
      best = locate(anchor, (await this.scene(file))!.ops, true);
    }
    return best?.location && { file, ...best.location };
  }

  /** The other files worth a look, likeliest first. */
  private async suspects(
    anchor: Anchor,
    home: Scene | undefined,
    search: Search | undefined,
  ): Promise<string[]> {
    if (search?.location?.match === "same") return [];
    // With neighbours left on both sides, the line was edited where it stood.
    const kept = search?.pairs.map((index) => index !== undefined) ?? [];
    if (kept[anchor.self - 1] && kept[anchor.self + 1]) return [];
    // A mark's two neighbours say too little to search a whole story by.
    const staysClose =
      search && (search.telling <= 2 || search.support > search.telling / 2);

    const linked = linkedFiles(home);
    const others = staysClose ? [] : await this.filesLike(anchor.file);
    return [...new Set([...linked, ...others])].filter(
      (file) => file !== home?.file,
    );
  }
}

function isFound(search: Search | undefined): boolean {
  return search?.location?.match === "same";
}

/** Routes often share passages, so a line in another file counts only if it took neighbours from this one. */
function isBetter(search: Search, best: Search | undefined): boolean {
  if (!best) return search.support > 0 || isFound(search);
  if (isFound(search) === isFound(best)) return search.support > best.support;
  if (!isFound(search)) return search.support > 2 * best.support + 2;
  const taken = search.pairs.filter(
    (index, at) => index !== undefined && best.pairs[at] === undefined,
  );
  return taken.length > 1 && taken.length > search.support / 2;
}
