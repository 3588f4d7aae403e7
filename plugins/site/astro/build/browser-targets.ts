import type { AstroConfig } from "astro";
import type { Plugin } from "vite";
import { BUILD_TARGETS } from "../../../../src/delivery/browsers.ts";

/** Astro's own target is `esnext`, which lowers no syntax and prefixes no CSS. A site's own choice stands. */
export function browserTargets({ vite }: AstroConfig): Plugin {
  const own = { ...vite.build, ...vite.environments?.client?.build };
  return {
    name: "paperstage:browser-targets",
    configEnvironment(name, options) {
      const target = own.target ?? BUILD_TARGETS;
      // The page's CSS is built along with the page, away from the client's scripts.
      const build = { ...options.build, cssTarget: own.cssTarget ?? target };
      options.build = name === "client" ? { ...build, target } : build;
    },
  };
}
