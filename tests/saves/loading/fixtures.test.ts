import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { storyOf } from "../../../plugins/compiler/project/project.ts";
import {
  readMetaVars,
  readSettings,
  writeSettings,
} from "../../../src/saves/storage/store.ts";
import { plainText } from "../../../src/story/text.ts";
import {
  compile,
  MemoryStorage,
  openTab,
  readLines,
  shown,
  start,
} from "../support.ts";

// Never change or remove a folder of ../fixtures. A new format adds one.
describe.each(readdirSync(path.join(import.meta.dirname, "../fixtures")))(
  "what %s stored",
  (folder) => {
    const read = (name: string) =>
      readFileSync(
        path.join(import.meta.dirname, "../fixtures", folder, name),
        "utf8",
      );
    const { sources, slots, picked } = JSON.parse(read("game.json"));
    const project = compile(sources);
    const moved = compile({
      ...sources,
      "start.md": sources["start.md"]
        .replace("# Pier", "# Jetty\nA new line.")
        .replaceAll("#pier", "#jetty"),
    });

    test("opens from storage and from an export, in its own story and a patched one", async () => {
      const storage = new MemoryStorage();
      storage.items = new Map(Object.entries(JSON.parse(read("storage.json"))));
      const importer = openTab(project, new MemoryStorage());
      const { settings } = importer.saves.importAll(read("export.json"));
      writeSettings(importer.store, settings);

      for (const { saves, store } of [openTab(project, storage), importer]) {
        expect(saves.meta.has(picked)).toBe(true);
        expect(saves.meta.seen("endings")).toEqual(["home"]);
        expect(readMetaVars(store)).toEqual({ "meta.cleared": true });
        expect(readSettings(store)).toEqual({ textSpeed: 80 });
        for (const [name, { vars, line, next }] of Object.entries(slots)) {
          for (const version of [project, moved]) {
            const loaded = await saves.load(name, storyOf(version));
            expect([loaded.outcome, loaded.changed, loaded.lost]).toEqual([
              "resumed",
              [],
              [],
            ]);
            expect(loaded.by).not.toBe("relocation");
            expect(loaded.history.at(-1).state.vars).toEqual(vars);
            expect(
              plainText(loaded.history.at(-1).state.messages.at(-1).text),
            ).toBe(line);
            if (!next) continue;
            const player = start(version);
            player.restore(loaded.history);
            readLines(player, version === moved ? 2 : 1);
            expect(shown(player)).toBe(next);
          }
        }
      }
    });
  },
);
