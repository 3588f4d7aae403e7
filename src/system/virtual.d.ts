// plugins/site/astro/virtual-modules.ts gives the code of this.
declare module "virtual:paperstage/screens" {
  const builtIn: Record<string, import("./mode.ts").Mode>;
  export default builtIn;
}
