import path from "node:path";
import { normalizePath, type Plugin } from "vite";
import { PACKAGE_ROOT } from "../compiler/project/package-root.ts";

/** A file under this package's src/, as Vite names it. */
export const playerFile = (file: string): string =>
  normalizePath(path.join(PACKAGE_ROOT, "src", file));

/** A rule in no layer outranks all that are in one. So a game's own CSS wins over ours, however specific ours is and whenever it arrives. */
export const layeredStyles: Plugin = {
  name: "paperstage:layered-styles",
  enforce: "pre",
  transform: {
    filter: { id: /\.css(\?(inline|direct))?$/ },
    handler: (css, id) =>
      id.startsWith(`${playerFile("")}/`)
        ? `@layer paperstage {${css}}`
        : undefined,
  },
};

const SOLID = /^(solid-js|@astrojs\/solid-js)(\/|$)/;

/** A game need not install what its components import from us, and must share our one copy of Solid. */
export function ownDependencies(): Plugin {
  return {
    name: "paperstage:own-dependencies",
    enforce: "pre",
    configEnvironment: () => ({
      resolve: { noExternal: ["paperstage", "solid-js", "@astrojs/solid-js"] },
    }),
    resolveId: {
      filter: { id: [SOLID, /^paperstage\/(config|ui)$/] },
      handler(id, _importer, options) {
        return SOLID.test(id)
          ? this.resolve(id, playerFile("pages/index.astro"), options)
          : playerFile(`${path.basename(id)}/index.ts`);
      },
    },
  };
}
