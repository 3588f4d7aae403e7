// Fetches the code that follows the first line. All is asked for at once, since each round trip delays the menus and the sound.
import { loadAssets, type FetchedStory } from "../delivery/index.ts";
import { loadLaterStrings } from "./page-language.ts";
import { fetchStageCode } from "./stage-code.ts";

export async function fetchDeferredCode(
  screens: Promise<unknown>,
  story: FetchedStory,
): Promise<typeof import("./deferred.ts")> {
  const needed = Promise.all([
    import("./deferred.ts"),
    screens,
    loadLaterStrings(),
    import("../saves/format.ts"),
    import("../saves/codec.ts"),
  ]);
  // Those who need these ask for them again, and report a failure then.
  void Promise.allSettled([
    import("./playback/first-picture.ts"),
    story.files(),
    loadAssets(),
    fetchStageCode(),
  ]);
  return (await needed)[0];
}
