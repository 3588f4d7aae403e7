import * as fc from "fast-check";
import { expect, test } from "vitest";
import { transcriptOf } from "../support/story.ts";
import { imported, underStart } from "./renpy.ts";

const CAST =
  'define k = Character(_("Kit"), color="#c84")\ndefine me = Character("[name]")\ndefault name = "Lee"\n';

async function plays(script: string, route: string[] = []) {
  const { project, report } = await imported(CAST + script);
  expect(
    project.diagnostics.filter(({ severity }) => severity === "error"),
  ).toEqual([]);
  expect(report).not.toContain("Left as comments");
  return transcriptOf(project, route);
}

test("it writes what a person would", async () => {
  const { story, read } = await imported(`${CAST}default brave = False

label start:
    # The opening.
    k "Coming, {i}[name]{/i}?"
    menu:
        "Yes":
            $ brave = True
            me "Of course."
        "No" if not brave:
            jump stay_home
    return

label stay_home:
    "The kettle boils."
    return
`);
  expect(story).toBe(`# Start

<!-- The opening. -->

Kit: Coming, _{name}_?

- Yes

  \`brave = true\`

  me: Of course.

- \`if not brave\` [No](#stay-home)

\`ending start\`

# Stay home

The kettle boils.

\`ending stay-home\`
`);
  expect(read("content/game.yaml")).toContain(
    'kit:\n    name: Kit\n    color: "#c84"',
  );
});

test("say: names, monologues, extend, full-page text and tags", async () => {
  const script = underStart(
    '"Guard" "Halt,\n        you."',
    "k '''\n    One.\n\n    Two.\n    '''",
    'extend " More.{w=.5} {b}Bold{/b}{p}Next {{ [[ 5%% \\"q\\""',
    'page "{color=#f00}Red{/color} {rb}漢{/rb}{rt}かん{/rt} {a=https://example.com}web{/a}"',
    "nvl clear",
    'loud "Hey"',
  );
  const definitions =
    'init 1:\n    define loud = Character(kind=quiet, what_suffix="!")\ndefine quiet = Character(kind=k)\ndefine page = Character(None, kind=nvl)\n';
  expect(await plays(definitions + script)).toEqual([
    "Guard> Halt, you.",
    "Kit> One.",
    "Kit> Two.",
    'Kit> More. Bold\nNext { [ 5% "q"',
    "Red 漢 web",
    "Kit> Hey!",
    "= end",
  ]);
});

test("prose that looks like Markdown is shown as written", async () => {
  const parts = [
    ..."*_`#>-+=~[]()<!|:：「」&\\.1a ",
    "Kit",
    "<!--",
    "---",
    "](#a)",
    "{",
  ];
  const line = fc
    .array(fc.constantFrom(...parts), { minLength: 1, maxLength: 7 })
    .map((list) => list.join("").replace(/ +/g, " ").trim());
  const lines = [
    ...(await fc.sample(line, { seed: 4, numRuns: 1500 })),
    "Kit: not speech",
    "Kit「no」",
    "1984. A year",
  ].filter((text) => /[^`]/.test(text));
  const literal = (text: string) =>
    JSON.stringify(text.replace(/[[{]/g, "$&$&"));
  const shown = await plays(
    underStart(
      ...lines.flatMap((text) => [literal(text), `k ${literal(text)}`]),
    ),
  );
  expect(shown.map((text) => text.replace("\u2060", ""))).toEqual([
    ...lines.flatMap((text) => [text, `Kit> ${text}`]),
    "= end",
  ]);
});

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

test("what cannot be converted stays at its place and in the report, and the story builds", async () => {
  const { project, story, report } = await imported(
    underStart(
      "python:",
      '    open("x", "w").write("-->")',
      "if inventory.weight() > 2.5:",
      '    "Heavy."',
      "$ ratio = 0.5",
      "show screen hud",
      '"[ratio]"',
      "label spin:",
      "    $ tick()",
      "    jump spin",
      "jump expression where",
    ),
    { "screens.rpy": 'screen hud():\n    text "Hi"\n' },
  );
  expect(
    project.diagnostics.filter(({ severity }) => severity === "error"),
  ).toEqual([]);
  for (const line of [2, 4, 6, 7, 10, 11, 12]) {
    expect(story).toContain(`Not converted (script.rpy:${line})`);
    expect(report).toContain(`\`script.rpy:${line}\``);
  }
  expect(story).toContain('open("x", "w")');
  expect(story).toContain("Heavy.");
  expect(report).toMatch(/screens\.rpy:1[^]*text "Hi"/);
  expect(transcriptOf(project)).toEqual(["[ratio]", "= spin"]);
});

test.each([
  [
    "a character's name in a line",
    ['"[k], [k.name] and [me]"'],
    ["Kit, Kit and Lee"],
  ],
  ["a text as the speaker", ['name "Hi"'], ["Lee> Hi"]],
  [
    "a character who is renamed",
    ['k "a"', '$ k = Character("Kitty")', 'k "b"', '$ k.name = "K"', 'k "[k]"'],
    ["Kit> a", "Kitty> b", "K> K"],
  ],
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
  ["prose that is almost a link", ['"[[x(#a)"'], ["[x(#a)"]],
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
