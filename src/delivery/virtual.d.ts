// plugins/site/astro/virtual-modules.ts gives the code of these.
declare module "virtual:paperstage/site" {
  export const site: import("./site-data.ts").SiteData;
}

declare module "virtual:paperstage/head" {
  export const head: import("./site-data.ts").HeadData;
}

declare module "virtual:paperstage/config" {
  const config: import("../config/index.ts").GameConfig;
  export default config;
}

declare module "virtual:paperstage/components" {
  const scenes: Map<
    string,
    () => Promise<Record<string, import("./index.ts").SceneComponent>>
  >;
  export default scenes;
}

declare module "virtual:paperstage/tables" {
  /** Undefined in a game with no table, which ships none of that code. */
  const load: (() => Promise<typeof import("../table/index.ts")>) | undefined;
  export default load;
}

declare module "virtual:paperstage/extensions" {
  /** Importing this installs what the first line needs. Undefined when the game needs no more. */
  const loadLater: (() => Promise<unknown>) | undefined;
  export default loadLater;
}
