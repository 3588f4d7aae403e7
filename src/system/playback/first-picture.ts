// Shows a new game's first picture while the stage has yet to be downloaded.
import { config } from "../../delivery/index.ts";
import type { FirstPicture } from "../../delivery/site-data.ts";
import { ArtCache } from "../../stage/art-cache.ts";
import { firstScreenOf, stageTransitionOf } from "../../stage/beats.ts";
import { createPermissions } from "../../stage/permissions.ts";
import { artOf, pictureOf } from "../../stage/picture.ts";
import { lineOf, speakersOf } from "../../stage/speakers.ts";
import { createStandIn } from "../../stage/stand-in.ts";
import { isStill } from "../../stage/stillness.ts";
import type { Commit } from "../../story/playthrough.ts";
import type { Core } from "../core.ts";

/** Where it draws nothing, the stage will. */
export async function showFirstPicture(
  { settings, stage, setStandIn }: Core,
  { screen, manifest }: FirstPicture,
  { state, effects }: Commit,
): Promise<void> {
  // Luck, meta or a chapter may have led to another, whose art this manifest lacks.
  const first = firstScreenOf(effects, state.screen);
  if (JSON.stringify(first) !== JSON.stringify(screen)) return;

  const permitted = createPermissions({ config, setting: settings.get });
  const picture = pictureOf(manifest, permitted.screen(screen), {
    speakers: speakersOf(lineOf(state)),
  });
  const transition = effects.map(stageTransitionOf).find(Boolean);
  const [cache, art] = [new ArtCache(), artOf(picture)];
  await cache.load(art);
  if (stage() || !art.every((it) => cache.has(it))) return;
  const still = isStill(settings.get("animations"));
  setStandIn(createStandIn(picture, still, transition?.ms));
}
