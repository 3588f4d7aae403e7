import type { LoadOptions } from "../../../src/saves/load/outcome.ts";
import type { Project } from "../../compiler/project/project.ts";

/** What a load needs to know of a project, besides its story. */
export function loadOptions({ config, assets }: Project): LoadOptions {
  return {
    migrations: config.migrations,
    // A background may be a colour, and the terminal draws neither.
    hasAsset: (key) => key.startsWith("backgrounds/") || assets.has(key),
  };
}
