// Finds anchored ops anywhere in a changed story, downloading as little of it as it can.
import type { Scene } from "../story/program.ts";
import type { Position } from "../story/state.ts";
import type { Story } from "../story/story.ts";
import type { Anchor } from "./format.ts";
import type { Location } from "./gap.ts";
import { locate, type Search } from "./locate.ts";
import { likeness } from "./prints.ts";

export type Found = Position & Location;

export class Finder {
  readonly story: Story;
  /** Files that are gone, to the file that took over their lines. */
  private renamed = new Map<string, string>();

  constructor(story: Story) {
    this.story = story;
  }

  /** The whole scene. Rejects when a download fails. */
  async scene(file: string): Promise<Scene | undefined> {
    await this.story.load({ type: "scene", file });
    return this.story.scene(file);
  }

  async find(anchor: Anchor): Promise<Found | undefined> {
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
    const mostlyHere = search && search.support > search.telling / 2;

    const linked = new Set(
      home?.ops.flatMap((op) => ("target" in op ? op.target.file : [])),
    );
    return (await this.story.files())
      .filter(
        (file) => file !== home?.file && (!mostlyHere || linked.has(file)),
      )
      .map((file) => ({
        file,
        odds: likeness(file, anchor.file) + (linked.has(file) ? 1 : 0),
      }))
      .sort((a, b) => b.odds - a.odds)
      .map(({ file }) => file);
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
