import * as fc from "fast-check";
import { expect, test } from "vitest";
import { imported, plays, underStart } from "./renpy.ts";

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
  ["prose that is almost a link", ['"[[x(#a)"'], ["[x(#a)"]],
])("%s", async (_, lines, shown) => {
  expect(await plays(underStart(...lines))).toEqual([...shown, "= end"]);
});

test("`{clear}` turns the page, as does each centred line", async () => {
  const { story } = await imported(
    underStart(
      'nvl """\n    A\n\n    B\n\n    {clear}\n\n    C\n    """',
      'centered "D"',
      'centered "E"',
    ),
  );
  expect(story.match(/(?<=^> )\w|^---/gm)!.join(" ")).toBe(
    "A B --- C --- D --- E",
  );
});

test("two characters whose names differ only in a text tag both speak", async () => {
  const cast =
    'define a = Character("Old Ann")\ndefine b = Character("{cps=9}Old Ann{/cps}")\n';
  expect(
    await plays(cast + underStart('a "One."', 'b "Two."', "return")),
  ).toEqual(["Old Ann> One.", "Old Ann> Two.", "= start"]);
});

test("coloured words get a dark text box, unless the game's own text is dark", async () => {
  const story = underStart('"A {color=#ffe}pale{/color} word."');
  const settings = async (script: string) =>
    (await imported(script)).read("content/game.yaml");
  expect(await settings(story)).toContain("base: glass");
  expect(
    await settings(`define gui.text_color = "#222"\n${story}`),
  ).not.toContain("glass");
});
