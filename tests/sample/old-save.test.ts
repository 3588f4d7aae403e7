import path from "node:path";
import { expect, test } from "vitest";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { readSaveFile } from "../../plugins/analysis/saves/save-file.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";

test("a save from when the cast had no layers opens on its line, dressed as it was", async () => {
  const project = await loadProject(path.join(import.meta.dirname, "../.."));
  const { playthrough } = new Player(project);
  const file = path.join(import.meta.dirname, "fixtures/flat-cast.save");
  expect(await readSaveFile(file, project, playthrough)).toMatchObject({
    // The crossing has become a choice since, and a replay cannot pass one that the player never answered.
    outcome: "updated",
    changed: [],
    lost: [{ kind: "backlog" }],
  });
  expect(playthrough.state.vars.bag).toEqual(["lantern", "reply"]);
  expect(playthrough.state.messages).toMatchObject([{ speaker: "Ida" }]);
  expect(playthrough.state.screen).toMatchObject({
    // The stage gives each layer the picture of the old face's name.
    looks: { ida: { outfit: "coat", face: "sad" } },
  });
});
