import type { Plugin } from "vite";
import { wordListsIn } from "../../../compiler/translate/interface-words.ts";
import { playerFile } from "../../player-files.ts";

/** The page gets the interface's words as data, in one language, so its scripts need none of them. */
export const stripWords: Plugin = {
  name: "paperstage:strip-words",
  enforce: "pre",
  transform: {
    filter: { code: "= defineWords({" },
    handler: (code, id) =>
      id.startsWith(playerFile(""))
        ? wordListsIn(code).reduce(
            (rest, lists) => rest.replace(lists, ""),
            code,
          )
        : undefined,
  },
};
