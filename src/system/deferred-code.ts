// Fetches the code that follows the first line. All is asked for at once, since each round trip delays the first picture.
import { loadAssets } from "../delivery/index.ts";
import { loadLaterStrings } from "./page-language.ts";
import { fetchStageCode } from "./stage-code.ts";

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
