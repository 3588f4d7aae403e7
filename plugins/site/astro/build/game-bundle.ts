// What the bundler made for the game. In a site with other pages, the rest is theirs.
import type { Plugin, Rolldown } from "vite";
import { PAGE } from "../placement.ts";
import { playerFile } from "../../player-files.ts";

export interface GameBundle {
  /** Its scripts and styles, and the files that they ask for, from the site's root. */
  files: Set<string>;
  /** The source files of its scripts. */
  modules: Set<string>;
}

const isEntry = ({
  moduleIds,
  facadeModuleId,
}: Rolldown.OutputChunk): boolean =>
  [facadeModuleId ?? "", ...moduleIds].some(
    (id) =>
      [PAGE, playerFile("ui/app.tsx"), playerFile("island/client.ts")].includes(
        id,
      ) || id.includes("/@astrojs/solid-js/dist/client"),
  );

/** Fills in `found` as the bundler writes. */
export function followBundle({ files, modules }: GameBundle): Plugin {
  return {
    name: "paperstage:follow-bundle",
    writeBundle(_, bundle) {
      // Of the server's work, only the page's styles and their pictures are shipped.
      const ships = this.environment.config.consumer === "client";
      const all = Object.values(bundle);
      const reached = new Set(
        // A web worker's script is an asset that no chunk lists.
        all.filter((it) =>
          it.type === "chunk" ? isEntry(it) : it.fileName.endsWith(".js"),
        ),
      );
      for (const output of reached) {
        const { fileName } = output;
        if (ships || (output.type === "asset" && !fileName.endsWith(".js")))
          files.add(fileName);
        if (output.type !== "chunk") continue;
        if (ships) for (const id of output.moduleIds) modules.add(id);
        const { importedCss, importedAssets } = output.viteMetadata!;
        const later = ships ? output.dynamicImports : [];
        for (const name of [
          ...output.imports,
          ...later,
          ...importedCss,
          ...importedAssets,
        ])
          if (bundle[name]) reached.add(bundle[name]);
      }
    },
  };
}
