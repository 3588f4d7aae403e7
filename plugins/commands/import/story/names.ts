import { slug as slugFor } from "github-slugger";
import { memoise } from "../../../../src/story/maps.ts";

const wordsOf = memoise(
  (text: string): string[] =>
    text
      .normalize("NFC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [],
);

/** A word that can be a key, or the name of a file. */
export const slugOf = (text: string, separator = "-"): string =>
  wordsOf(text).join(separator);

/** A name in code, as words that open a sentence. */
export const titleOf = (name: string): string =>
  name
    .replace(/(?<!^)-|[_.]+/g, " ")
    .replace(/ +/g, " ")
    .trim()
    .replace(/^./u, (first) => first.toUpperCase());

export interface Section {
  title: string;
  slug: string;
}

/** Names the sections of one file, so that no two share a slug. */
export class Sections {
  private taken = new Set<string>();

  add(name: string): Section {
    const words = titleOf(name) || "Section";
    for (let copy = 1; ; copy++) {
      const title = copy === 1 ? words : `${words} ${copy}`;
      const slug = slugFor(title);
      if (this.taken.size < this.taken.add(slug).size) return { title, slug };
    }
  }
}

/** Things by name. One that is there already keeps its name, and another that wants the name gets a number. */
export class Named<Thing> {
  readonly all = new Map<string, Thing>();
  private contents = new Map<string, string>();

  add(wanted: string, thing: Thing): string {
    const content = JSON.stringify(thing);
    let name = wanted;
    for (let copy = 2; (this.contents.get(name) ?? content) !== content; copy++)
      name = `${wanted}-${copy}`;
    this.all.set(name, thing);
    this.contents.set(name, content);
    return name;
  }
}
