import { expect, test } from "vitest";
import { storyOf } from "../../../plugins/compiler/project/project.ts";
import { carry } from "../../../src/saves/load/load.ts";
import { compile, playTo, start } from "../support.ts";

test("a game is carried into other words with its backlog", async () => {
  const project = compile(["One.", "- Go", "  Two.", "- Stay"]);
  const source = storyOf(project);
  const scene = JSON.parse(
    JSON.stringify(source.scene("start.md"))
      .replace("One.", "Un.")
      .replace("Two.", "Deux."),
  );
  const player = playTo(start(project), "Two.", ["Go"]);
  const loaded = await carry(player.playthrough, {
    ...source,
    scene: () => scene,
  });
  expect(
    "history" in loaded &&
      loaded.history.map(({ state }) => state.messages[0]?.text),
  ).toEqual([undefined, "Un.", "Un.", "Deux."]);
});
