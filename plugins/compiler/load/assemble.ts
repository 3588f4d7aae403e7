// The steps that a game on disk and one in memory share.
import { Mistake } from "../diagnostics/diagnostic.ts";
import type { SceneResult } from "../scene/compile-scene.ts";
import { indexAssets } from "../project/asset-index.ts";
import { completeTargets } from "./link/by-value.ts";
import { link } from "./link/link.ts";
import { reachableScenes, startOf } from "./link/published.ts";
import type { Project } from "../project/project.ts";
import { GAME_FILE, readGame } from "./read-game.ts";
import type { ContentReader } from "../project/content-reader.ts";
import { SCENE_EXTENSION } from "../scene/links.ts";
import type { LoadedConfig } from "./load-config.ts";

/** With game.yaml or the config unread, these would be reported for every name that they declare. */
const FOLLOW_ON =
  /^(unknown-(variable|function|speaker|value|command)|missing-asset|no-start|idle-choice)$/;

export class Assembly {
  /** It has its declarations at once, its scenes after `select`, and is complete after `finish`. */
  readonly project: Project;
  /** The files to compile and `add`, by their paths under content/. */
  readonly sceneFiles: string[];
  private results = new Map<string, SceneResult>();
  private isDeclared: boolean;

  constructor(
    dir: string,
    { list, read }: ContentReader,
    loaded: LoadedConfig,
  ) {
    const files = list();
    this.sceneFiles = files.filter((name) => SCENE_EXTENSION.test(name));
    const { assets, twins: assetTwins } = indexAssets(files);
    const [name, twin] = files.filter((file) => GAME_FILE.test(file));
    const { text, diagnostics } = name
      ? read(name)
      : { text: "", diagnostics: [] };
    const { isValid, ...declared } = readGame(
      text,
      name ?? "game.yaml",
      assets,
      loaded.config,
    );
    const unread = [...loaded.diagnostics, ...diagnostics];
    this.isDeclared = isValid && unread.length === 0;
    this.project = {
      ...loaded,
      ...declared,
      dir,
      files,
      read,
      assets,
      assetTwins,
      scenes: new Map(),
      unpublished: new Map(),
      unpublishedAssets: new Set(),
      usedAssets: new Map(),
      tables: new Map(),
      diagnostics: [...unread, ...declared.diagnostics],
    };
    if (twin) this.reportTwins(`content/${name}`, `content/${twin}`);
  }

  add(result: SceneResult): void {
    const { scene, path } = result.compiled;
    const twin = this.results.get(scene.file);
    if (twin) this.reportTwins(twin.compiled.path, path);
    else this.results.set(scene.file, result);
  }

  /** Once every file has been added, sorts the game's scenes from the rest, whose mistakes do not count. */
  select(preview?: readonly string[]): void {
    const { project, results } = this;
    project.game.start = startOf(project, [...results.keys()]);
    completeTargets(project, results, preview !== undefined);
    const reached = reachableScenes(project, results, preview);
    for (const [file, { compiled, diagnostics }] of results) {
      if (!reached.has(file)) project.unpublished.set(file, compiled);
      else {
        project.scenes.set(file, compiled);
        for (const it of diagnostics) project.diagnostics.push(it);
      }
    }
  }

  finish(): Project {
    const { project } = this;
    link(project, this.results);
    if (!this.isDeclared)
      project.diagnostics = project.diagnostics.filter(
        ({ code }) => !FOLLOW_ON.test(code),
      );
    return project;
  }

  private reportTwins(first: string, file: string): void {
    const mistake = new Mistake(
      "duplicate-file",
      `This file and ${first} go by the same name.`,
      "Rename or remove one of them.",
    );
    this.project.diagnostics.push(mistake.at({ file }));
  }
}
