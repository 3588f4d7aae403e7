import { expect, test } from "vitest";
import { imported, plays, underStart } from "./renpy.ts";

test("input, luck, lists, persistent values and plain Python blocks", async () => {
  const script = underStart(
    '$ name = renpy.input("Name?").strip() or "Pat"',
    "python:",
    "    bag = []",
    '    bag.append("key")',
    "    die = renpy.random.randint(3, 3) * 2 // 4",
    '$ pick = renpy.random.choice(["a", "a"])',
    "$ persistent.seen = True",
    "$ renpy.pause(0.5)",
    'if "key" in bag and persistent.seen and renpy.random.random() < 1.0:',
    '    me "[die] [pick] [len(bag)] [die if bag else 0]"',
  );
  expect(await plays(script, [""])).toEqual([
    "input: Name?",
    "hold: pause",
    "Pat> 1 a 1 1",
    "= end",
  ]);
});

test.each([
  [
    "flags that are numbers too",
    ["$ a = 0", "$ a = True", "$ b = True", "if a + b == 2:", '    "Two"'],
    ["Two"],
  ],
  [
    "a text that starts as False",
    ["$ a = False", "if not a:", '    $ a = "Set"', '"[a]"'],
    ["Set"],
  ],
  [
    "a power",
    ["$ n = 3", "$ n += 1", "$ a = 2 ** n", "$ b = 1.5 ** n", '"[a] [b]"'],
    ["16 5.0625"],
  ],
  [
    "numbers in texts",
    ["$ n = -2", '$ a = "{n} " + str(abs(n)) + " %d%s" % (n, name)', '"[a]"'],
    ["{n} 2 -2Lee"],
  ],
  [
    "a jump from Python, to a label with a default",
    ['$ renpy.jump("on")', '"No"', "label on(n=4):", '    "[n]"'],
    ["4"],
  ],
  [
    "a chain, a default and additions",
    [
      "$ a = b = 2",
      "$ c = False",
      "$ c += a or 7",
      "$ s = []",
      '$ s += ["x"]',
      '"[b] [c] [s]"',
    ],
    ["2 2 x"],
  ],
])("%s", async (_, lines, shown) => {
  expect(await plays(underStart(...lines))).toEqual([...shown, "= end"]);
});

test("typed numbers and tidied texts are asked for", async () => {
  const script = underStart(
    '$ age = int(renpy.input("Age?"))',
    '$ word = renpy.input("Word?").strip().lower()',
    'if age > 17 and word.lower() == "open":',
    '    "In"',
  );
  expect(await plays(script, ["20", "open"])).toContain("In");
});

test("below zero, `//` rounds down and `%` wraps round", async () => {
  const script = underStart(
    "$ n = -7",
    "$ a, b, c, d = n // 2, n % 3, n / 2, n % -3",
    "$ n %= 2.5",
    '"[a] [b] [c] [d] [n]"',
  );
  expect(await plays(script)).toEqual(["-4 2 -3.5 -1 0.5", "= end"]);
});

test("a division that Ren'Py 7 would round is reported", async () => {
  const { report } = await imported(
    "default n = 7\n" + underStart("$ n += 1", "$ half = n / 2", '"[half]"'),
  );
  expect(report).toContain("Ren'Py 7");
});

test("a variable that is now a text and now a number", async () => {
  const script = `
label word:
    return "owl"
label count:
    return 7
label start:
    call word
    if _return <> "cat":
        "[_return]"
    call count
    $ score = _return
    $ score += 1
    if score > 7:
        "[score]"
    return
`;
  expect(await plays(script)).toEqual(["owl", "8", "= start"]);
});

test("an object that holds a character speaks through it", async () => {
  const script = `
init python:
    class Friend:
        def __init__(self, character):
            self.c = character
            self.trust = 1
label start:
    $ ann = Friend(Character("Ann"))
    $ ann.trust += 1
    ann.c "I am [ann.c]."
    $ ann.c("Trust is [ann.trust].")
    return
`;
  expect(await plays(script)).toEqual([
    "Ann> I am Ann.",
    "Ann> Trust is 2.",
    "= start",
  ]);
});

test("a text in curly quotes can be a variable's first value", async () => {
  expect(
    await plays(
      `default motto = "“Onward”"\n${underStart('"[motto]"', "return")}`,
    ),
  ).toEqual(["“Onward”", "= start"]);
});
