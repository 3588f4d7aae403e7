import { expect, test } from "vitest";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { storyOf } from "../../plugins/compiler/project/project.ts";
import { inLanguage } from "../../plugins/compiler/translate/in-language.ts";
import { carry } from "../../src/saves/load/load.ts";
import type { Resumed } from "../../src/saves/load/outcome.ts";
import { plainText } from "../../src/story/text.ts";
import { edit, extract, translatedGame } from "./translator.ts";

const STORY = [
  "Mio: Which way shall we go tonight?",
  "",
  "- Along the harbour wall",
  "",
  "  `coins += 1`",
  "",
  "- Over the old bridge",
  "",
  "  `coins += 2`",
  "",
  "You walk for {random(10, 99)} minutes.",
  "Mio: Here we are at last.",
  "The end.",
];
const JAPANESE = {
  "Which way shall we go tonight?": "今夜はどっちへ行く？",
  "Along the harbour wall": "防波堤ぞい",
  "Over the old bridge": "古い橋を渡る",
  "You walk for {random(10, 99)} minutes.": "{random(10, 99)}分歩く。",
  "Here we are at last.": "やっと着いた。",
};

const open = async (dir: string, code: string) =>
  inLanguage(await loadProject(dir), code);

async function playToArrival(dir: string, code: string) {
  const player = new Player(await open(dir, code), { seed: 1 });
  player.read();
  player.choose("#2");
  player.advance();
  return player.playthrough;
}

const linesOf = (history: Resumed["history"]) =>
  history.flatMap(({ state }) =>
    state.rest.type === "line" ? plainText(state.messages.at(-1)!.text) : [],
  );

test.each([
  ["en", "ja"],
  ["ja", "en"],
  ["ja", "ja"],
])("a game in %s goes on in %s, also after a patch", async (from, to) => {
  const dir = await translatedGame(STORY, JAPANESE, "ja");
  const playing = await playToArrival(dir, from);
  const expectToGoOn = async (coins: number) => {
    const { history } = (await carry(
      playing,
      storyOf(await open(dir, to)),
    )) as Resumed;
    expect(linesOf(history)).toEqual(
      linesOf((await playToArrival(dir, to)).history),
    );
    expect(history.at(-1)!.state.vars.coins).toBe(coins);
  };
  await expectToGoOn(5);

  edit(dir, "start.md", /^/, "Night falls.\n");
  edit(dir, "start.md", "old bridge", "old stone bridge");
  edit(dir, "start.md", "at last", "at long last");
  edit(dir, "start.md", "You walk", "`coins += 1`\nYou walk");
  await extract(dir, "ja");
  await expectToGoOn(6);
});
