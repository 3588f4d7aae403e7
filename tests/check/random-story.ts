// Small random stories that use every kind of flow, and have finitely many states.
import * as fc from "fast-check";

export const GAME = `
vars:
  a: false
  b: false
  n: { default: 0, min: 0, max: 4 }
  m: { default: 1, min: -2, max: 2 }
  mood: { default: calm, values: [calm, tense, angry] }
  bag: { default: [], values: [key, map] }
  word: hello
  day: 0
  wit: 0
  art: 1
  coins: 3
  rate: { default: 0.5, min: 0, max: 3 }
  who: { values: [mio, ren] }
  love: { type: map, default: { mio: 0, ren: 1 }, min: -1, max: 3 }
  deck: { type: list, default: [ace, two] }
  scores: { type: list, default: [1, 2], min: 1, max: 5 }
  place: { values: [two, three] }
functions:
  tier(points): 'points > 2 ? "close" : "cold"'
  twice(value): "value + value"
  steps(left): "left <= 0 ? 0 : 1 + steps(left - 1)"
meta:
  seen: false
  runs: { default: 0, min: 0, max: 2 }
`;

const oneOf = fc.constantFrom;
const atom = fc.oneof(
  { weight: 3, arbitrary: oneOf("a", "b", "!a", "!b") },
  {
    weight: 3,
    arbitrary: fc
      .tuple(
        oneOf(
          "n",
          "m",
          "n + m",
          "n % 2",
          "m * m",
          "n / 2",
          "bag.size",
          "max(n, m)",
        ),
        oneOf("==", "!=", "<", ">=", ">"),
        oneOf("0", "1", "2", "3", "-1", "m"),
      )
      .map((parts) => parts.join(" ")),
  },
  {
    weight: 3,
    arbitrary: oneOf(
      'mood == "tense"',
      'mood != "calm"',
      'bag.has("key")',
      '!bag.has("map")',
      'word == "open"',
      "meta.seen",
      "meta.runs == 2",
      'visits("start.md#two") > 1',
      'visits("start.md#one") == 0',
      "random(1, 3) == 2",
      'roll("2d2") == 4',
      "2 / m == 1",
    ),
  },
  {
    weight: 3,
    arbitrary: oneOf(
      "rate > 1",
      "rate == 1.5",
      "rate != n",
      "round(rate) < 2",
      "rate * m <= -0.5",
      'love["mio"] > 0',
      "love[who] == 1",
      'love["kai"] == 0',
      'love.has("kai")',
      "love.size > 2",
      'deck[0] == "two"',
      'deck.has("ace")',
      "deck.size == 1",
      'deck[0] + deck[1] == "acetwo"',
      "scores[n] > 1",
      'tier(n) == "close"',
      "twice(m) > n",
      "steps(n) == 2",
      'upper(word) == "OPEN"',
      "bag.has(deck[0])",
    ),
  },
);
const condition = fc.oneof(
  atom,
  fc.tuple(atom, oneOf("&&", "&&", "||"), atom).map((parts) => parts.join(" ")),
);
const command = oneOf(
  "a = true",
  "b = true",
  "a = !a",
  "b = a",
  "a = n > 1",
  "n += 1",
  "n += 2",
  "n -= 1",
  "m *= -2",
  "m = n - 1",
  "reset n",
  "n = random(0, 2)",
  'mood = "tense"',
  'mood = a ? "angry" : "calm"',
  'add "key" to bag',
  'add "map" to bag',
  'remove "key" from bag',
  "meta.seen = true",
  "meta.runs += 1",
  'input mood "Mood?"',
  'input m "Number?"',
  'input word "Word?"',
  "rate += 1",
  "rate = n / 2.0",
  "n = floor(rate)",
  'who = "ren"',
  "love[who] += 1",
  'love["mio"] = m',
  'love["kai"] = 2',
  'remove "ren" from love',
  "reset love",
  "shuffle deck",
  'remove "ace" from deck',
  'deck[0] = "key"',
  "scores[1] = n",
  "reset deck",
  'place = "three"',
).map((code) => `\`${code}\``);

/** `@` becomes a number of its own, so that no two texts are alike. */
function body(exits: string[], depth: number): fc.Arbitrary<string[]> {
  const line = fc.oneof(
    fc.constant("Text @."),
    command,
    command,
    oneOf(...exits),
  );
  const guard = fc.oneof(
    condition.map((test) => `\`if ${test}\` `),
    fc.constant("`once` "),
  );
  const guarded = fc.tuple(guard, line).map((parts) => parts.join(""));
  const simple = fc
    .oneof(command, command, guarded, guarded, guarded, line)
    .map((one) => [one, ""]);
  if (depth === 0)
    return fc.array(simple, { maxLength: 2 }).map((all) => all.flat());

  const inner = body(exits, depth - 1);
  const list = (herald: string[], marks: fc.Arbitrary<string>) =>
    fc
      .array(fc.tuple(marks, inner), { minLength: 1, maxLength: 3 })
      .map((items) => [
        ...herald,
        ...items.flatMap(([mark, lines]) => [
          `- ${mark}Option @`,
          "",
          ...lines.map((text) => text && `  ${text}`),
        ]),
        "After @.",
        "",
      ]);
  const plain = fc.constant("");
  const needs = condition.map((test) => `\`needs ${test}\` `);
  const marks = fc.oneof(plain, plain, guard, needs, fc.constant("`else` "));
  const block = fc
    .tuple(condition, inner, inner)
    .map(([test, yes, no]) => [
      `\`if ${test}\``,
      "",
      ...yes,
      "`else`",
      "",
      ...no,
      "`end`",
      "",
    ]);
  const loop = fc
    .tuple(
      oneOf(
        "for x@ in deck",
        "for x@ in love",
        "for x@ in bag",
        "while n < 2",
        "while a",
      ),
      inner,
    )
    .map(([head, lines]) => [
      `\`${head}\``,
      "",
      "Text @.",
      "",
      ...lines,
      "`end`",
      "",
    ]);
  const statement = fc.oneof(
    { weight: 1, arbitrary: loop },
    { weight: 4, arbitrary: simple },
    { weight: 4, arbitrary: list([], marks) },
    { weight: 1, arbitrary: list(["`timeout 5s`"], marks) },
    { weight: 1, arbitrary: block },
    {
      weight: 1,
      arbitrary: oneOf("`cycle`", "`sequence`", "`random`").chain((kind) =>
        list([kind], fc.oneof(plain, plain, guard)),
      ),
    },
  );
  return fc
    .array(statement, { minLength: depth - 1, maxLength: depth + 1 })
    .map((all) => all.flat());
}

const main = body(
  [
    "[go](#one)",
    "[go](#two)",
    "[go](#three)",
    "`ending good`",
    "`ending bad`",
    "`call` [go](aside.md)",
    "`call depth = 2` [go](aside.md)",
    "`interject` [go](aside.md#late)",
    "`once` `queue` [go](aside.md#late)",
    "[go](#{place})",
    "`call into n` [go](more.md#count)",
    "`call` [go](more.md#{who})",
    "`call` [go](more.md#each)",
    "`draw town`",
    "`draw town into b`",
  ],
  2,
);
const aside = body(
  [
    "`return`",
    "`ending odd`",
    "`if depth == 2` `n += 1`",
    "`if depth == 1` `call depth = 2` [go](#late)",
  ],
  1,
);

export const randomStory = fc
  .tuple(
    main,
    main,
    main,
    aside,
    body(["`return`", "`ending late`"], 1),
    oneOf("", "[go](#two)", "`ending last`"),
    fc.array(
      fc.tuple(
        oneOf("", " if a", " if n > 0", ' if love["mio"] > 0', " if !b"),
        oneOf(
          "",
          " once",
          " priority 1",
          " once priority 2",
          " priority m",
          " weight n",
        ),
        command,
      ),
      { minLength: 1, maxLength: 3 },
    ),
  )
  .map(([one, two, three, early, late, last, events]) => {
    let count = 0;
    const text = (lines: string[]) =>
      `${lines.join("\n").replaceAll("@", () => `${++count}`)}\n`;
    const section = (title: string, lines: string[]) => [
      `# ${title}`,
      "",
      "Text @.",
      "",
      ...lines,
    ];
    return {
      "game.yaml": GAME,
      "start.md": text([
        ...section("One", one),
        ...section("Two", two),
        ...section("Three", three),
        last,
      ]),
      "more.md": text([
        ...section("Count", ["`if a` `return m + 2`", "`return n + 1`"]),
        ...section("Mio", ["`a = true` `return`"]),
        ...section("Ren", ["`return`"]),
        ...section("Each", [
          "`for friend in love`",
          "`love[friend] -= 1`",
          "`end`",
          "`return`",
        ]),
        ...events.flatMap(([test, marks, code]) => [
          "# Event @",
          `\`event town${test}${marks}\``,
          "Text @.",
          code,
        ]),
      ]),
      "aside.md": text([
        "---",
        "vars: { depth: 1 }",
        "---",
        ...section("Early", early),
        ...section("Late", late),
      ]),
    };
  });
