import { expect, test } from "vitest";
import { transcriptOf } from "../support/story.ts";
import { imported, plays, underStart } from "./renpy.ts";

test("buttons set variables, return and jump", async () => {
  const script = `
default lit = False
screen hall():
    vbox:
        textbutton "Lamp" action ToggleVariable("lit")
        textbutton "Options" action ShowMenu("preferences")
        if lit:
            for word in ["Left", "Right"]:
                textbutton word action Return(word)
            textbutton "Out":
                action Jump("out")
label start:
    call screen hall
    "[_return]"
    jump start
label out:
    "Gone"
    return
`;
  const lit = "? Lamp | Left | Right | Out";
  expect(await plays(script, ["Lamp", "Right", "Out"])).toEqual([
    "? Lamp",
    lit,
    "Right",
    lit,
    "Gone",
    "= out",
  ]);
});

test("an imagemap's hotspots are spots", async () => {
  const { read } = await imported(
    `screen town():\n    imagemap:\n        ground "town.png"\n        hotspot (80, 60, 400, 300) action Jump("start") alt "The mill"\n${underStart("call screen town")}`,
    { "images/town.png": "" },
  );
  expect(read("content/imported/screens.md")).toMatch(
    /`bg town`\n\n- `spot 10% 10% 50% 50%` The mill/,
  );
});

test("a screen that cannot be converted is a marked choice of where it leads", async () => {
  const { project } = await imported(
    `screen duel():\n    if physics.landed():\n        timer 1 action Jump("won")\n    else:\n        timer 1 action Jump("lost")\n${underStart("call screen duel")}label won:\n    "Won"\n    return\nlabel lost:\n    "Lost"\n    return\n`,
  );
  expect(project.diagnostics.map(({ code }) => code)).toEqual(["todo"]);
  expect(transcriptOf(project, ["Lost"])).toEqual([
    "? Won | Lost",
    "Lost",
    "= lost",
  ]);
});
