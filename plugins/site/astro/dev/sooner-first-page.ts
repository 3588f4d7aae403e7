import { parseSync, type Plugin } from "vite";
import { playerFile } from "../../player-files.ts";
import { isVirtualId } from "../virtual-modules.ts";

export const soonerFirstPage: Plugin = {
  name: "paperstage:sooner-first-page",
  // On the server, each module would otherwise be compiled only when the one before it had run.
  configEnvironment: () => ({ dev: { preTransformRequests: true } }),
  // The title is rendered without what is imported later, but Astro would compile all of that in search of styles.
  transform: {
    filter: { code: "import(" },
    handler(code, id) {
      const isOurs = isVirtualId(id) || id.startsWith(`${playerFile("")}/`);
      if (!isOurs || this.environment.config.consumer !== "server") return;
      const { dynamicImports } = parseSync("module.js", code).module;
      return dynamicImports.reduceRight(
        (rest, { start, end }) =>
          `${rest.slice(0, start)}undefined${rest.slice(end)}`,
        code,
      );
    },
  },
};
