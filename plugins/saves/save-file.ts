// `paperstage play --save` and `--load`. The file holds what a slot in the browser would.
import { readFile, writeFile } from "node:fs/promises";
import { capture, type Playing } from "../../src/saves/capture.ts";
import { encode } from "../../src/saves/codec.ts";
import { loadText } from "../../src/saves/load.ts";
import type { Resumed } from "../../src/saves/outcome.ts";
import type { Story } from "../../src/story/story.ts";
import type { Project } from "../project/project.ts";
import { loadOptions } from "./load-options.ts";
import { explainRefusal } from "./refusal.ts";

export async function writeSaveFile(
  file: string,
  playing: Playing,
): Promise<void> {
  await writeFile(file, `${encode(capture(playing, Date.now()))}\n`);
}

/** Throws a `Mistake` if the save is refused. */
export async function readSaveFile(
  file: string,
  project: Project,
  story: Story,
): Promise<Resumed> {
  const text = (await readFile(file, "utf8")).trim();
  const loaded = await loadText(text, story, loadOptions(project));
  if (loaded.outcome === "refused") throw explainRefusal(loaded, file);
  return loaded;
}
