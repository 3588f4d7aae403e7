import { readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import pMap from "p-map";
import type { Project } from "../project/project.ts";
import { SIDE_FILE } from "./pass.ts";
import { entriesOf, formatSideFile, SIDE_SUFFIX } from "./side-file.ts";

/** Side files, as paths from the game's folder. */
export interface IdChanges {
  written: string[];
  removed: string[];
}

/** Writes down the ids that the project's lines have. The project must have no errors. With `dry`, it only compares. */
export async function writeIds(
  { dir, scenes, files }: Project,
  dry = false,
): Promise<IdChanges> {
  const existing = new Set(
    files
      .filter((file) => SIDE_FILE.test(file))
      .map((file) => `content/${file}`),
  );
  const written = await pMap(
    scenes.values(),
    async ({ scene, path: source }) => {
      const file = source + SIDE_SUFFIX;
      const text = formatSideFile(entriesOf(scene));
      const before =
        existing.delete(file) && (await readFile(path.join(dir, file), "utf8"));
      // Git may have checked it out with Windows line ends.
      if (before && before.replaceAll("\r\n", "\n") === text) return [];
      if (!dry) await writeFile(path.join(dir, file), text);
      return [file];
    },
    { concurrency: 16 },
  );

  // Last, so that an interrupted run loses no id.
  if (!dry) for (const file of existing) await rm(path.join(dir, file));
  return { written: written.flat(), removed: [...existing] };
}
