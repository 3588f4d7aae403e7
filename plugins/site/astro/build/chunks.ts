// How the page's code is cut into files. Left to itself, the bundler makes dozens, and finds some a round trip late.
import type { Rolldown } from "vite";
import { BUILT_IN_SCREENS } from "../../../compiler/screens/built-in.ts";
import { playerFile } from "../../player-files.ts";

const isOurs = (id: string): boolean => id.startsWith(playerFile(""));

/** These files under src/, with all that they import and no earlier group has. */
const group = (name: string, files: string[]): Rolldown.CodeSplittingGroup => ({
  name,
  test: (id) => files.some((file) => id === playerFile(file)),
});

const usualScreens = Object.values(BUILT_IN_SCREENS).flatMap(
  ({ file, when }) => (file && !when ? `ui/${file}` : []),
);

export const CHUNKS: Rolldown.OutputOptions = {
  codeSplitting: {
    groups: [
      {
        name: "first-line",
        tags: ["$initial"],
        test: isOurs,
      },
      group("first-picture", ["system/playback/first-picture.ts"]),
      group("save-format", ["saves/format.ts", "saves/codec.ts"]),
      group("deferred", ["system/deferred.ts", "ui/deferred-views.ts"]),
      group("screens", usualScreens),
    ],
  },
  // Chromium compiles such a script off the main thread as it arrives, and not a function at a time when each is first called.
  postBanner: ({ moduleIds }) =>
    moduleIds.some(isOurs) ? "//# allFunctionsCalledOnLoad" : "",
};
