// Fetches the code that follows the first line. All is asked for at once, since each round trip delays the first picture.
// The libraries that are slow to set up are named apart: each then has a file and a task of its own.
import { loadAssets } from "../delivery/index.ts";
import { loadLaterStrings } from "./page-language.ts";

export async function fetchStageCode(): Promise<
  typeof import("../stage/stage.ts")
> {
  const [, , stage] = await Promise.all([
    import("gsap"),
    import("howler"),
    import("../stage/stage.ts"),
  ]);
  return stage;
}

export async function fetchDeferredCode(
  screens: Promise<unknown>,
): Promise<typeof import("./deferred.ts")> {
  const needed = Promise.all([
    import("./deferred.ts"),
    screens,
    loadLaterStrings(),
    import("../saves/format.ts"),
    import("../saves/codec.ts"),
  ]);
  // The stage asks for these again, and reports a failure then.
  void Promise.allSettled([loadAssets(), fetchStageCode()]);
  return (await needed)[0];
}
