import { readFile } from "node:fs/promises";
import path from "node:path";
import pMap from "p-map";
import { marked, replaceFiles } from "../project/own-files.ts";
import type { Project } from "../project/project.ts";
import { SIDE_FILE } from "./pass.ts";
import { entriesOf, formatSideFile, SIDE_SUFFIX } from "./side-file.ts";

/** After a merge, it may begin with anything. */
const isSideFile = marked(
  /^\uFEFF?(# Line ids, format |[0-9a-v]{8} (line|option) )/m,
);

/** Side files, as paths from the game's folder. */
export interface IdChanges {
  written: string[];
  removed: string[];
}

/** Writes down the ids that the project's lines have. The project must have no errors. With `dry`, it only compares. */
export async function writeIds(
  { dir, scenes, unpublished, files }: Project,
  dry = false,
): Promise<IdChanges> {
  const existing = new Set(
    files
      .filter((file) => SIDE_FILE.test(file))
      .map((file) => `content/${file}`),
  );
  const changes = await pMap(
    scenes.values(),
    async ({ scene, path: source }): Promise<[string, string][]> => {
      const file = source + SIDE_SUFFIX;
      const text = formatSideFile(entriesOf(scene));
      const before =
        existing.delete(file) && (await readFile(path.join(dir, file), "utf8"));
      // Git may have checked it out with Windows line ends.
      if (before && before.replaceAll("\r\n", "\n") === text) return [];
      return [[file, text]];
    },
    { concurrency: 16 },
  );

  // A scene that has been set aside keeps its ids for when it returns.
  for (const scene of unpublished.values())
    existing.delete(scene.path + SIDE_SUFFIX);
  const written = changes.flat();
  const inGame = (file: string): string => path.join(dir, file);
  const removed = [...existing].filter((file) => isSideFile(inGame(file)));
  if (!dry)
    await replaceFiles(
      written.map(([file, text]) => [inGame(file), text]),
      isSideFile,
      removed.map(inGame),
    );
  return { written: written.map(([file]) => file), removed };
}
