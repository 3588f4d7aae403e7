import type { Catalogue } from "../../../../src/delivery/site-data.ts";
import { replaysOf } from "../../../compiler/screens/replays.ts";
import { collectionsOf } from "../../../compiler/project/collections.ts";
import type { Project } from "../../../compiler/project/project.ts";

export function catalogueOf(project: Project): Catalogue {
  const { gameFile, scenes } = project;
  const titles = new Map<string, string | undefined>();
  for (const { scene } of scenes.values())
    for (const op of scene.ops)
      if (op.op === "ending" && titles.get(op.ending) === undefined)
        titles.set(
          op.ending,
          typeof op.title === "string" ? op.title : undefined,
        );
  return {
    credits: gameFile.credits,
    names: Object.fromEntries(
      Object.entries(gameFile.descriptions).filter(([key]) =>
        /^(music|videos)\//.test(key),
      ),
    ),
    endings: [...titles].map(([id, title]) => ({ id, title })),
    replays: replaysOf(project),
    collections: collectionsOf(project),
  };
}
