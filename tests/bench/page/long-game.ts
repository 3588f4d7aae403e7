import { loadProject } from "../../../plugins/compiler/load/load-project.ts";
import { MemoryStorage, openTab, readLines } from "../../saves/support.ts";

/** What localStorage holds for a player who has read this far: read marks, autosaves and a quick save. */
export async function storedAfter(dir: string, lines: number) {
  const storage = new MemoryStorage();
  const { player, saves, game } = openTab(await loadProject(dir), storage);
  readLines(player, lines);
  saves.save("quick", game);
  // The title loads the newest slot ahead of time, so that must not be the one whose load is timed.
  for (let count = 0; count < 3; count++) {
    readLines(player, 1);
    saves.autosave(game);
  }
  return [...storage.items].map(([name, value]) => ({ name, value }));
}

export type Stored = Awaited<ReturnType<typeof storedAfter>>;
