// A speaker who is not declared, from the scene to the translator and the actor.
import { expect, test } from "vitest";
import { parse } from "csv-parse/sync";
import { recordingScripts } from "../../plugins/compiler/voice/scripts.ts";
import { spokenLines } from "../../plugins/compiler/voice/spoken-lines.ts";
import { paperstage } from "../support/site.ts";
import { compile, play, problems } from "../support/story.ts";
import { entries, translatedGame } from "./translator.ts";

const STORY = [
  '(as "Waiter"): Your bill.',
  "`join` And a mint.",
  "(as “Waiter”): Thank you.",
  "He leaves.",
];

test("a walk-on has a name, and needs no declaration", () => {
  expect(problems(STORY)).toEqual([]);
  expect(
    play([...STORY, '(as "{player}\'s aunt"): Hm.', '（as "店員"）「どうぞ」']),
  ).toEqual([
    "Waiter> Your bill.",
    "Waiter> And a mint.",
    "Waiter> Thank you.",
    "He leaves.",
    "Sam's aunt> Hm.",
    "店員> 「どうぞ」",
    "= end",
  ]);
});

test("the name is translated once", async () => {
  const dir = await translatedGame(STORY, {
    Waiter: "Serveur",
    "Your bill.": "L’addition.",
  });
  const found = entries(dir, "locales/fr/start.po");
  expect(found.filter(({ msgid }) => msgid === "Waiter")).toHaveLength(1);
  expect(
    found.find(({ msgid }) => msgid === "Your bill.")!.comments!.extracted,
  ).toContain("Speaker: Waiter");
  const { stdout } = await paperstage("play", dir, "--json", "--lang", "fr");
  const speakers = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).speaker);
  expect(speakers.slice(0, 4)).toEqual(["Serveur", "Serveur", "Serveur", null]);
});

test("walk-ons have a recording script of their own, with their names", () => {
  const project = compile(STORY);
  const takes = spokenLines(project).map((line) => ({
    line,
    status: "missing" as const,
  }));
  const scripts = recordingScripts(project, "en", takes);
  expect([...scripts.keys()]).toEqual(["walk-ons.csv", "narration.csv"]);
  expect(
    parse(scripts.get("walk-ons.csv")!, { bom: true, columns: true }),
  ).toMatchObject([
    { Speaker: "Waiter", Line: "Your bill." },
    {
      Speaker: "Waiter",
      Line: "And a mint.",
      "Line before": "Waiter: Your bill.",
    },
    { Speaker: "Waiter", Line: "Thank you." },
  ]);
});
