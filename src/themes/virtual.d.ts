// plugins/site/astro/virtual-modules.ts gives the code of this. It imports the stylesheets of the game's theme.
declare module "virtual:paperstage/theme" {
  /** The address of each picture, by its CSS variable. */
  export const pictures: Record<string, string>;
}
