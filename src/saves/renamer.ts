// Gives a save's marks, and the variables of its files, their names in a changed story.
import type { Scene } from "../story/program.ts";
import type { Finder } from "./finder.ts";
import { SiteBook } from "./site-book.ts";
import {
  isFileVariable,
  markAt,
  markSite,
  namesIn,
  variableSite,
  type Site,
} from "./sites.ts";

export class Renamer {
  /** By their new names, for the next save to follow through the next patch. */
  readonly sites = new SiteBook();
  private finder: Finder;
  private names = new Map<string, string | undefined>();

  constructor(finder: Finder) {
    this.finder = finder;
  }

  /** Undefined for a name whose source is gone. One that `learn` was not given stays as it is. */
  nameOf(old: string): string | undefined {
    return this.names.has(old) ? this.names.get(old) : old;
  }

  async learn(marks: [string, Site][], variables: string[]): Promise<void> {
    const byFile = new Map<string, [string, Site][]>();
    const all = variables.map((name): [string, Site] => [
      name,
      variableSite(name),
    ]);
    for (const entry of [...marks, ...all]) {
      const { file } = entry[1];
      (byFile.get(file) ?? byFile.set(file, []).get(file)!).push(entry);
    }
    await this.finder.fetch(byFile.keys());

    for (const [file, entries] of byFile) {
      const prints = entries.map(([, { print }]) => print);
      const scene = await this.finder.successor(file, (other) => {
        if (byFile.has(other.file)) return false;
        const { byPrint } = namesIn(other);
        return (
          2 * prints.filter((it) => byPrint.has(it)).length >= prints.length
        );
      });
      for (const [old, site] of entries)
        this.names.set(old, await this.rename(old, site, scene));
    }
  }

  private async rename(
    old: string,
    site: Site,
    scene: Scene | undefined,
  ): Promise<string | undefined> {
    const names = scene && namesIn(scene);
    // An id counts identical ops in order, so the name alone may now be another op's.
    const isUnchanged = names?.prints.get(old) === site.print;
    const found =
      site.anchor && !isUnchanged && (await this.finder.find(site.anchor));
    if (found && found.match !== "gone") {
      const name = markAt((await this.finder.scene(found.file))!, found.index);
      this.sites.add(name, markSite(this.finder.story, found));
      return name;
    }

    if (!scene || !names) return undefined;
    const name = isUnchanged
      ? old
      : (names.byPrint.get(site.print) ??
        (names.prints.has(old) ? old : undefined));
    if (name !== undefined && !isFileVariable(name)) {
      const anchor = isUnchanged ? site.anchor : undefined;
      this.sites.add(name, {
        file: scene.file,
        print: names.prints.get(name)!,
        anchor,
      });
    }
    return name;
  }
}
