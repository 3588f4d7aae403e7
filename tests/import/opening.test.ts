import { expect, test } from "vitest";
import { imported, plays } from "./renpy.ts";

const STORY =
  'label start:\n    "One."\n    return\nlabel two:\n    "Two."\n    return\n';
const menuWith = (test: string) => `
screen navigation():
    if main_menu:
        textbutton "Begin" action Start()
        if ${test}:
            textbutton "Chapters" action ShowMenu("chapters")
    textbutton "Load" action ShowMenu("load")
screen main_menu():
    use navigation
screen chapters():
    textbutton "Second" action Start("two")
`;

test("the main menu's other starts are the first choice, under their conditions", async () => {
  expect(await plays(menuWith("True") + STORY, ["Chapters", "Second"])).toEqual(
    ["? Start | Chapters", "? Second | Back", "Two.", "= two"],
  );
  expect(await plays(menuWith("persistent.won") + STORY)).toEqual([
    "One.",
    "= start",
  ]);
});

test("a start that the main menu does not lead to is reported", async () => {
  const { report } = await imported(menuWith("config.developer") + STORY);
  expect(report).toContain("A menu that starts the game at another label");
});

test("a splash screen plays first if it has something to say", async () => {
  const splash = (line: string) =>
    `label splashscreen:\n    ${line}\n    return\n${STORY}`;
  expect(await plays(splash('"Mind the flood."'))).toEqual([
    "Mind the flood.",
    "One.",
    "= start",
  ]);
  expect((await imported(splash("pause 2"))).story).not.toContain("`call`");
});

test("a random `define` is drawn when the story starts", async () => {
  expect(
    await plays(
      'define luck = renpy.random.randint(4, 4)\nlabel start:\n    "[luck]"\n    return\n',
    ),
  ).toEqual(["4", "= start"]);
});
