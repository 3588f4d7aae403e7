import { expect, test } from "vitest";
import { transcriptOf } from "../support/story.ts";
import { imported, plays, underStart } from "./renpy.ts";

const python = (...lines: string[]) =>
  `init python:\n${lines.map((line) => `    ${line}\n`).join("")}`;

test("decimals, lists, dicts, f-strings, text methods and `for`", async () => {
  const script =
    'default love = {"al": 1, "bo": 2}\ndefault deck = [3, 4]\ndefault rate = 1.5\ndefault who = "bo"\n' +
    underStart(
      "$ rate *= 3",
      "$ love[who] += 5",
      "$ deck.append(love['bo'])",
      "python:",
      "    total = 0",
      "    for card in deck:",
      "        if card == 4:",
      "            continue",
      "        total += card",
      "$ half = total / 4",
      "$ down = (0 - total) // 4",
      '$ line = f"{who.upper()} {rate:.2f} " + "{} {n}".format(deck[-1], n=len(deck))',
      '"[line] [total] [half] [down] [who!c]"',
    );
  expect(await plays(script)).toEqual(["BO 4.50 7 3 10 2.5 -3 Bo", "= end"]);
});

test("functions over nested dicts, and objects", async () => {
  const script =
    python(
      'STATE = {"people": {"al": {"trust": 0}}, "seen": {}}',
      "def mark(scene, key):",
      '    if scene not in STATE["seen"]: STATE["seen"][scene] = set()',
      '    STATE["seen"][scene].add(key)',
      "def once(scene, key, amount=1):",
      '    if key in STATE["seen"].get(scene, set()):',
      "        return False",
      "    mark(scene, key)",
      '    was = STATE["people"]["al"]["trust"]',
      '    STATE["people"]["al"]["trust"] = min(was + amount, 5)',
      "    store.before = was",
      "    return True",
      "def tier():",
      '    trust = STATE["people"]["al"]["trust"]',
      '    if trust > 4: return "close"',
      '    elif trust > 1: return "warm"',
      '    return "cold"',
      "class Hero:",
      "    def __init__(self, name):",
      "        self.name = name",
      "        self.health = 9",
      "    def hurt(self, amount):",
      "        self.health -= amount",
    ) +
    'default hero = Hero("Jo")\ndefault here = "a"\n' +
    underStart(
      '$ once(here, "x", 2)',
      '$ once(here, "x", 2)',
      '"[tier()]"',
      '$ here = "b"',
      'if once(here, "x", amount=9) and tier() != "never":',
      "    $ hero.hurt(before)",
      '"[tier()] [hero.name] [hero.health]"',
    );
  expect(await plays(script)).toEqual(["warm", "close Jo 7", "= end"]);
});

test("a computed jump or call leads across files", async () => {
  const { project } = await imported(
    underStart(
      "$ day = 2",
      '$ visit = "day_" + str(day)',
      "call expression visit",
      'jump expression "day_%d" % (day - 1)',
    ),
    {
      "days.rpy":
        'label day_1:\n    "One"\n    return\nlabel day_2:\n    "Two"\n    return\n',
    },
  );
  expect(transcriptOf(project).slice(0, 2)).toEqual(["Two", "One"]);
});

test("a persistent flag can be cleared", async () => {
  const { read } = await imported(underStart("$ persistent.won = False"));
  expect(read("content/game.yaml")).toMatch(
    /won:\n +default: false\n +merge: latest/,
  );
});

test("start-up code that never ends is given up on", async () => {
  const { report } = await imported(
    python("while True:", "    pass") + underStart('"Hi"'),
  );
  expect(report).toContain("more work than the import follows");
});

test("operators bind as they do in Python", async () => {
  // The second of each pair is what Python 3 prints.
  const cases = [
    ["not no and no", "False"],
    ["not yes or yes", "True"],
    ["no and not yes or yes", "True"],
    ["not two == 3 and no", "False"],
    ["not yes if no else yes", "True"],
    ["1 if yes else 2 if no else 3", "1"],
    ["1 if yes else 2 + 5", "1"],
    ["-two + 5", "3"],
    ["9 - two - 3", "4"],
    ["two + 1 in (3, 4) and no", "False"],
    ["two not in (3, 4) and no or yes", "True"],
  ];
  const lines = cases.flatMap(([code], at) => [
    `$ r${at} = ${code}`,
    `"[r${at}]"`,
  ]);
  const shown = await plays(
    underStart("$ yes = True", "$ no = False", "$ two = 2", ...lines),
  );
  expect(shown).toEqual([...cases.map(([, value]) => value), "= end"]);
});
