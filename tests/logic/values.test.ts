import { describe, expect, test } from "vitest";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { compile } from "../support/story.ts";
import { errors, lines, story, YAML } from "./support.ts";

const withYaml = (yaml: string, start = ["Hi."]) =>
  story(start, { "game.yaml": yaml });

test.each([
  [
    "{7 / 2} {7 / 2.0} {0.1 + 0.2} {1 / 3.0 * 3} {100.1 - 100}",
    "3 3.5 0.3 1 0.1",
  ],
  [
    "{0.1 + 0.2 == 0.3} {2.0 == 2} {rate > 1} {-rate} {0.3 % 0.1}",
    "true true true -1.5 0",
  ],
  [
    "{2 / 3.0} {0.0000001} {1234567890123.1} {0 * -rate}",
    "0.666667 0 1234567890123.1 0",
  ],
  [
    "{round(2.5)} {round(-2.5)} {floor(-0.5)} {ceil(-0.5)} {round(1.005, 2)}",
    "3 -3 -1 0 1.01",
  ],
  ["{floor(0.1 * 3 * 10)} {ceil(1.1 * 10)} {round(7)}", "3 11 7"],
  [
    "{fixed(rate, 2)} {fixed(1.005, 2)} {fixed(3, 1)} {fixed(-0.04, 1)} {fixed(rate, 0)}",
    "1.50 1.01 3.0 0.0 2",
  ],
  [
    "{abs(-3)} {abs(-rate)} {clamp(12, 0, 9)} {clamp(rate, 2, 3)} {max(1, rate)}",
    "3 1.5 9 2 1.5",
  ],
  ['`rate += 1` `rate /= 4` `word = "x{rate}"` {word}', "x0.625"],
  ['{plural(rate, "# mile", "# miles")} {found ? 1 : rate}', "1.5 miles 1.5"],
  [
    '{lower("ÉA")} {upper("ß")} {capitalize("¿qué?")} <{trim("  a b ")}>',
    "éa SS ¿Qué? <a b>",
  ],
  ['{"e\u0301😀".size} {"swordfish".has("fish")} {"a" + "b"}', "2 true ab"],
  [
    '{deck[0]} {deck.size} {deck.has("two")} {deck}',
    "ace 3 true ace, two, and ace",
  ],
  [
    '`deck[1] = "x"` `remove "ace" from deck` `add "x" to deck` {deck}',
    "x, ace, and x",
  ],
  ['`remove "nine" from deck` `deck[2] += "s"` {deck[deck.size - 1]}', "aces"],
  ["`scores = [1, n + 2]` `scores[1] *= 4` {scores}", "1 and 8"],
  [
    '`deck = bag` `add "key" to deck` `bag = deck` {deck.size} {bag.size}',
    "3 2",
  ],
  [
    '`deck = ["a", "a"]` `scores = []` {deck.size} {["x", "y"][1]} {[0.5, 1]}',
    "2 y 0.5 and 1",
  ],
  [
    '`word = "mio"` `love[word] += 6` {love[word]} {love["who"]} {love.size}',
    "6 0 2",
  ],
  [
    '`love["__proto__"] = 2` `remove "mio" from love` {love} {love["constructor"]}',
    "ren: 0, __proto__: 2 0",
  ],
  [
    '`love["a]=b"] = 1` `reset love` {love.has("mio")} {love.has("a]=b")}',
    "true false",
  ],
  ["{tier(6)} {tier(rate)} {fact(5)} {fact(rate * 2)}", "close cold 120 6"],
])("%s", (line, shown) => {
  expect(lines(story([line]))).toEqual([shown]);
});

test.each([
  ["`n = rate`", /wrong-type.*`round/],
  ["`n *= 1.5`", /wrong-type.*`round/],
  ["{deck[rate]}", /wrong-type.*`round/],
  ["{0.1234567891}", /9 of them after the point/],
  ["{fixed(rate, 12)}", /cannot have 12 places/],
  ["{clamp(n, 9, 0)}", /clamp\(x, 0, 9\)/],
  ["{lower(n)}", /must be text/],
  ["{word.lower()}", /Write `lower\(word\)`/],
  ["{len(deck)}", /`deck\.size`/],
  ["{deck.length}", /`\.size`/],
  ['{lower(word) == "Swordfish"}', /Did you mean `swordfish`/],
  ['{tier(1) == "clsoe"}', /Did you mean `close`/],
  ["`add 3 to deck`", /`of: integer`/],
  ['`scores = ["a"]`', /each item of `scores`/],
  ["{deck[-1]}", /deck\.size - 1/],
  ["{bag[0]}", /`type: list`/],
  ['{[1, "a"]}', /each item of the list/],
  ["{deck == deck}", /cannot compare a list/],
  ["{love.mio}", /love\["mio"\]/],
  ["`love.mio += 1`", /love\["mio"\]/],
  ["`love += 1`", /love\["key"\] \+= 1/],
  ["{love[1]}", /the key of a map/],
  ['`add "x" to love`', /love\["key"\] = /],
  ["`shuffle bag`", /must be a list/],
  ['`input deck "?"`', /holds neither/],
  ["{tiers(1)}", /Did you mean `tier`/],
  ["{tier()}", /tier\(points\)/],
  ['{tier("a")}', /In the function `tier\(points\)`: Found text/],
])("%s is refused", (line, message) => {
  expect(errors(story([line, "Hi."]))).toMatch(message);
});

test.each([
  ["{deck[3]}", /A list of 3 has no item 3/],
  ["`scores[n] = 1` Hi.", /A list of 0 has no item 0/],
  ["{rate / n}", /divided by zero/],
  ["`while true` `rate *= 1000`", /grew too large/],
  ["`while true` `add 1 to scores`", /10000 items at most/],
  ['`while true` `n += 1` `love["{n}"] = 1`', /1000 items at most/],
  ["{fact(300)}", /fact is nested more than 200 calls deep/],
])("%s is a fault", (line, message) => {
  expect(() => lines(story([line]))).toThrow(message);
});

test("a decimal is shown and typed in the story's language", () => {
  const start = ['`input rate "?"`', '{rate} {fixed(rate, 2)} {upper("i")}'];
  const turkish = withYaml(`language: tr\n${YAML}`, start);
  expect(lines(turkish, ["2,5"])).toEqual(["input: ?", "2,5 2,50 İ"]);
});

test("a key that is drawn is drawn once", () => {
  const start = [
    '`deck = ["mio", "ren"]`',
    "`while n < 40` `n += 1` `love[deck[random(0, 1)]] += 1`",
    '{love["mio"] + love["ren"]} {love["mio"] > 5 and love["ren"] > 5}',
  ];
  expect(lines(story(start))).toEqual(["40 true"]);
});

test("a shuffle gives every order about equally often, and keeps a long list whole", () => {
  const project = compile(
    story([
      "`while n < 20` `add n to scores` `n += 1`",
      '`deck = ["a", "b", "c"]` `shuffle deck` `shuffle scores` Done.',
    ]),
  );
  const orders = new Map<string, number>();
  const firsts = new Set<number>();
  for (let seed = 0; seed < 600; seed++) {
    const { deck, scores } = new Player(project, { seed }).advance().vars;
    orders.set(`${deck}`, (orders.get(`${deck}`) ?? 0) + 1);
    expect(new Set(scores as number[]).size).toBe(20);
    firsts.add(scores[0]);
  }
  expect([orders.size, firsts.size]).toEqual([6, 20]);
  expect(Math.min(...orders.values())).toBeGreaterThan(70);
});

describe("a declaration", () => {
  const declared = (yaml: string) =>
    compile(withYaml(`characters: { mio: Mio, ren: Ren }\nvars:\n  x: ${yaml}`))
      .game.vars.x;

  test.each([
    ["1.0", { type: "decimal", default: 1 }],
    ["{ type: decimal }", { type: "decimal", default: 0 }],
    ["{ min: 0.5 }", { type: "decimal", default: 0.5 }],
    ["[7, key]", { type: "set", default: ["7", "key"] }],
    ["{ type: list }", { items: "string", default: [] }],
    ["{ type: list, default: [1, 2.0] }", { items: "decimal" }],
    ["{ type: list, default: [7, ace] }", { default: ["7", "ace"] }],
    ["{ type: map }", { items: "integer", default: {} }],
    ["{ default: { a: true } }", { type: "map", items: "boolean" }],
    [
      "{ one: characters }",
      { default: "mio", values: ["mio", "ren"], keysOf: "characters" },
    ],
    [
      "{ of: characters }",
      { type: "set", default: [], values: ["mio", "ren"] },
    ],
    [
      "{ type: list, of: characters }",
      { items: "string", values: ["mio", "ren"] },
    ],
  ])("%s", (yaml, variable) => {
    expect(declared(yaml)).toMatchObject(variable);
  });

  test.each([
    ["{ type: integer, default: 1.5 }", /not a whole number/],
    ["{ type: map, default: { a: 1, b: x } }", /must all be text/],
    ["{ type: map, default: { a: 12 }, max: 9 }", /outside its bounds/],
    ["{ one: charactres }", /Did you mean `characters`/],
    ["{ of: integer }", /`type: list`/],
    ["{ type: list, of: map }", /bad-setting/],
    ["{ mio: 0 }", /unknown-key.*`type: map`/],
  ])("%s is refused", (yaml, message) => {
    expect(
      errors(withYaml(`characters: { mio: Mio }\nvars:\n  x: ${yaml}`)),
    ).toMatch(message);
  });

  test("of a map bounds each item", () => {
    const yaml = "vars: { x: { type: map, min: 0, max: 9 } }";
    const start = ['`x["a"] += 20` `x["b"] -= 1` {x}'];
    expect(lines(withYaml(yaml, start))).toEqual(["a: 9, b: 0"]);
  });
});

describe("a function", () => {
  const game = (functions: string[], line: string) =>
    withYaml(`${YAML}${functions.map((it) => `  ${it}\n`).join("")}`, [line]);

  test.each([
    [
      ["even(k): k == 0 or odd(k - 1)", "odd(k): k != 0 and even(k - 1)"],
      "{even(10)} {odd(10)}",
      "true false",
    ],
    [
      ["rep(t, k): 'k == 0 ? \"\" : t + rep(t, k - 1)'"],
      '{rep("ab", 3)}',
      "ababab",
    ],
    [
      ["half(x, k): 'k == 0 ? x : half(x / 2.0, k - 1)'"],
      "{half(1, 3)}",
      "0.125",
    ],
    [
      ["sum(xs, i): 'i < xs.size ? xs[i] + sum(xs, i + 1) : 0'"],
      "{sum([1, 2, 3], 0)}",
      "6",
    ],
    [
      ["isMio(who): who == 'mio'", "both(a): isMio(a) and tier(n) == 'cold'"],
      '{both("mio")} {both("ren")}',
      "true false",
    ],
    [
      ['other(p): \'p == "cafe" ? "old pier" : p\''],
      "`place = other(place)` {place}",
      "old pier",
    ],
    [["abs(x): 42", "five(): 5"], "{abs(-1)} {five()}", "42 5"],
    [["same(x): x == x"], "{same(random(1, 1000000))}", "true"],
  ])("%j", (functions, line, shown) => {
    expect(lines(game(functions, line))).toEqual([shown]);
  });

  test.each([
    ["f(x): x + coins", /unknown-variable@19: .*`coins`/],
    ["f(x): g(x)", /unknown-function@19/],
    ["f(x): x +", /bad-expression@19/],
    ["f: 1", /bad-setting@19/],
    ["random(x): 1", /defined already/],
  ])("%s is refused where it is written", (definition, message) => {
    expect(errors(game([definition], "Hi."))).toMatch(message);
  });

  test("never hangs the game or the build", () => {
    const fib = "fib(k): 'k < 2 ? k : fib(k - 1) + fib(k - 2)'";
    expect(() => lines(game([fib], "{fib(90)}"))).toThrow(/100000 calls/);
    expect(() => lines(game(["grow(t): grow(t + t)"], '{grow("a")}'))).toThrow(
      /grew past/,
    );
    const doubling = Array.from(
      { length: 30 },
      (_, at) => `f${at}(x): f${at + 1}(x) + f${at + 1}(x)`,
    );
    expect(errors(game([...doubling, "f30(x): x"], "{f0(1)}"))).toMatch(
      /too-deep/,
    );
  });
});

test("a game with many variables shares the others between states, and reads the same", () => {
  const names = Array.from({ length: 200 }, (_, at) => `v${at}`);
  const yaml = `vars: { ${names.map((name) => `${name}: 0`).join(", ")} }`;
  const player = new Player(
    compile(withYaml(yaml, ["`v1 = 1` A", "`v1 = 2` `v2 = v1` B {v2}"])),
  );
  const [first, second] = [player.advance(), player.advance()];
  const zeros = Object.fromEntries(names.map((name) => [name, 0]));
  expect(first.vars).toEqual({ ...zeros, v1: 1 });
  expect(JSON.parse(JSON.stringify(second)).vars).toEqual({
    ...zeros,
    v1: 2,
    v2: 2,
  });
  player.restore([{ state: { ...first, vars: { ...first.vars, v9: 9 } } }]);
  expect(player.advance().vars).toEqual({ ...zeros, v1: 2, v2: 2, v9: 9 });
});
