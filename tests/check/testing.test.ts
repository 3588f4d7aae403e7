import { expect, test } from "vitest";
import { checkProject } from "../../plugins/analysis/report/check-project.ts";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { openStory } from "../../plugins/analysis/testing/headless.ts";
import { planPlaythroughs } from "../../plugins/analysis/testing/playthroughs.ts";
import { scenarioNames } from "../../plugins/analysis/testing/scenarios.ts";
import { writeGame } from "../support/game.ts";
import { ROOT } from "../support/site.ts";

const dir = writeGame({
  "start.md": [
    "`bg black`",
    "Mio: You came.",
    "`join` At last.",
    "# Shop",
    "You have {coins}.",
    "- `needs coins > 5` Buy",
    "  `ending rich`",
    "- Leave",
    "",
    "`if meta.cleared` `ending again`",
    "`ending poor`",
  ],
  "../tests/scenarios/rich.yaml":
    "\uFEFFat: start.md#shop\r\nvars: { coins: 9 }\r\n",
  "../tests/scenarios/bought.yml": [
    "at: start.md#shop",
    "vars: { coins: 6 }",
    "choose: [Buy]",
  ],
  "../tests/scenarios/lost.yaml": ["seed: 2", "at: start.md#shp"],
  "../tests/scenarios/too-rich.yaml": ["vars:", "  key: true", "  coins: 10"],
  "../tests/scenarios/stale.yaml": ["choose:", "  - Buy"],
});
const story = await openStory(dir);

test("a story is read, answered, saved and loaded with no browser", async () => {
  await story.start({ meta: { cleared: true } });
  await story.expectSpeaker("Mio");
  await story.expectPicture("black");
  await story.expectMusic(null);
  await story.advance();
  await story.expectText("You came.\nAt last.");
  await story.readTo("start.md:5");
  await story.save();
  await story.expectOptions("Leave");
  await story.choose("Leave");
  await story.expectEnding("again");
  await story.load();
  expect(await story.view()).toMatchObject({
    text: "You have 3.",
    speaker: "",
  });
});

test.each<[() => Promise<void>, string]>([
  [
    () => story.expectSpeaker(null),
    'start.md:2: Expected the narrator to speak, but found "Mio".',
  ],
  [
    () => story.expectText(/left/),
    'start.md:2: Expected the text /left/, but found "You came.".',
  ],
  [
    () => story.expectPicture("pier"),
    'start.md:2: Expected the picture "pier", but found "black".',
  ],
  [
    () => story.expectMusic("sea"),
    'start.md:2: Expected the music "sea", but found no music.',
  ],
  [
    () => story.expectOptions("Buy"),
    'start.md:6: Expected the options "Buy", but the story offers "Leave".',
  ],
  [
    () => story.expectEnding("rich"),
    'start.md:6: Expected the ending "rich", but the story offers "Leave".',
  ],
  [
    () => story.readTo("Goodbye"),
    'start.md:6: Expected to read to "Goodbye", but first the story offers "Leave".',
  ],
  [
    () => story.choose("Leev"),
    'start.md:6: "Leev" is not an option here. Did you mean `Leave`?',
  ],
  [
    () => story.choose("Leave", "Buy"),
    'start.md:11: Expected to answer "Buy", but the story ends with "poor".',
  ],
])("a failure names the source line (%#)", async (action, message) => {
  await story.start();
  await expect(action()).rejects.toThrow(`content/${message}`);
});

test("a scenario starts at its section, with its variables and answers", async () => {
  await story.start({ scenario: "rich" });
  await story.expectText("You have 9.");
  await story.start({ scenario: "bought" });
  expect((await story.view()).ending).toBe("rich");
});

test("a scenario's mistakes are named at their line, and `check` reports them", async () => {
  await expect(story.start({ scenario: "lost" })).rejects.toThrow(
    /^tests\/scenarios\/lost\.yaml:2:\d+: start\.md has no section `shp`/,
  );
  await expect(story.start({ scenario: "../rich" })).rejects.toThrow(
    "There is no scenario",
  );

  const project = await loadProject(dir);
  expect(scenarioNames(project)).toEqual([
    "bought",
    "lost",
    "rich",
    "stale",
    "too-rich",
  ]);
  const { diagnostics } = await checkProject(project);
  expect(
    diagnostics
      .filter(({ code }) => code === "bad-scenario")
      .map(({ file, line }) => `${file}:${line}`),
  ).toEqual([
    "tests/scenarios/lost.yaml:2",
    "tests/scenarios/stale.yaml:2",
    "tests/scenarios/too-rich.yaml:3",
  ]);
});

test("the sample's generated playthroughs reach every ending and pick every option", async () => {
  const project = await loadProject(ROOT);
  const picked = new Set<string>();
  const endings = new Set<string>();
  for (const playthrough of await planPlaythroughs(project)) {
    const player = new Player(project, playthrough);
    player.subscribe(({ input }) =>
      picked.add(input?.type === "choose" ? input.id : input!.type),
    );
    const { rest } = player.walk(playthrough.route);
    if (rest.type === "ending" && rest.id === playthrough.ending)
      endings.add(rest.id);
  }

  const listed = [...project.scenes.values()]
    .flatMap(({ scene }) => scene.ops)
    .flatMap((op) => (op.op === "choice" ? op.options : []))
    .filter((option) => !option.else);
  expect(listed.filter(({ id }) => !picked.has(id))).toEqual([]);
  expect(picked).toContain("timeout");
  expect(endings.size).toBe(4);
});
