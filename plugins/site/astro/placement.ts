// Where the game is on disk, and where it goes in the site.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig } from "astro";
import { AstroError } from "astro/errors";
import { playerFile } from "../player-files.ts";

export interface PaperstageOptions {
  /** Where the game is in a site that has other pages, such as `/game`. By default the game is the site. */
  route?: string;
  /** The folder that holds content/, from the project's root. By default the root itself. */
  dir?: string;
}

export interface Placement {
  /** Absolute. It holds content/. */
  dir: string;
  /** The game's folder in the site: empty, or as `games/ferry/`. */
  folder: string;
  /** The same from the host's root, with Astro's `base`. */
  pathname: string;
}

export const PAGE = playerFile("pages/index.astro");

export function placeGame(
  { route = "/", dir = "." }: PaperstageOptions,
  config: AstroConfig,
): Placement {
  const parts = route.split("/").filter(Boolean);
  if (parts.some((part) => !/^(?!\.+$)[\w.~-]+$/.test(part)))
    throw new AstroError(
      `The route ${JSON.stringify(route)} is not a plain path.`,
      'Use letters, digits and dashes: paperstage({ route: "/game" }).',
    );
  const folder = parts.map((part) => `${part}/`).join("");
  const absolute = path.resolve(fileURLToPath(config.root), dir);
  return {
    dir: existsSync(absolute) ? realpathSync(absolute) : absolute,
    folder,
    pathname: config.base.replace(/\/?$/, "/") + folder,
  };
}

/** False in this package's own checkout, where Astro finds the page by itself. */
export function needsRoute(
  { folder }: Placement,
  config: AstroConfig,
): boolean {
  const pages = fileURLToPath(new URL("pages/", config.srcDir));
  const rival = [`${folder}index`, folder.slice(0, -1)]
    .filter(Boolean)
    .flatMap((name) => pagesNamed(path.join(pages, name)))
    .at(0);
  if (rival && realpathSync(rival) !== realpathSync(PAGE))
    throw new AstroError(
      `${rival} and the game are both at /${folder}.`,
      'Give the game a route of its own: paperstage({ route: "/game" }).',
    );
  return !rival;
}

function pagesNamed(stem: string): string[] {
  const parent = path.dirname(stem);
  return (existsSync(parent) ? readdirSync(parent) : [])
    .map((name) => path.join(parent, name))
    .filter((file) => file !== stem)
    .filter((file) => file.replace(/\.(astro|mdx?|html)$/, "") === stem);
}
