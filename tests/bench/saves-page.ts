// The page's half of saves.ts. The story is in memory, so no time goes to downloads.
import { openSaves } from "../../src/saves/index.ts";
import { createJournal } from "../../src/saves/journal.ts";
import { openStore } from "../../src/saves/store.ts";
import { Playthrough } from "../../src/story/playthrough.ts";
import type { Game, Scene } from "../../src/story/program.ts";
import { begin } from "../../src/story/state.ts";
import type { Story } from "../../src/story/story.ts";

export async function prepare() {
  const response = await fetch("story.json");
  const {
    game,
    scenes,
    slots,
  }: { game: Game; scenes: Record<string, Scene>; slots: object } =
    await response.json();
  const story: Story = {
    game,
    scene: (file) => scenes[file],
    table: () => undefined,
    load: async () => {},
    files: async () => Object.keys(scenes),
  };
  const store = openStore(game.id);
  for (const [name, text] of Object.entries(slots))
    store.write(`slot:${name}`, text);
  const saves = openSaves({ store, game, journal: createJournal() });
  const playthrough = new Playthrough(story, begin(game, { seed: 1 }));

  const results: boolean[] = [];
  return {
    async load(slot: string) {
      const loaded = await saves.load(slot, story);
      if (loaded.outcome !== "resumed") return;
      playthrough.restore(loaded.history);
      results.push(loaded.by !== "relocation");
    },
    save: () => results.push(saves.save("quick", playthrough)),
    isSound: () => results.filter(Boolean).length === 4,
  };
}
