// Finds the pictures that a new game shows first.
import type { AssetManifest } from "../../../../src/delivery/manifest.ts";
import type { FirstPicture } from "../../../../src/delivery/site-data.ts";
import { firstScreenOf } from "../../../../src/stage/beats.ts";
import { artOf, pictureOf } from "../../../../src/stage/picture.ts";
import type { Screen } from "../../../../src/story/screen.ts";
import { begin } from "../../../../src/story/state.ts";
import { ADVANCE, step } from "../../../../src/story/step.ts";
import { storyOf, type Project } from "../../../compiler/project/project.ts";

/** A story may open with a few lines over nothing. */
const MOST_STEPS = 4;
/** Each address is in the page, and a layered figure has many. */
const MOST_IN_PAGE = 6;

/** `art` holds the URLs of the first art to be shown, even if the first step shows none. */
export function firstPictureOf(
  project: Project,
  manifest: AssetManifest,
): { picture?: FirstPicture; art: string[] } {
  const story = storyOf(project);
  const artIn = (screen: Screen): string[] =>
    artOf(pictureOf(manifest, screen)).map(({ url }) => url);

  let state = begin(story.game, { seed: 0 });
  let picture: FirstPicture | undefined;
  let art: string[] = [];
  for (let steps = 0; steps < MOST_STEPS && art.length === 0; steps++) {
    const result = step(story, state, ADVANCE);
    if (result.type !== "rest") break;
    state = result.state;
    const screen = firstScreenOf(result.effects, state.screen);
    art = artIn(screen ?? state.screen);
    if (steps === 0 && screen && (screen.background || art.length > 0))
      picture = { screen, manifest: withOnly(art, manifest) };
  }
  return { picture, art: art.slice(0, MOST_IN_PAGE) };
}

function withOnly(urls: string[], manifest: AssetManifest): AssetManifest {
  const files = Object.entries(manifest.files).filter(([, { url }]) =>
    urls.includes(url),
  );
  return { ...manifest, files: Object.fromEntries(files), motions: undefined };
}
