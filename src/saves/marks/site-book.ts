// The sites of all the marks that a playthrough has left. They go onto pages, and only the latest keep an anchor.
import { countIn } from "../../story/tally.ts";
import { own } from "../../story/values.ts";
import { deflate, inflate, type Deflated } from "../deflated.ts";
import { anchorsSchema, type Anchor, type Body } from "../format.ts";
import { MARKS_PER_PAGE, readPage, tallyOfPages, writePage } from "./pages.ts";
import { isSectionMark, type Site } from "./sites.ts";

/** With those that wait for a page, that is the anchors of at least 96 marks. */
const SHEETS_KEPT = 3;
/** Sections are kept apart, so that a run of `once` lines cannot crowd out the hub that they hang on. */
const SECTIONS_KEPT = 50;

export class SiteBook {
  pages: readonly string[];
  /** The anchors of the latest pages. Only a load into a changed story opens them. */
  sheets: readonly Deflated[];
  /** Both have their oldest first. */
  private waiting = new Map<string, Site>();
  private sections = new Map<string, Site>();

  constructor({ pages = [], sheets = [] }: Partial<Body> = {}) {
    this.pages = pages;
    this.sheets = sheets;
  }

  /** `names` are the snapshot's marks, whose order the lists of `sites` follow. */
  static unpack(names: string[], save: Body): SiteBook {
    const book = new SiteBook(save);
    const { files, prints, anchors } = save.sites;
    let file = "";
    names.forEach((name, at) => {
      if (files[at] !== 0) file = files[at] ?? "";
      const print = prints.slice(4 * at, 4 * at + 4);
      if (file) book.add(name, { file, print, anchor: own(anchors, name) });
    });
    return book;
  }

  pack(names: string[]): Pick<Body, "sites" | "pages" | "sheets"> {
    const { pages, sheets } = this;
    const unpaged = this.unpaged();
    const all = names.map((name) => unpaged.get(name));
    const sites = {
      files: all.map((site, at) =>
        at > 0 && site?.file === all[at - 1]?.file ? 0 : (site?.file ?? ""),
      ),
      prints: all.map((site) => site?.print ?? "----").join(""),
      anchors: Object.fromEntries(anchorsOf(unpaged)),
    };
    return pages.length > 0 ? { sites, pages, sheets } : { sites };
  }

  unpaged(): Map<string, Site> {
    return new Map([...this.waiting, ...this.sections]);
  }

  /** Oldest first. */
  all(): Map<string, Site> {
    const sites = new Map(this.pages.flatMap(readPage));
    for (const [name, anchor] of this.sheets.flatMap(readSheet)) {
      const site = sites.get(name);
      if (site) sites.set(name, { ...site, anchor });
    }
    for (const [name, site] of this.unpaged()) sites.set(name, site);
    return sites;
  }

  /** A mark was set. `make` is called unless its site is known well enough. */
  note(name: string, make: () => Site): void {
    if (isSectionMark(name)) this.add(name, this.sections.get(name) ?? make());
    else if (!this.waiting.has(name) && !this.isPaged(name))
      this.add(name, make());
  }

  add(name: string, site: Site): void {
    if (!site.anchor || !isSectionMark(name)) return this.queue(name, site);
    this.waiting.delete(name);
    this.sections.delete(name);
    this.sections.set(name, site);
    if (this.sections.size <= SECTIONS_KEPT) return;
    const [oldest, { file, print }] = this.sections.entries().next().value!;
    this.sections.delete(oldest);
    this.queue(oldest, { file, print });
  }

  private isPaged(name: string): boolean {
    return countIn(tallyOfPages(this.pages), name) > 0;
  }

  private queue(name: string, site: Site): void {
    if (this.isPaged(name)) return;
    this.waiting.set(name, site);
    if (this.waiting.size < MARKS_PER_PAGE) return;
    this.pages = [...this.pages, writePage(this.waiting)];
    const anchors = anchorsOf(this.waiting);
    if (anchors.length > 0) {
      const sheet = deflate(JSON.stringify(Object.fromEntries(anchors)));
      this.sheets = [...this.sheets, sheet].slice(-SHEETS_KEPT);
    }
    this.waiting.clear();
  }
}

function anchorsOf(sites: Map<string, Site>): [string, Anchor][] {
  return [...sites].flatMap(([name, { anchor }]) =>
    anchor ? [[name, anchor]] : [],
  );
}

/** The marks of a sheet that cannot be read still have their prints. */
function readSheet(sheet: Deflated): [string, Anchor][] {
  try {
    return Object.entries(anchorsSchema.parse(JSON.parse(inflate(sheet))));
  } catch {
    return [];
  }
}
