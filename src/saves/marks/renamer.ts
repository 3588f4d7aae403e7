// Gives a save's marks, and the variables of its files, their names in a changed story.
import type { Scene } from "../../story/program.ts";
import { own } from "../../story/values.ts";
import type { Finder } from "../places/finder.ts";
import { linkedFiles } from "../places/flow.ts";
import { bestOf, heirsIn } from "./heirs.ts";
import { SiteBook } from "./site-book.ts";
import {
  isSectionMark,
  markAt,
  markSite,
  namesIn,
  sectionOf,
  variableSite,
  type Site,
} from "./sites.ts";

type Entry = [name: string, site: Site];

export class Renamer {
  /** By their new names, for the next save to follow through the next patch. */
  readonly sites = new SiteBook();
  /** The old names of sections and variables that may live on, though nothing says where. The player must be told. */
  readonly unsure = new Set<string>();
  private finder: Finder;
  private renamed = new Map<string, Entry | undefined>();
  /** The new names that have been given out. */
  private taken = new Set<string>();

  constructor(finder: Finder) {
    this.finder = finder;
  }

  /** Undefined for a name whose source is gone. One that `learn` was not given stays as it is. */
  nameOf(old: string): string | undefined {
    return this.renamed.has(old) ? this.renamed.get(old)?.[0] : old;
  }

  async learn(marks: Entry[], variables: string[]): Promise<void> {
    const ofFiles = variables.map((name): Entry => [name, variableSite(name)]);
    const homes = await this.findHomes([...marks, ...ofFiles]);

    // An id counts identical ops in order, so the name alone may now be another op's.
    const isUnchanged = ([old, { file, print }]: Entry): boolean => {
      const home = homes.get(file);
      return !!home && namesIn(home).prints.get(old) === print;
    };
    for (const [old] of marks.filter(isUnchanged)) this.taken.add(old);

    for (const mark of marks) {
      const [old, site] = mark;
      const home = homes.get(site.file);
      const entry: Entry | undefined = isUnchanged(mark)
        ? [old, { ...site, file: home!.file }]
        : isSectionMark(old)
          ? await this.followSection(mark, home)
          : await this.followMark(mark, home);
      this.renamed.set(old, entry);
      if (!entry) continue;
      this.taken.add(entry[0]);
      this.sites.add(...entry);
    }

    for (const [old, site] of ofFiles) {
      const home = homes.get(site.file);
      const entry = home && byPrint(site, home);
      this.renamed.set(old, entry);
      if (entry) continue;
      const files = home ? linkedFiles(home) : await this.finder.story.files();
      const [namesake] = (await this.search(site, files)) ?? [];
      if (namesake && !variables.includes(namesake)) this.unsure.add(old);
    }
  }

  /** The scene that each of their files is now. */
  private async findHomes(
    entries: Entry[],
  ): Promise<Map<string, Scene | undefined>> {
    const byFile = new Map<string, string[]>();
    for (const [, { file, print }] of entries)
      (byFile.get(file) ?? byFile.set(file, []).get(file)!).push(print);
    await this.finder.fetch(byFile.keys());

    const homes = new Map<string, Scene | undefined>();
    for (const [file, prints] of byFile) {
      const fits = (other: Scene): boolean => {
        if (byFile.has(other.file)) return false;
        const kept = prints.filter((it) => namesIn(other).byPrint.has(it));
        return 2 * kept.length >= prints.length;
      };
      homes.set(file, await this.finder.successor(file, fits));
    }
    return homes;
  }

  private async followSection(
    mark: Entry,
    home: Scene | undefined,
  ): Promise<Entry | undefined> {
    const { finder, taken } = this;
    const plain = home && openedAlike(mark, home);
    if (plain && !taken.has(plain[0])) return plain;

    const heirs = home ? heirsIn(home, mark, taken, true) : [];
    if (!bestOf(heirs).endsSearch) {
      const files = await finder.story.files();
      await finder.fetch(files);
      for (const file of files) {
        const scene = file !== home?.file && (await finder.scene(file));
        if (scene) heirs.push(...heirsIn(scene, mark, taken, false));
      }
    }

    const { best, isSure } = bestOf(heirs);
    if (best && !isSure) this.unsure.add(mark[0]);
    if (best?.score) return entryAt(best.scene, best.index);
    // Nothing of it is left but its place.
    const placed = await this.followAnchor(mark[1]);
    return placed && !taken.has(placed[0]) ? placed : undefined;
  }

  private async followMark(
    [old, site]: Entry,
    home: Scene | undefined,
  ): Promise<Entry | undefined> {
    return (
      (await this.followAnchor(site)) ??
      (home && (byPrint(site, home) ?? entryIn(home, old))) ??
      this.search(site, linkedFiles(home))
    );
  }

  private async followAnchor({ anchor }: Site): Promise<Entry | undefined> {
    const found = anchor && (await this.finder.find(anchor));
    if (!found || found.match === "gone") return undefined;
    return entryAt((await this.finder.scene(found.file))!, found.index);
  }

  private async search(
    site: Site,
    files: string[],
  ): Promise<Entry | undefined> {
    for (const file of new Set(files)) {
      const scene = await this.finder.scene(file);
      const entry = scene && byPrint(site, scene);
      if (entry) return entry;
    }
    return undefined;
  }
}

/** Spares weighing every section against every other when a file or its headings have only been renamed. */
function openedAlike([old, site]: Entry, home: Scene): Entry | undefined {
  const namesake = entryIn(home, `${home.file}#${sectionOf(old)}`);
  const entry = namesake ?? byPrint(site, home);
  if (!entry || entry[1].print !== site.print) return undefined;
  const index = own(home.labels, sectionOf(entry[0]));
  return site.anchor && index !== undefined ? entryAt(home, index) : entry;
}

function entryAt(scene: Scene, index: number): Entry {
  return [markAt(scene, index), markSite(scene, index)];
}

function entryIn(scene: Scene, name: string): Entry | undefined {
  const print = namesIn(scene).prints.get(name);
  return print === undefined ? undefined : [name, { file: scene.file, print }];
}

function byPrint({ print }: Site, scene: Scene): Entry | undefined {
  const name = namesIn(scene).byPrint.get(print);
  return name === undefined ? undefined : entryIn(scene, name);
}
