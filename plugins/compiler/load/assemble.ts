// The steps that a game on disk and one in memory share.
import type { GameConfig } from "../../../src/config/index.ts";
import { hasErrors, Mistake } from "../diagnostics/diagnostic.ts";
import type { SceneResult } from "../scene/compile-scene.ts";
import type { Reference } from "../scene/references.ts";
import { characterArt, indexAssets } from "../project/asset-index.ts";
import { link } from "./link/link.ts";
import type { Project } from "../project/project.ts";
import { GAME_FILE, readGame } from "./read-game.ts";
import type { TextFile } from "../project/read-text.ts";

/** With game.yaml or the config unread, these would be reported for every name that they declare. */
const FOLLOW_ON =
  /^(unknown-(variable|speaker|value|command)|missing-asset|no-start)$/;

export class Assembly {
  /** It has its declarations at once, then its scenes, and is complete after `finish`. */
  readonly project: Project;
  private references = new Map<string, Reference[]>();
  private unread = new Set<string>();
  private isDeclared: boolean;

  constructor(
    dir: string,
    files: string[],
    read: (name: string) => TextFile,
    loaded: Pick<Project, "configPath" | "diagnostics"> & {
      config: GameConfig;
    },
  ) {
    const { assets, twins: assetTwins } = indexAssets(files);
    const [name, twin] = files.filter((file) => GAME_FILE.test(file));
    const { text, diagnostics } = name
      ? read(name)
      : { text: "", diagnostics: [] };
    const { isValid, ...declared } = readGame(
      text,
      name ?? "game.yaml",
      characterArt(assets),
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
      usedAssets: new Map(),
      tables: new Map(),
      diagnostics: [...unread, ...declared.diagnostics],
    };
    if (twin) this.reportTwins(`content/${name}`, `content/${twin}`);
  }

  add({ compiled, references, diagnostics }: SceneResult): void {
    const { project } = this;
    const { file } = compiled.scene;
    const twin = project.scenes.get(file);
    if (twin) return this.reportTwins(twin.path, compiled.path);
    project.scenes.set(file, compiled);
    this.references.set(file, references);
    if (compiled.lines.length === 1 && hasErrors(diagnostics))
      this.unread.add(file);
    for (const diagnostic of diagnostics) project.diagnostics.push(diagnostic);
  }

  finish(): Project {
    const { project } = this;
    // The sections and variables of a file that could not be read are not known.
    for (const [file, references] of this.unread.size > 0
      ? this.references
      : [])
      this.references.set(
        file,
        references.filter(
          (it) => !("target" in it && this.unread.has(it.target.file)),
        ),
      );
    link(project, this.references);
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
    this.project.diagnostics.push(mistake.at({ file, line: 1, column: 1 }));
  }
}
