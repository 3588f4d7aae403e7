import type { LoadOptions } from "../../../src/saves/load/outcome.ts";
import type { Project } from "../../compiler/project/project.ts";
import { isColour } from "../../compiler/scene/commands/transitions.ts";

/** What a load needs to know of a project, besides its story. */
export function loadOptions({ config, assets }: Project): LoadOptions {
  return {
    migrations: config.migrations,
    hasAsset: (key) =>
      assets.has(key) || isColour(/^backgrounds\/(.*)/.exec(key)?.[1] ?? ""),
  };
}
