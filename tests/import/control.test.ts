import { expect, test } from "vitest";
import { imported, plays, underStart } from "./renpy.ts";

test("labels with parameters, calls and returned values", async () => {
  const script = `
label greet(who, times=1):
    k "[who] [times]"
    if times > 1:
        call greet(who + "!", times - 1)
    return times * 10

label start:
    call greet("Al", times=2) from _call_greet
    "[_return]"
    call .aside
    return
label .aside:
    call expression "greet" pass (name)
    return
`;
  expect(await plays(script)).toEqual([
    "Kit> Al 2",
    "Kit> Al! 1",
    "20",
    "Kit> Lee 1",
    "= start",
  ]);
});

test("if and while, also with a loop or a label inside an if", async () => {
  const script = underStart(
    "$ n = 0",
    "if n == 1:",
    '    "No."',
    "elif not n and name in ('Lee', 'Al'):",
    "    while n < 2:",
    "        $ n += 1",
    '        "Lap [n]."',
    "    label inner:",
    '        "Inside."',
    "else:",
    '    "No."',
    "if 0 < n <= 2:",
    '    "Between."',
  );
  expect(await plays(script)).toEqual([
    "Lap 1.",
    "Lap 2.",
    "Inside.",
    "Between.",
    "= end",
  ]);
});

test("menus: captions, two in a row, sets and names", async () => {
  const script = underStart(
    "menu ask:",
    "    set asked",
    '    k "Well?"',
    '    "A [name]":',
    "        jump ask",
    '    "- B":',
    "        pass",
    "# Between.",
    "menu:",
    '    "C":',
    '        "Done."',
  );
  expect(await plays(script, ["A Lee", "- B", "C"])).toEqual([
    "Kit> Well?",
    "? A Lee | - B",
    "Kit> Well?",
    "? - B",
    "? C",
    "Done.",
    "= end",
  ]);
});

test("a menu's set that is emptied offers its options again", async () => {
  const script =
    underStart("$ asked = set()") +
    'label talk:\n    menu:\n        set asked\n        "Who?":\n            jump talk\n        "Again":\n            jump start\n        "Bye":\n            "[len(asked)]"\n';
  const all = "? Who? | Again | Bye";
  expect(await plays(script, ["Who?", "Again", "Bye"])).toEqual([
    all,
    "? Again | Bye",
    all,
    "1",
    "= end",
  ]);
});

test("a bare `return` gives None, and not the last result", async () => {
  const script = `
label start:
    call ask(True)
    call ask(False)
    if not _return:
        "Refused"
    return
label ask(is_kind):
    if not is_kind:
        jump refuse
    return True
label refuse:
    return
`;
  expect(await plays(script)).toEqual(["Refused", "= start"]);
});

test.each([
  ["its label never returns", "    call hall\n    jump hall\n"],
  [
    "only a return follows it",
    "    if laps < 300:\n        call hall\n        return\n    return\n",
  ],
])("a call is a jump where %s", async (_, calls) => {
  const { story } = await imported(
    `default laps = 0\nlabel start:\n    "In."\nlabel hall:\n    "Hall."\n    $ laps += 1\n${calls}`,
  );
  expect(story).not.toContain("`call`");
});

test("a function may shuffle a list of its own", async () => {
  const script = `
default order = []
init python:
    def deal():
        cards = ["a", "b", "c"]
        renpy.random.shuffle(cards)
        return cards
label start:
    $ order = deal()
    if len(order) == 3:
        "Dealt."
`;
  expect(await plays(script)).toContain("Dealt.");
});
