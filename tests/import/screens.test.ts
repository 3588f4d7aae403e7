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

const labels = (...names: string[]) =>
  names.map((it) => `label ${it}:\n    "At the ${it}"\n    return\n`).join("");

test("screens that are shown side by side are one choice", async () => {
  const script =
    'screen west():\n    textbutton "Mill" action Jump("mill")\nscreen east():\n    textbutton "Pier" action Jump("pier")\n' +
    underStart(
      "show screen west",
      "with dissolve",
      "show screen east",
      "$ renpy.pause(hard=True)",
    );
  expect(await plays(script + labels("mill", "pier"), ["Pier"])).toEqual([
    "? Mill | Pier",
    "At the pier",
    "= pier",
  ]);
});

test("a screen that is made from a table has a choice for each room", async () => {
  const script = `
define hall_exits = [("Down", "cellar")]
define attic_exits = [("Down", "hall"), ("Out", "roof")]
default room = "attic"
screen exits(name):
    for text, to in eval(name + "_exits"):
        textbutton text action Return(to)
label start:
    call screen exits(room)
    jump expression _return
label hall:
    $ room = "hall"
    jump start
`;
  expect(
    await plays(script + labels("cellar", "roof"), ["Down", "Down"]),
  ).toEqual(["? Down | Out", "? Down", "At the cellar", "= cellar"]);
});

test("a screen has a button for each thing in a list that changes", async () => {
  const script =
    'default bag = ["rope"]\nscreen pack():\n    for thing in bag:\n        textbutton thing action Return(thing)\n' +
    underStart(
      "call screen pack",
      '$ bag.append("lamp")',
      "call screen pack",
      '"[_return]"',
    );
  expect(await plays(script, ["rope", "lamp"])).toEqual([
    "? rope",
    "? rope | lamp",
    "lamp",
    "= end",
  ]);
});

test("a screen that is only a field asks, and `display_menu` offers", async () => {
  const script =
    'screen lock():\n    text "Code?"\n    input length 3\n' +
    underStart(
      "call screen lock",
      "$ code = _return",
      "if int(code) > 400:",
      '    $ way = renpy.display_menu([("Up", 1), ("Down", 2)])',
      '    "[way]"',
    );
  expect(await plays(script, ["412", "Down"])).toEqual([
    "input: Code?",
    "? Up | Down",
    "2",
    "= end",
  ]);
});

test("a minigame is a marked choice of the results that the story asks about", async () => {
  const { project } = await imported(
    "screen darts():\n    add Board()\n" +
      underStart("call screen darts", 'if _return == "bull":', '    "Won"'),
  );
  expect(project.diagnostics.map(({ code }) => code)).toContain("todo");
  expect(transcriptOf(project, ["Bull"])).toEqual([
    "? Bull | Something else",
    "Won",
    "= end",
  ]);
});

test("values are filled in where a screen's local or a variable's text has them", async () => {
  const script =
    'screen sign():\n    $ loud = name.upper()\n    text "Hi, [loud]"\n    textbutton "OK" action Return()\n' +
    underStart(
      "call screen sign",
      '$ line = "Bye, [name]"',
      '$ line += " [name]"',
      "$ k(line)",
    );
  expect(await plays(script, ["OK"])).toEqual([
    "Hi, LEE",
    "? OK",
    "Kit> Bye, Lee Lee",
    "= end",
  ]);
});

test("a field beside a button is a way out too", async () => {
  const script =
    'screen riddle():\n    input\n    textbutton "Give up" action Jump("gate")\n' +
    underStart("call screen riddle", '"[_return]"', "jump start");
  expect(
    await plays(script + labels("gate"), ["#1", "Moss", "Give up"]),
  ).toEqual([
    "? Type an answer | Give up",
    "input: ",
    "Moss",
    "? Type an answer | Give up",
    "At the gate",
    "= gate",
  ]);
});

test("a link in a line that jumps is marked", async () => {
  const { project } = await imported(
    underStart('"Go {a=jump:start}back{/a}."'),
  );
  expect(project.diagnostics.map(({ code }) => code)).toEqual(["todo"]);
});

test.each([
  [
    "a minigame in a loop",
    [
      "while True:",
      "    $ move = board.interact()",
      '    if move == "win":',
      "        jump gate",
    ],
    "Win",
  ],
  [
    "Python that jumps",
    ["python:", "    if board.is_solved():", '        renpy.jump("gate")'],
    "Gate",
  ],
  [
    "a statement of the game's own",
    ["roam:", "    on_enter yard gate"],
    "Gate",
  ],
])("%s is a marked choice of where it leads", async (_, lines, option) => {
  const { project } = await imported(
    'python early:\n    renpy.register_statement("roam")\n' +
      underStart(...lines, "return") +
      labels("gate"),
  );
  expect(project.diagnostics.map(({ code }) => code)).toContain("todo");
  expect(transcriptOf(project, [option]).slice(1)).toEqual([
    "At the gate",
    "= gate",
  ]);
});

test.each([
  'call screen expression room + "_view" pass ("Go")',
  '$ renpy.call_screen(room + "_view", "Go")',
])("a screen whose name is worked out: %s", async (line) => {
  const script = `
default room = "hall"
screen hall_view(verb):
    textbutton verb + " up" action [SetVariable("room", "attic"), Jump("start")]
screen attic_view(verb):
    textbutton verb + " out" action Jump("roof")
${underStart(line)}`;
  expect(await plays(script + labels("roof"), ["Go up", "Go out"])).toEqual([
    "? Go up",
    "? Go out",
    "At the roof",
    "= roof",
  ]);
});

test("`If` picks a value too", async () => {
  const script =
    'default n = 0\nscreen pad():\n    textbutton "Key" action [SetVariable("n", If(n == 0, 10, n + 1)), Return()]\n' +
    underStart("call screen pad", "call screen pad", '"[n]"');
  expect((await plays(script, ["Key", "Key"])).at(-2)).toBe("11");
});

test("an action that is not converted is marked, where Python jumps by its variable", async () => {
  const { report } = await imported(
    'default n = 0\nscreen pad():\n    textbutton "Key" action [SetVariable("n", Dial()), Return()]\n' +
      underStart(
        "call screen pad",
        "python:",
        "    if n == 3:",
        '        renpy.jump("gate")',
        "return",
      ) +
      labels("gate"),
  );
  expect(report).toMatch(/## To settle[^#]*An action/);
});
