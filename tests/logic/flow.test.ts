import { describe, expect, test } from "vitest";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { compile, transcriptOf } from "../support/story.ts";
import { errors, lines, story } from "./support.ts";

describe("a loop", () => {
  test("goes through a list, a set and a map's keys, as they were when it began", () => {
    const start = [
      "`for card in deck`",
      '`add "ten" to deck` {card}',
      "`end`",
      "`for thing in bag` `for who in love` {thing}-{who}",
      "`for k in []` Never.",
      "`while n < 2`",
      "`n += 1` Lap {n}.",
      "`end`",
    ];
    expect(lines(story(start)).join(" ")).toBe(
      "ace two ace key-mio key-ren map-mio map-ren Lap 1. Lap 2.",
    );
  });

  test("holds choices, and a link leaves it", () => {
    const start = [
      "`for card in deck`",
      "- Keep {card}",
      "  Kept.",
      "- [Stop](#out)",
      "",
      "`end`",
      "Never.",
      "# Out",
      "Out.",
    ];
    expect(lines(story(start), ["Keep ace", "Stop"])).toEqual([
      "? Keep ace | Stop",
      "Kept.",
      "? Keep two | Stop",
      "Out.",
    ]);
  });

  test("keeps its place while a call runs the same loop", () => {
    const start = [
      "---",
      "vars: { depth: 0 }",
      "---",
      "# Tree",
      '`for side in ["l", "r"]`',
      "`if depth < 1` `call depth = depth + 1` [Down](#tree)",
      "{depth}{side}",
      "`end`",
    ];
    expect(lines(story(start)).join(" ")).toBe("1l 1r 0l 1l 1r 0r");
  });

  test("sets a variable that is declared, which a call then sees", () => {
    const start = [
      "`for word in deck` `call` [Say](#say)",
      "`ending x`",
      "# Say",
      "{word}",
    ];
    expect(lines(story(start))).toEqual(["ace", "two", "ace", "= x"]);
  });

  test.each([
    [["`for card in deck`", "Hi."], /unclosed-block@1/],
    [["`for card in n`", "{card}", "`end`"], /^wrong-type@1[^\n]*$/],
    [["`for card deck`", "Hi.", "`end`"], /^bad-command@1[^\n]*$/],
    [["`while n`", "Hi.", "`end`"], /^wrong-type@1[^\n]*$/],
    [["`for c in deck` Hi.", "{c}"], /unknown-variable@2/],
    [["`for c in deck` `for c in bag` Hi."], /item `c` too/],
    [["`for c in deck` Hi.", "`for c in scores` Hi."], /another name/],
    [["`for n in deck` Hi."], /`n` must be a whole number/],
    [["`while found`", "A", "`else`", "B", "`end`"], /stray-block@3/],
  ])("%j is refused", (start, message) => {
    expect(errors(story(start))).toMatch(message);
  });

  test("that shows nothing is a fault, however heavy its body", () => {
    const fill = "`while n < 9000` `n += 1` `add n to scores`";
    const start = [fill, "Full.", "`while true` `scores[0] += 1`"];
    expect(() => lines(story(start))).toThrow(/looping without a message/);
  });
});

describe("a call's value", () => {
  const shop = ["---", "vars: { price: 0 }", "---", "# Haggle"];

  test("is read before the arguments go back, and works through recursion", () => {
    const haggle = [
      ...shop,
      "`if price == 0` `return 0`",
      "`call into n, price = price - 1` [Again](#haggle)",
      "`return n + price`",
    ];
    const start = ["`call price = 4 into rate` [Go](shop.md#haggle)", "{rate}"];
    expect(lines(story(start, { "shop.md": haggle }))).toEqual(["10"]);
  });

  test("comes after what was queued, and may be ignored", () => {
    const start = [
      "`call into n` [A](#a)",
      "{n}",
      "`call` [B](#b)",
      "{n}",
      "`ending x`",
      "# A",
      "`queue` [B](#b)",
      "`return n * 10`",
      "# B",
      "`n += 1`",
      "`return 7`",
    ];
    expect(lines(story(start))).toEqual(["10", "11", "= x"]);
  });

  test.each([
    [["`return rate`"], /wrong-type@1.*start.md:4.*`round/],
    [["`if found` `return 1`", "Hm."], /no-value@1.*start.md:5/],
    [["[On](#on)", "# On", '`return "x"`'], /wrong-type@1.*start.md:6/],
  ])("from %j is refused", (body, message) => {
    const start = ["`call into n` [A](#a)", "`ending x`", "# A", ...body];
    expect(errors(story(start))).toMatch(message);
  });
});

describe("a link by a value", () => {
  const places = [
    "# Cafe",
    "Tea.",
    "`return 1`",
    "# Old pier",
    "Wind.",
    "`return 2`",
  ];

  test("calls by an enum, with a value back", () => {
    const start = [
      '`place = "old pier"`',
      "`call into n` [Go](#{place})",
      "{n}",
      "`ending x`",
    ];
    expect(lines(story([...start, ...places]))).toEqual(["Wind.", "2", "= x"]);
  });

  test("goes by any text, as the link or the heading spells it", () => {
    const start = ['`input word "?"`', "- [Go](#{word})", ...places];
    expect(lines(story(start), ["old-pier", "Go"]).at(-1)).toBe("Wind.");
    expect(lines(story(start), ["Cafe", "Go"]).at(-1)).toBe("Tea.");
    expect(() => lines(story(start), ["zoo", "Go"])).toThrow(
      /#\{word\} came to #zoo/,
    );
  });

  test("goes by a number, with arguments, and publishes only the files that it can mean", () => {
    const day = (text: string) => [
      "---",
      "vars: { mood: x }",
      "---",
      `${text} {mood}`,
    ];
    const sources = story(
      ['`while n < 3` `n += 1` `call mood = "ok"` [Day](days/day{n}.md)'],
      {
        "days/day1.md": day("One"),
        "days/day02.md": day("Two"),
        "days/day3.md": ["---", "draft: true", "---", "Soon."],
        "days/daybook.md": ["Notes."],
      },
    );
    const project = compile(sources);
    expect([...project.unpublished.keys()]).toEqual([
      "days/day3.md",
      "days/daybook.md",
    ]);
    const player = new Player(project);
    expect(
      [player.advance(), player.advance()].map((it) =>
        it.messages[0].text.join(""),
      ),
    ).toEqual(["One ok", "Two ok"]);
    expect(() => player.advance()).toThrow(/came to days\/day3.md/);
  });

  test("that is nothing but a text does not publish the writer's notes", () => {
    const project = compile(
      story(['`word = "sea"`', "[Go]({word}.md)"], {
        "sea.md": ["Sea."],
        "notes.md": ["Secret."],
      }),
    );
    expect([...project.scenes.keys()]).toEqual(["sea.md", "start.md"]);
  });

  test.each([
    [["[Go](#{place})", "# Cafe", "Tea."], /unknown-target@1.*#old-pier/],
    [["[Go](day{n}.md)"], /unknown-target@1.*day\{n\}.md/],
    [["[Go](#{rate})"], /a decimal, which cannot name a place/],
    [["[Go](#{plcae})"], /Did you mean `place`/],
    [["[Go](day{n + 1}.md)"], /bad-link@1.*between braces/],
    [["`queue` [Go](#{place})"], /cannot go by a value/],
  ])("%j is refused", (start, message) => {
    expect(errors(story(start))).toMatch(message);
  });
});

test("a game's own command or variable wins over a new word", () => {
  const ran: string[] = [];
  const commands = ["for", "while", "draw", "event", "shuffle"].map((name) => ({
    name,
    apply: () => void ran.push(name),
  }));
  const sources = {
    "game.yaml": "vars: { for: 1, draw: 2, abs: 3, into: 4 }",
    "start.md": [
      "`for`",
      "`while` `draw` `event` `shuffle`",
      "`for += abs` `draw = into` {for} {draw}",
    ],
  };
  expect(transcriptOf(compile(sources, { commands }))).toEqual([
    "4 4",
    "= end",
  ]);
  expect(ran).toEqual(commands.map(({ name }) => name));
});

test("an .mdx scene plays as a .md one does", () => {
  const start = [
    "`for card in deck`",
    '`love[card] += 1` {upper(card)} {love[card] * rate} {tier(love["ace"])}',
    "`end`",
    "`call into n` [Go](#{place})",
    "`draw town`",
    "`ending x`",
    "# Cafe",
    "`return 1`",
    "# Old pier",
    "`return 2`",
    "# Dog",
    "`event town if n < 2`",
    "Dog.",
  ];
  const { "start.md": _, ...files } = story(start, { "start.mdx": start });
  expect(lines(files)).toEqual(lines(story(start)));
  expect(lines(files)).toEqual([
    "ACE 1.5 cold",
    "TWO 1.5 cold",
    "ACE 3 cold",
    "Dog.",
    "= x",
  ]);
});
