// The modules through which the page learns of its game. The virtual.d.ts files under src/ have their types.
import path from "node:path";
import { normalizePath, type Plugin } from "vite";
import { SITE_DATA_ID } from "../../../src/delivery/site-data.ts";
import type { Site } from "./files/assemble-site.ts";
import { installer } from "./files/used-extensions.ts";
import { playerFile } from "../player-files.ts";

const PREFIX = "virtual:paperstage/";
/** Astro claims any id that ends in `.mdx`, so a scene's has an ending of its own. */
const SCENE = new RegExp(`${PREFIX}scene/([\\w-]+)\\.js`);
const quote = JSON.stringify;

const MODULES: Record<string, (site: Site, onServer: boolean) => string> = {
  site: ({ data }, onServer) =>
    onServer
      ? `export const site = JSON.parse(${quote(quote(data))});`
      : `export const site = JSON.parse(document.getElementById(${quote(SITE_DATA_ID)}).text);`,
  head: ({ head }) => `export const head = ${quote(head)};`,
  config: ({ code: { configPath } }) =>
    configPath
      ? `export { default } from ${quote(normalizePath(configPath))};`
      : "export default {};",
  tables: ({ code }) =>
    code.hasTables
      ? `export default () => import(${quote(playerFile("table/index.ts"))});`
      : "export default undefined;",
  extensions: ({ extensions: { first, later }, commandFiles }) =>
    `${installer(first)}
    export default ${(later[0] ?? commandFiles?.later[0]) && `() => import("${PREFIX}later-extensions")`};`,
  "later-extensions": ({ extensions }) => `${installer(extensions.later)}
    import ${quote(playerFile("story/commands/later.ts"))};`,
  screens({ code }) {
    const entries = code.screens.map(([name, mode, file]) => {
      const component =
        file && `() => import(${quote(playerFile(`ui/${file}`))})`;
      return `${quote(name)}: { ...${quote(mode)}, component: ${component} }`;
    });
    return `export default {${entries.join()}};`;
  },
  theme({
    styles,
    code: {
      theme: { base, pictures, stylesheet },
    },
  }) {
    const sheets = [base, ...(pictures.length > 0 ? ["pictures"] : [])].map(
      (name) => playerFile(`themes/${name}.css`),
    );
    return [
      ...sheets
        .concat(
          styles.map((file) => playerFile(`ui/${file}`)),
          stylesheet ?? [],
        )
        .map((file) => `import ${quote(normalizePath(file))};`),
      ...pictures.map(
        ([, file], at) =>
          `import url${at} from ${quote(`${normalizePath(file)}?url`)};`,
      ),
      `export const pictures = {${pictures.map(([name], at) => `${quote(name)}: url${at}`).join()}};`,
    ].join("\n");
  },
  components({ code }) {
    const entries = [...code.components.keys()].map((file) => {
      const id = `${PREFIX}scene/${Buffer.from(file).toString("base64url")}.js`;
      return `[${quote(file)}, () => import(${quote(id)})]`;
    });
    return `export default new Map([${entries.join()}]);`;
  },
};

function sceneModule({ code }: Site, file: string): string {
  return (code.components.get(file) ?? [])
    .map(
      ([name, exported, module]) =>
        `export { ${quote(exported)} as ${quote(name)} } from ${quote(normalizePath(module))};`,
    )
    .join("\n");
}

export const isVirtualId = (id: string): boolean =>
  id.startsWith(`\0${PREFIX}`);

export function virtualSource(
  site: Site,
  id: string,
  onServer: boolean,
): string {
  const scene = sceneOfId(id);
  return scene
    ? sceneModule(site, scene)
    : MODULES[id.slice(`\0${PREFIX}`.length)]!(site, onServer);
}

/** The scene whose components this module gives, if it is such a module. */
export function sceneOfId(id: string): string | undefined {
  const encoded = SCENE.exec(id)?.[1];
  return encoded && Buffer.from(encoded, "base64url").toString();
}

export function virtualModules(
  dir: string,
  currentSite: () => Promise<Site>,
): Plugin {
  return {
    name: "paperstage:virtual-modules",
    resolveId(id, importer) {
      if (id.startsWith(PREFIX)) return `\0${id}`;
      // A package that a scene imports is the game's dependency.
      if (importer && isVirtualId(importer))
        return this.resolve(id, path.join(dir, "scene.js"));
    },
    load: {
      filter: { id: new RegExp(`^\0${PREFIX}`) },
      async handler(id) {
        const onServer = this.environment.config.consumer === "server";
        return virtualSource(await currentSite(), id, onServer);
      },
    },
  };
}
