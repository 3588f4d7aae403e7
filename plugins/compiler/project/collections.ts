import type {
  Collections,
  Entry,
  Meter,
} from "../../../src/delivery/collections.ts";
import type { Variable } from "../../../src/story/values.ts";
import { namedPicture } from "./asset-index.ts";
import type { Project } from "./project.ts";

export const holdsItems = ({ type, keysOf }: Variable): boolean =>
  keysOf === "items" && (type === "set" || type === "list");

/** A character's own set, or one in `meta`, is shown only where `inventory` names it. */
export const inventoryOf = ({ game, gameFile }: Project): string[] =>
  gameFile.inventory ??
  Object.keys(gameFile.vars).filter((name) => holdsItems(game.vars[name]!));

/** For a project with no errors. */
export function collectionsOf(project: Project): Collections {
  const { game, gameFile, files } = project;
  const linked = (entries: Record<string, Entry>): Record<string, Entry> =>
    Object.fromEntries(
      Object.entries(entries).map(([key, { picture, ...entry }]) => [
        key,
        { ...entry, picture: picture && namedPicture(files, picture)?.key },
      ]),
    );
  const meters = Object.entries(gameFile.meters).map(
    ([variable, meter]): Meter => {
      const { min = 0, max } = game.vars[variable]!;
      return { variable, min, max, ...meter };
    },
  );
  return {
    items: linked(gameFile.items),
    glossary: linked(gameFile.glossary),
    achievements: linked(gameFile.achievements),
    inventory: inventoryOf(project),
    meters,
  };
}

/** The pictures of entries and of the title page, each with its path in game.yaml. */
export function* namedPictures(
  gameFile: Project["gameFile"],
): Generator<[name: string, path: PropertyKey[]]> {
  const { logo, splash = [] } = gameFile.titleScreen;
  if (logo) yield [logo, ["titleScreen", "logo"]];
  for (const [at, name] of splash.entries())
    yield [name, ["titleScreen", "splash", at]];
  for (const table of ["items", "glossary", "achievements"] as const)
    for (const [key, { picture }] of Object.entries(gameFile[table]))
      if (picture) yield [picture, [table, key, "picture"]];
}
