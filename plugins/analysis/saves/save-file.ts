// `paperstage play --save` and `--load`. The file holds what a slot in the browser would.
import { readFile } from "node:fs/promises";
import { capture, type Playing } from "../../../src/saves/trace/capture.ts";
import { encode } from "../../../src/saves/codec.ts";
import { loadText } from "../../../src/saves/load/load.ts";
import { record } from "../../../src/saves/trace/trace.ts";
import type { Playthrough } from "../../../src/story/playthrough.ts";
import type { PlayEvent } from "../headless/events.ts";
import type { Project } from "../../compiler/project/project.ts";
import { marked, replaceFiles } from "../../compiler/project/own-files.ts";
import { loadOptions } from "./load-options.ts";
import { explainRefusal } from "./refusal.ts";

const isSave = marked(/^\{"format":\d+,.*"sum":\d+,/);

export async function writeSaveFile(
  file: string,
  playing: Playing,
): Promise<void> {
  const text = `${encode(capture(playing, Date.now()))}\n`;
  await replaceFiles([[file, text]], isSave);
}

/** Call it before the first step of a game that will be saved. */
export function follow(playthrough: Playthrough): void {
  playthrough.subscribe((commit) => record(commit, playthrough.story));
}

/** Loads the file into the playthrough. Throws a `Mistake` if the save is refused. */
export async function readSaveFile(
  file: string,
  project: Project,
  playthrough: Playthrough,
): Promise<PlayEvent> {
  const text = (await readFile(file, "utf8")).trim();
  const loaded = await loadText(text, playthrough.story, loadOptions(project));
  if (loaded.outcome === "refused") throw explainRefusal(loaded, file);
  const { history, ...told } = loaded;
  playthrough.restore(history);
  return { type: "load", ...told };
}
