// Loads a save. It never changes the save, and it rejects only when a download fails.
import type { Story } from "../../story/story.ts";
import { decode } from "../codec.ts";
import type { Save } from "../format.ts";
import { capture, type Playing } from "../trace/capture.ts";
import { adapt } from "./adapt.ts";
import { migrate } from "./migrate.ts";
import { open } from "./opened.ts";
import type { Loaded, LoadOptions } from "./outcome.ts";
import { applyRenames } from "./renames.ts";
import { resume } from "./resume.ts";

export async function loadText(
  text: string,
  story: Story,
  options: LoadOptions = {},
): Promise<Loaded> {
  const save = decode(text, story.game);
  return "outcome" in save ? save : load(save, story, options);
}

/** Moves a game in progress into another language, or into its story as just edited. */
export function carry(
  playing: Playing,
  story: Story,
  options: LoadOptions = {},
): Promise<Loaded> {
  return load(capture(playing), story, options);
}

export async function load(
  stored: Save,
  story: Story,
  options: LoadOptions = {},
): Promise<Loaded> {
  const { game } = story;
  const { hash, saveVersion } = stored;
  const renames =
    hash === game.hash ? [] : (game.renames ?? []).slice(stored.renames);
  const renamed = applyRenames(open(stored), renames, game);
  const save = migrate(renamed, saveVersion, game, options);
  if ("outcome" in save) return save;
  if (hash !== game.hash || saveVersion !== game.saveVersion)
    return resume(save, story, await adapt(save, story, renames, options));

  const points = [save.points[0]!, save.points.at(-1)!];
  await Promise.all(
    points.map(({ state }) => story.load({ type: "op", ...state.at })),
  );
  return resume(save, story, { ...save, points });
}
