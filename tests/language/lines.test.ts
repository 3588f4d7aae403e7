import { describe, expect, test } from "vitest";
import { compile, play, problems, statesOf } from "../support/story.ts";

const textOf = (line: string) => statesOf([line])[0]!.messages[0]!.text;

describe("prose", () => {
  test.each([
    "It leaves at 10:30.",
    "Note: bring a coat",
    ":D",
    "I <3 you, <sigh>",
    "<div>",
    "<https://example.com>",
    "[Mio]: hello",
    "[sighs] (quietly)",
    "1984. A good year",
    "1) First",
    "~~~",
    "===",
    "#1 fan",
    "R&D &amp; more &#65;",
    "5 * 3 and snake_case_name",
    "don`t",
    ":-{",
    "a } b",
    "C:\\Users",
    "| a | b |",
    "　字下げ。",
    "Mio said: no",
    "レン「やあ」と言った。",
    "constructor: toString",
  ])("%s reaches the player as typed", (line) => {
    expect(play([line])).toEqual([line, "= end"]);
  });

  test("escapes give the character", () => {
    const lines = [
      "\\- Yes",
      "\\# 1",
      "\\>_<",
      "Mio\\: hi",
      "\\{n}",
      "\\`x\\`",
      "\\[a](#b)",
      "\\<!-- x -->",
    ];
    expect(play(lines).slice(0, -1)).toEqual(
      lines.map((line) => line.replaceAll("\\", "")),
    );
    expect(problems(lines)).toEqual([]);
  });

  test("markup never spans messages", () => {
    expect(play(["a *b", "c* d"])).toEqual(["a *b", "c* d", "= end"]);
  });

  test("a backslash keeps the next line in the message", () => {
    expect(
      play([
        "*One\\  ",
        "   two*",
        "Three  ",
        "four :\\",
        "",
        "five\\\\",
        "six",
      ]),
    ).toEqual(["One\ntwo", "Three", "four :\\", "five\\", "six", "= end"]);
    expect(
      play(["- Go", "  Mio: One \\", "  two", "", "> a\\", "> b"], ["Go"]),
    ).toEqual(["? Go", "Mio> One\ntwo", "a\nb", "= end"]);
  });

  test("comments vanish, wherever they are", () => {
    const story = [
      "A <!-- x --> b<!-- y -->c",
      "<!--",
      "- no",
      "`no`",
      "-->",
      "- One",
      "<!-- - Two -->",
      "- Three",
      '  `toast "<!--"` D',
    ];
    expect(play(story, ["Three"])).toEqual([
      "A bc",
      "? One | Three",
      "D",
      "= end",
    ]);
  });
});

describe("speech", () => {
  test.each([
    ["MIO : Hi", "Mio> Hi"],
    ["mio\u202f:\u00a0Hi", "Mio> Hi"],
    ["Mio: a: b", "Mio> a: b"],
    ["Mio: *Hi*", "Mio> Hi"],
    ["Mio: {player}", "Mio> Sam"],
    ['Mio (as "???"): Hi', "???> Hi"],
    ["Mio (as “A {player}”): Hi", "A Sam> Hi"],
    ['Mio (smile, as "a: (b)"): Hi', "a: (b)> Hi"],
    ["レン（smile）：やあ", "レン> やあ"],
    ["レン「やあ」", "レン> 「やあ」"],
    ["`style whisper` Mio: Hi", "Mio> Hi"],
    ["`if not key` Mio: \\*Hi", "Mio> *Hi"],
  ])("%s", (line, said) => {
    expect(play([line])).toEqual([said, "= end"]);
  });

  test("a name may be a variable, or hold brackets", () => {
    const game =
      'vars: { who: Ann }\ncharacters: { me: "{who}", g: Guard (north) }';
    const start = ["Me: A", "{who}: B", "Guard (north): C"];
    expect(play({ "game.yaml": game, "start.md": start })).toEqual([
      "Ann> A",
      "Ann> B",
      "Guard (north)> C",
      "= end",
    ]);
  });

  test("a face keeps the outfit, and brings nobody on stage", () => {
    const art = Object.fromEntries(
      ["smile", "coat/smile", "coat/sad"].map((look) => [
        `characters/mio/${look}.png`,
        "",
      ]),
    );
    const start = [
      "Mio (smile): A",
      "`show mio coat smile`",
      "Mio (sad): B",
      "`show mio smile` C",
    ];
    const [a, b, c] = statesOf({ ...art, "start.md": start }).map(
      ({ screen }) => screen,
    );
    expect(a!.figures).toEqual([]);
    expect(b!.looks.mio).toEqual({ outfit: "coat", face: "sad" });
    expect(c!.looks.mio).toEqual({ outfit: "", face: "smile" });
  });

  test("slips and frequent strangers get a warning", () => {
    expect(problems(["Moi: a", "Mia: b", "**Mio:** c", "Note: d"])).toEqual([
      "unknown-speaker@1",
      "unknown-speaker@2",
      "unknown-speaker@3",
    ]);
    expect(problems(["x", "Guard: a", "Guard: b", "Guard: c"])).toEqual([
      "unknown-speaker@2",
    ]);
    expect(compile(["Moi: a"]).diagnostics[0]!.hint).toMatch(/`mio`/i);
  });
});

describe("inside a line", () => {
  test("markup, ruby and links", () => {
    expect(
      textOf("*a* **「b」**c{漢字｜かんじ}[d](https://example.com/)"),
    ).toEqual([
      { type: "emphasis", children: ["a"] },
      " ",
      { type: "strong", children: ["「b」"] },
      "c",
      { type: "ruby", base: "漢字", reading: "かんじ" },
      { type: "link", url: "https://example.com/", children: ["d"] },
    ]);
  });

  test("braces are read before emphasis", () => {
    expect(
      play([
        '{coins*2} {coins*3} {coins \\* 4} {key ? "}" : "*"} {key || true}',
      ])[0],
    ).toBe("6 9 12 * true");
  });

  test("a set prints as a list in the story's language", () => {
    const game = "language: fr\nvars: { bag: [a, b, c] }";
    expect(play({ "game.yaml": game, "start.md": "{bag}" })[0]).toBe(
      "a, b et c",
    );
  });

  test("cues keep their place, and leave one space", () => {
    expect(
      textOf("a `pause 1s` b `speed 0.5` `style shout` c`style` `pause`"),
    ).toEqual([
      "a ",
      { type: "pause", ms: 1000 },
      "b ",
      { type: "speed", rate: 0.5 },
      { type: "style", name: "shout" },
      "c",
      { type: "style" },
      { type: "pause" },
    ]);
  });

  test("a stage command changes the screen with its line", () => {
    const [state] = statesOf(["It `weather rain` rains."]);
    expect(state!.messages[0]!.text).toEqual([
      "It ",
      { type: "cue", cue: 0 },
      "rains.",
    ]);
    expect(state!.screen.weather).toBe("rain");
  });

  test.each([
    ["A `if key`b`else`c`end` d", "A c d"],
    ["A `if key` b `else` c `end` d", "A c d"],
    ["A `if key` b `end` d", "A d"],
    ["A `if not key` b`end`.", "A b."],
    ["A`if key` b`end`.", "A."],
    ["A `if n > 0`b`else if n == 0`c`else`d`end`", "A c"],
    ["`if key` Yes `else` No `end`", "No"],
    ["`if key` Yes, `end` always", "always"],
    ["`if not key` A `if key` b `end`", "A"],
    ["Mio: `if key`Yes`else`No`end`", "Mio> No"],
  ])("%s", (line, shown) => {
    expect(play([line])).toEqual([shown, "= end"]);
  });

  test("a message whose every word is conditional is passed over", () => {
    expect(
      play(["`if key` Yes `end`", "Mio: `if key`Yes`end`", "On."]),
    ).toEqual(["On.", "= end"]);
  });
});

test("join adds to the message on screen", () => {
  const [, joined, next] = statesOf(["Mio: One", "`join` two", "Three"]);
  expect(joined!.messages.map(({ text, speaker }) => [speaker, text])).toEqual([
    ["Mio", "One"],
    ["Mio", "two"],
  ]);
  expect(next!.messages).toHaveLength(1);
});

test("a quote fills a page, until a rule or ordinary text", () => {
  const story = [
    "> a",
    "> b",
    ">",
    "> ---",
    ">",
    "> c",
    "",
    "> d",
    "",
    "---",
    "",
    "> e",
    "",
    "f",
  ];
  const pages = statesOf(story).map(({ messages }) =>
    messages.map(({ text }) => text).join(""),
  );
  expect(pages).toEqual(["a", "ab", "c", "cd", "e", "f"]);
});

test("ids stay when lines are inserted above, and tell twins apart", () => {
  const ids = (story: string[]) =>
    statesOf(story).map(({ messages }) => messages[0]!.id);
  const before = ids(["Same.", "Same.", "*End*."]);
  expect(new Set(before).size).toBe(3);
  expect(ids(["New.", "", "Same.", "Same.", "_End_."]).slice(1)).toEqual(
    before,
  );
});

test.each([
  "[x(#a)",
  "x](#a)",
  "[x]#a)",
  "[x](#1 b)",
  "[x](# a)",
  "[x][#a]",
  "[*x*] (#a)",
  "[To {player}](#a b)",
  "*[x] (b.md)*",
])("%s is a malformed link", (line) => {
  expect(problems([line, "# A"])).toEqual(["bad-link@1"]);
});

test.each([
  ["\\[*x*](#a)", "[x](#a)"],
  ["[sic] (#1)", "[sic] (#1)"],
  ["[Open it (notes.md)]", "[Open it (notes.md)]"],
  ["{key ? 'a|b' : 'c|d'}", "c|d"],
  ["{l'eau|water}", "l'eau"],
  ["\\{{player}}", "{Sam}"],
])("%s shows as %s", (line, shown) => {
  expect(problems([line])).toEqual([]);
  expect(play([line])[0]).toBe(shown);
});

test("doubled braces are refused", () => {
  expect(problems(["Hi {{player}}"])).toEqual(["bad-expression@1"]);
});

test.each([
  [["Guard 2: a", "guard 2: b", "**Guard 2**: c"], ["unknown-speaker@1"]],
  [["???: a", "???: b", "???: c"], ["unknown-speaker@1"]],
  [["old man: a", "old man: b", "old man: c"], ["unknown-speaker@1"]],
  [["アヤ「a」", "アヤ「b」", "アヤ「c」"], ["unknown-speaker@1"]],
  [["At 10:30 a", "At 10:31 b", "At 10:32 c"], []],
  [["https://a.b/c", "https://a.b/d", "https://a.b/e"], []],
])("three lines like %j warn %j", (story, expected) => {
  expect(problems(story)).toEqual(expected);
});

test.each([
  [["*a", "b*"], 1],
  [["Well?", "    - a", "      b"], 2],
  [["[Mio]: <sigh>"], 1],
  [["[Mio]: hello", '"Who?"'], 1],
  [["| a | b |", "| - | - |"], 2],
  [["$$"], 1],
  [['{key ? "a" : "*b*"}'], 1],
])("a formatter would change %j", (story, line) => {
  expect(problems(story)).toEqual([`formatter-hazard@${line}`]);
});

test("text after a comment of several lines stays in its option", () => {
  const story = ["- a", "  <!-- one", "  two --> Said.", "- b"];
  expect(play(story, ["b"])).toEqual(["? a | b", "= end"]);
});

test("prose between rules on the first line is named as front matter", () => {
  expect(problems(["---", "Dawn.", "---", "Hi."])).toEqual([
    "bad-front-matter@1",
  ]);
});
