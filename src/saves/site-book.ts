// The sites of all the marks that a playthrough has left. Only the latest keep an anchor; the others go onto pages.
import { countIn } from "../story/tally.ts";
import { own } from "../story/values.ts";
import type { Body } from "./format.ts";
import {
  MARKS_PER_PAGE,
  readPage,
  tallyOfPages,
  writePage,
} from "./mark-pages.ts";
import { isSectionMark, type Site } from "./sites.ts";

/** Of sections, and as many of other marks, so that a run of `once` lines cannot crowd out the hub that they hang on. */
const ANCHORS_KEPT = 100;

export class SiteBook {
  pages: readonly string[];
  /** Each of these has its oldest first. */
  private waiting = new Map<string, Site>();
  private sections = new Map<string, Site>();
  private others = new Map<string, Site>();

  constructor(pages: readonly string[] = []) {
    this.pages = pages;
  }

  /** `names` are the snapshot's marks, whose order the lists of `sites` follow. */
  static unpack(names: string[], { sites, pages }: Body): SiteBook {
    const book = new SiteBook(pages);
    let file = "";
    names.forEach((name, at) => {
      const given = sites.files[at];
      if (given !== 0) file = given ?? "";
      const print = sites.prints.slice(4 * at, 4 * at + 4);
      if (file && print.length === 4)
        book.add(name, { file, print, anchor: own(sites.anchors, name) });
    });
    return book;
  }

  pack(names: string[]): Body["sites"] {
    const all = names.map((name) => this.unpaged(name));
    return {
      files: all.map((site, at) =>
        at > 0 && site?.file === all[at - 1]?.file ? 0 : (site?.file ?? ""),
      ),
      prints: all.map((site) => site?.print ?? "----").join(""),
      anchors: Object.fromEntries(
        all.flatMap((site, at) =>
          site?.anchor ? [[names[at], site.anchor]] : [],
        ),
      ),
    };
  }

  /** Those that are not only on a page. */
  latest(): [string, Site][] {
    return [...this.waiting, ...this.sections, ...this.others];
  }

  all(): Map<string, Site> {
    return new Map([...this.pages.flatMap(readPage), ...this.latest()]);
  }

  unpaged(name: string): Site | undefined {
    return this.anchored(name).get(name) ?? this.waiting.get(name);
  }

  has(name: string): boolean {
    return !!this.unpaged(name) || this.isPaged(name);
  }

  /** It is now the latest. */
  add(name: string, site: Site): void {
    if (!site.anchor) return this.retire(name, site);
    const anchored = this.anchored(name);
    this.waiting.delete(name);
    anchored.delete(name);
    anchored.set(name, site);
    if (anchored.size <= ANCHORS_KEPT) return;
    const [oldest, { file, print }] = anchored.entries().next().value!;
    anchored.delete(oldest);
    this.retire(oldest, { file, print });
  }

  private anchored(name: string): Map<string, Site> {
    return isSectionMark(name) ? this.sections : this.others;
  }

  private isPaged(name: string): boolean {
    return countIn(tallyOfPages(this.pages), name) > 0;
  }

  private retire(name: string, site: Site): void {
    if (this.isPaged(name)) return;
    this.waiting.set(name, site);
    if (this.waiting.size < MARKS_PER_PAGE) return;
    this.pages = [...this.pages, writePage(this.waiting)];
    this.waiting.clear();
  }
}
