// Keeps what the game loads with `import()` out of the page, which Astro would otherwise add its styles to.
import { normalizePath, type Plugin } from "vite";
import { playerFile } from "../../player-files.ts";
import { isVirtualId } from "../virtual-modules.ts";

const LATE_STYLE = "\0paperstage-style:";
const STYLESHEET = /(?<!\.module)\.css$/;

/** A Content-Security-Policy forbids the style elements by which late styles arrive, so with one they stay in the page. */
export function lazyCode(dir: string, hasPolicy: boolean): Plugin {
  const folders = [playerFile(""), normalizePath(`${dir}/content`)];
  const isGameCode = (id: string): boolean =>
    isVirtualId(id) || folders.some((folder) => id.startsWith(`${folder}/`));
  const stylesInPage = new Set<string>();

  return {
    name: "paperstage:lazy-code",
    enforce: "pre",
    apply: "build",
    async resolveId(source, importer, { kind }) {
      if (!importer || !isGameCode(importer)) return;
      const onServer = this.environment.config.consumer === "server";
      // The title is rendered without it, so the server's bundle need not compile it.
      if (onServer && kind === "dynamic-import")
        return { id: source, external: true };
      if (hasPolicy || !STYLESHEET.test(source)) return;

      const style = await this.resolve(source, importer);
      if (style && onServer) stylesInPage.add(style.id);
      return !style || stylesInPage.has(style.id)
        ? style
        : `${LATE_STYLE}${style.id}.js`;
    },
    load: {
      filter: { id: new RegExp(`^${LATE_STYLE}`) },
      handler(id) {
        const file = id.slice(LATE_STYLE.length, -".js".length);
        return `import css from ${JSON.stringify(`${file}?inline`)};
          document.head.appendChild(document.createElement("style")).textContent = css;`;
      },
    },
  };
}
