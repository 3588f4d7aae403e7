import { loadProject } from "../../../plugins/project/load-project.ts";
import { readLines } from "../../saves/long-story.ts";
import { MemoryStorage, openTab } from "../../saves/support.ts";

/** What localStorage holds for a player who has read this far: read marks, autosaves and a quick save. */
export async function storedAfter(dir: string, lines: number) {
  const storage = new MemoryStorage();
  const { player, saves, game } = openTab(await loadProject(dir), storage);
  for (const share of [0.4, 0.3, 0.2]) {
    readLines(player, share * lines);
    saves.autosave(game);
  }
  readLines(player, 0.1 * lines);
  saves.save("quick", game);
  return [...storage.items].map(([name, value]) => ({ name, value }));
}

export type Stored = Awaited<ReturnType<typeof storedAfter>>;
