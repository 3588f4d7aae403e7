// Gives a save's marks, and the variables of its files, their names in a changed story.
import type { Op, Scene } from "../story/program.ts";
import type { Finder } from "./finder.ts";
import { linkedFiles } from "./flow.ts";
import { SiteBook } from "./site-book.ts";
import {
  isSectionMark,
  markAt,
  markSite,
  namesIn,
  variableSite,
  type Site,
} from "./sites.ts";

type Entry = [name: string, site: Site];

export class Renamer {
  /** By their new names, for the next save to follow through the next patch. */
  readonly sites = new SiteBook();
  /** The sections that could not be followed, though one that counts its visits may have taken their place. */
  readonly lost: string[] = [];
  private finder: Finder;
  private renamed = new Map<string, Entry | undefined>();

  constructor(finder: Finder) {
    this.finder = finder;
  }

  /** Undefined for a name whose source is gone. One that `learn` was not given stays as it is. */
  nameOf(old: string): string | undefined {
    return this.renamed.has(old) ? this.renamed.get(old)?.[0] : old;
  }

  async learn(marks: Entry[], variables: string[]): Promise<void> {
    const byFile = new Map<string, Entry[]>();
    const ofFiles = variables.map((name): Entry => [name, variableSite(name)]);
    for (const entry of [...marks, ...ofFiles]) {
      const { file } = entry[1];
      (byFile.get(file) ?? byFile.set(file, []).get(file)!).push(entry);
    }
    await this.finder.fetch(byFile.keys());

    const orphans: [old: string, home: Scene | undefined][] = [];
    for (const [file, entries] of byFile) {
      const scene = await this.finder.successor(file, (other) => {
        if (byFile.has(other.file)) return false;
        const { byPrint } = namesIn(other);
        const kept = entries.filter(([, { print }]) => byPrint.has(print));
        return 2 * kept.length >= entries.length;
      });
      for (const [old, site] of entries) {
        // An id counts identical ops in order, so the name alone may now be another op's.
        const isUnchanged =
          scene && namesIn(scene).prints.get(old) === site.print;
        const entry: Entry | undefined = isUnchanged
          ? [old, site]
          : ((await this.followAnchor(site)) ??
            (scene && followPrint(old, site, scene)));
        this.renamed.set(old, entry);
        if (!entry && isSectionMark(old)) orphans.push([old, scene]);
      }
    }

    for (const [old] of marks) {
      const entry = this.renamed.get(old);
      if (entry) this.sites.add(...entry);
    }
    const taken = new Set([...this.renamed.values()].map((it) => it?.[0]));
    for (const [old, home] of orphans)
      if (await this.mayLiveOn(home, taken)) this.lost.push(old);
  }

  private async followAnchor({ anchor }: Site): Promise<Entry | undefined> {
    const found = anchor && (await this.finder.find(anchor));
    if (!found || found.match === "gone") return undefined;
    const scene = (await this.finder.scene(found.file))!;
    return [markAt(scene, found.index), markSite(this.finder.story, found)];
  }

  /** Whether this file, or one that it links to, has a counted section that no mark has been given to. */
  private async mayLiveOn(
    home: Scene | undefined,
    taken: Set<string | undefined>,
  ): Promise<boolean> {
    if (!home) return true;
    for (const file of new Set([home.file, ...linkedFiles(home)])) {
      const scene = await this.finder.scene(file);
      const isFree = (op: Op, index: number): boolean =>
        op.op === "section" &&
        !!op.counted &&
        !taken.has(markAt(scene!, index));
      if (scene?.ops.some(isFree)) return true;
    }
    return false;
  }
}

function followPrint(old: string, site: Site, scene: Scene): Entry | undefined {
  const { prints, byPrint } = namesIn(scene);
  const name = byPrint.get(site.print) ?? old;
  const print = prints.get(name);
  return print === undefined ? undefined : [name, { file: scene.file, print }];
}
