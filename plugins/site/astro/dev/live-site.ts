// The dev server's copy of the site, kept up to date with the files.
import { Mistake } from "../../../compiler/diagnostics/diagnostic.ts";
import { loadProject } from "../../../compiler/load/load-project.ts";
import { previewedScene } from "./previews.ts";
import type { Project } from "../../../compiler/project/project.ts";
import {
  assembleSite,
  type SiteResult,
  type Site,
  type SiteOptions,
} from "../files/assemble-site.ts";

/** An editor may save by removing a file and writing it again, and git changes many at once. */
const SETTLE_MS = 15;
/** A page goes on fetching from its version while it moves to the next. */
const VERSIONS_SERVED = 3;

export class LiveSite {
  /** The versions that compiled, newest first. */
  versions: Site[] = [];
  /** What the first of them was made from. */
  playable: Project | undefined;
  /** Of the files as they are now, once they have been read. */
  latest: Promise<SiteResult>;
  /** Open pages must be loaded again, as soon as the story has no errors. */
  hasNewCode = false;
  onChange?: (result: SiteResult) => void;
  private readonly dir: string;
  private readonly options: SiteOptions;
  private project: Project | undefined;
  private stale = false;
  /** The scenes outside the game that pages have asked to play. */
  private previews: string[] = [];

  constructor(dir: string, options: SiteOptions) {
    this.dir = dir;
    this.options = options;
    this.latest = this.compile();
  }

  /** Changes that come during a compile share the next one. */
  refresh(): void {
    if (this.stale) return;
    this.stale = true;
    this.latest = this.latest.then(async () => {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      this.stale = false;
      const result = await this.compile();
      this.onChange?.(result);
      return result;
    });
  }

  /** Resolves when a page with this query can be served. */
  async prepareFor(query: URLSearchParams): Promise<void> {
    const { site } = await this.latest;
    const file = this.project && (await previewedScene(this.project, query));
    // Errors in a draft must not hold up the pages that do not ask for it.
    const kept = this.previews.filter((other) => site || other === file);
    const isNew = file !== undefined && this.project!.unpublished.has(file);
    if (!isNew && kept.length === this.previews.length) return;
    this.previews = isNew ? [...kept, file] : kept;
    this.refresh();
    await this.latest;
  }

  private async compile(): Promise<SiteResult> {
    try {
      this.project = await loadProject(this.dir, {
        previous: this.project,
        preview: this.previews,
      });
      const result = await assembleSite(this.project, this.options);
      if (!result.site) return result;
      this.playable = this.project;
      this.versions = [result.site, ...this.versions].slice(0, VERSIONS_SERVED);
      return result;
    } catch (error) {
      // Such as a file that went away while it was being read. The server must outlive it.
      const { message, hint = "Save a file to try again." } = error as Mistake;
      const mistake = new Mistake("unreadable-file", message, hint);
      return { diagnostics: [mistake.at({ file: "content" })] };
    }
  }
}
