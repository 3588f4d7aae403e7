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

test("a variable holds now one object and now another", async () => {
  const script =
    python(
      "class Foe:",
      "    def __init__(self, name, health):",
      "        self.name = name",
      "        self.health = health",
      "    def hurt(self, amount):",
      "        self.health -= amount",
    ) +
    'default rat = Foe("Rat", 3)\ndefault bat = Foe("Bat", 5)\ndefault cat = Foe("Cat", 9)\ndefault foe = rat\n' +
    underStart(
      "call fight(rat)",
      "call fight(cat)",
      "call fight(bat)",
      "$ foe = bat if rat.health < 3 else cat",
      "$ foe.health += 10",
      "if foe == bat:",
      '    "[foe.name] [bat.health] [cat.health]"',
      "return",
    ) +
    'label fight(other):\n    $ other.hurt(2)\n    "[other.name] [other.health]"\n    return\n';
  expect(await plays(script)).toEqual([
    "Rat 1",
    "Cat 7",
    "Bat 3",
    "Bat 13 7",
    "= start",
  ]);
});

test("rows of a table are gathered under conditions, and lead to their labels", async () => {
  const script =
    python(
      'TOPICS = {"a": {"at": "pier", "to": "gulls"}, "b": {"at": "mill", "to": "flour"}, "c": {"at": "pi", "to": "tide"}}',
      "def topics():",
      "    found = []",
      "    for topic in TOPICS.values():",
      '        if not here.startswith(topic["at"]):',
      "            continue",
      "        found.append(topic)",
      "    return found",
    ) +
    'default here = "pier end"\n' +
    underStart(
      "$ open = topics()",
      '"[len(open)]"',
      'jump expression open[1]["to"]',
    ) +
    ["gulls", "flour", "tide"]
      .map((it) => `label ${it}:\n    "${it}"\n    return\n`)
      .join("");
  expect(await plays(script)).toEqual(["2", "tide", "= tide"]);
});

test("loops that are left early, comprehensions and recursion give what Python does", async () => {
  const script =
    python(
      "def first_over(limit):",
      "    for card in deck:",
      "        if card == 5:",
      "            continue",
      "        if card > limit:",
      "            return card",
      "    return -1",
      "def pair_for(total):",
      "    for one in deck:",
      "        for other in deck:",
      "            if other > one:",
      "                break",
      "            if one + other == total:",
      "                return one * 10 + other",
      "    return 0",
      "def halvings(n):",
      "    count = 0",
      "    while True:",
      "        if n < 2:",
      "            break",
      "        n = n // 2",
      "        count += 1",
      "    return count",
      "def factorial(n):",
      "    return 1 if n < 2 else n * factorial(n - 1)",
    ) +
    "default deck = [2, 5, 7, 9]\n" +
    underStart(
      "$ a = first_over(3)",
      "$ b = first_over(9)",
      "$ c = pair_for(14)",
      "$ d = halvings(c)",
      "$ e = [card * 2 for card in deck if card > 5]",
      "$ f = sum(card for card in deck if card < 7)",
      '"[a] [b] [c] [d] [e[1]] [len(e)] [f] [factorial(d)]"',
    );
  expect(await plays(script)).toEqual(["7 -1 77 6 18 2 7 720", "= end"]);
});

test("a long function is one section for all its calls, with no variable that it can do without", async () => {
  const { read, project } = await imported(
    python(
      "def first_time(deed):",
      "    if deed in deeds:",
      "        return False",
      "    deeds.append(deed)",
      "    return True",
      "def reward(deed, kind):",
      "    gain = 1",
      '    if kind == "great":',
      "        gain = 5",
      "    if first_time(deed):",
      "        store.tired = True",
      "        total = store.fame + gain",
      "        store.fame = min(total, 10)",
    ) +
      'default deeds = ["none"]\ndefault fame = 0\n' +
      underStart(
        '$ reward("well", "great")',
        '$ reward("well", "small")',
        '$ reward("cart", "small")',
        '"[fame]"',
      ),
  );
  expect(transcriptOf(project)).toEqual(["6", "= end"]);
  expect(read("content/imported/functions.md").split("---\n\n")[1])
    .toMatchInlineSnapshot(`
    "# Reward

    \`if kind == "great"\`

    \`reward_gain = 5\`

    \`else\`

    \`reward_gain = 1\`

    \`end\`

    \`if not deeds.has(deed)\`

    \`add deed to deeds\` \`tired = true\` \`fame = min(fame + reward_gain, 10)\`

    \`end\`

    \`return\`
    "
  `);
});
