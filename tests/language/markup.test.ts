import { expect, test } from "vitest";
import { play, problems, statesOf } from "../support/story.ts";

const textOf = (line: string) => statesOf([line])[0]!.messages[0]!.text;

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
  expect(play({ "game.yaml": game, "start.md": "{bag}" })[0]).toBe("a, b et c");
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
  expect(play(["`if key` Yes `end`", "Mio: `if key`Yes`end`", "On."])).toEqual([
    "On.",
    "= end",
  ]);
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
