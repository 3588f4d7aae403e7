// Puts an imported story on the disk, and makes sure that it compiles.
import fs from "node:fs";
import path from "node:path";
import { Mistake } from "../../../compiler/diagnostics/diagnostic.ts";
import { startProgress } from "../../../compiler/diagnostics/progress.ts";
import { loadProject } from "../../../compiler/load/load-project.ts";
import { holds } from "../../../compiler/project/list-files.ts";
import type { Project } from "../../../compiler/project/project.ts";
import type { Assets } from "./assets.ts";
import { save } from "./drawing.ts";
import type { Scene } from "./page.ts";
import { placeOf } from "./report.ts";

export const REPORT = "import-report.md";

export interface Story {
  gameFile: string;
  /** By path under content/. */
  scenes: Map<string, Scene>;
  assets: Assets;
  isTranslated: boolean;
}

export function guardDestination(folder: string, dir: string): void {
  const content = path.join(dir, "content");
  const isTaken =
    fs.existsSync(path.join(dir, REPORT)) ||
    (fs.existsSync(content) && fs.readdirSync(content).length > 0);
  if (!isTaken && !holds(folder, content)) return;
  throw new Mistake(
    "import-destination",
    isTaken
      ? `${dir} already holds a story, and the import overwrites nothing.`
      : `${dir} is inside the game, which the import never writes to.`,
    "Name a new folder, somewhere else.",
  );
}

const MOST_ROUNDS = 6;

/** `convert` is given the places whose Markdown did not compile, each with the compiler's words, and leaves them out. */
export async function writeStory(
  convert: (broken: ReadonlyMap<string, string>) => Story,
  folder: string,
  dir: string,
): Promise<{ story: Story; project: Project }> {
  const broken = new Map<string, string>();
  const written = new Map<string, string>();
  const isNew = (name: string, content: string): boolean =>
    written.get(name) !== written.set(name, content).get(name);
  const place = (name: string): string => {
    const file = path.join(dir, "content", name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    return file;
  };
  for (let round = 1; ; round++) {
    const story = convert(broken);
    const { gameFile, scenes, assets } = story;
    const { files } = assets;
    const kept = new Set([...scenes.keys(), ...files.map(([name]) => name)]);
    for (const name of written.keys())
      if (!kept.has(name) && written.delete(name)) fs.rmSync(place(name));
    fs.writeFileSync(place("game.yaml"), gameFile);
    for (const [name, { text }] of scenes)
      if (isNew(name, text)) fs.writeFileSync(place(name), text);
    const fresh = files.filter(([name, it]) => isNew(name, JSON.stringify(it)));
    const progress = startProgress("Copying pictures and sounds");
    for (const [at, [name, asset]] of fresh.entries()) {
      await save(folder, asset, place(name));
      progress.update(at + 1, fresh.length);
    }
    progress.finish();

    const project = await loadProject(dir, {
      preview: [...scenes.keys()],
      keepsTexts: story.isTranslated,
    });
    const before = broken.size;
    for (const { severity, file, line, message } of project.diagnostics) {
      const lines = scenes.get(file.slice("content/".length))?.lines;
      if (severity !== "error" || !lines) continue;
      let first = line;
      while (first > 1 && !lines.has(first)) first--;
      const source = lines.get(first)?.statement;
      if (source) broken.set(placeOf(source), message);
    }
    if (broken.size === before || round === MOST_ROUNDS)
      return { story, project };
  }
}
