// Stat-raisers of a few days, small enough for brute force, whose guards fall close to what can be reached.
import * as fc from "fast-check";
import { GAME } from "./random-story.ts";

const oneOf = fc.constantFrom;
const joined = (...parts: fc.Arbitrary<string | number>[]) =>
  fc.tuple(...parts).map((words) => words.join(" "));

const amount = oneOf(
  "wit",
  "art",
  "coins",
  "n",
  "rate",
  'love["mio"]',
  "love[who]",
  "deck.size",
  "scores[1]",
  "wit + art",
  "wit - art",
  "2 * wit + coins",
  "(wit + art) / 2",
  "(coins - wit) / 3",
  "min(wit, art)",
  "max(wit, coins)",
  'love["mio"] + love["ren"]',
  "wit * 0.5 + rate",
  "rate / 0.3",
  "round(rate * 1.5)",
  "floor(rate)",
  "abs(wit - 3)",
  "twice(art)",
  "(a ? wit : art)",
  "wit * art",
  "wit % 3",
  "wit + random(0, 1)",
);
const comparison = joined(
  amount,
  oneOf(">=", ">=", ">", ">", "<", "<=", "==", "!="),
  fc.oneof(
    { weight: 5, arbitrary: fc.integer({ min: -2, max: 10 }) },
    oneOf("art", "1.5", "2.4"),
  ),
);
const atom = fc.oneof(
  { weight: 6, arbitrary: comparison },
  oneOf(
    "a",
    "!a",
    'tier(wit) == "close"',
    'who == "ren"',
    'who == "mio"',
    'fate == "monk"',
    'fate != "bard"',
    'deck.has("ten")',
    "meta.seen",
  ),
);
const test = fc.oneof(
  atom,
  joined(atom, oneOf("and", "and", "or"), atom),
  joined(atom, oneOf("and"), atom, oneOf("and"), atom),
);
const timely = oneOf(
  "day % 2 == 0",
  "day == 1",
  "day >= 2",
  "day < 2",
  "coins >= 2",
  "coins >= 2",
  "n < 3",
  "wit >= 3",
  "art >= 2",
);
const guard = fc.oneof(timely, timely, atom);

const change = oneOf(
  "wit += 3",
  "wit += 2",
  "wit -= 1",
  "art += 2",
  "art += 1",
  "art = min(art + 3, 4)",
  "art = max(art - 2, 0)",
  "coins -= 2",
  "coins -= 2",
  "coins += 3",
  "n += 3",
  "n -= 2",
  "wit += random(0, 2)",
  "wit += day",
  "art += wit / 2",
  "wit *= 2",
  "wit += wit < 4 ? 3 : 1",
  "wit = 1",
  "rate += 0.7",
  "rate -= 0.1",
  "rate *= 1.5",
  "rate += wit / 3.0",
  "a = true",
  "a = !a",
  "meta.seen = true",
  'love["mio"] += 1',
  "love[who] += 2",
  "love[who] -= 1",
  'who = "ren"',
  'who = "mio"',
  'fate = "monk"',
  'love["kai"] = 1',
  'add "ten" to deck',
  "scores[day % 2] += 2",
).map((code) => `\`${code}\``);
const line = fc.oneof(
  { weight: 8, arbitrary: change },
  {
    weight: 2,
    arbitrary: fc
      .tuple(guard, change)
      .map(([when, code]) => `\`if ${when}\` ${code}`),
  },
  oneOf(
    "`draw town`",
    "`call into art` [go](#sum)",
    "`call` [go](#{who})",
    "`call` [go](#everyone)",
    "`once` `coins += 4`",
  ),
);
const lines = (minLength: number, maxLength: number) =>
  fc.array(line, { minLength, maxLength });

const option = fc
  .tuple(
    fc.oneof(
      oneOf("", "", "`once` "),
      guard.map((when) => `\`needs ${when}\` `),
    ),
    lines(1, 3),
  )
  .map(([mark, body]) => [
    `- ${mark}Option @`,
    ...body.map((text) => `  ${text}`),
  ]);
const aside = oneOf<string[]>(
  [],
  [],
  ["- [Look](#menu)"],
  ["- `needs coins >= 2` Buy", "  `coins -= 2` `art += 1` [on](#menu)"],
  ["- Travel", "  `day += 1` `wit += 4`"],
);
const event = fc
  .tuple(
    fc.oneof(timely, oneOf("wit > 2", "a", "true")),
    oneOf(
      "",
      " once",
      " once priority 1",
      " once priority 2",
      " priority 1",
      " weight 2",
      " weight n",
    ),
    change,
  )
  .map(([when, marks, code]) => [
    "# Event @",
    `\`event town if ${when}${marks}\``,
    "Text @.",
    code,
    "",
  ]);

export const randomDayLoop = fc
  .record({
    days: fc.integer({ min: 2, max: 4 }),
    loop: oneOf("jump", "while"),
    options: fc.array(option, { minLength: 2, maxLength: 3 }),
    aside,
    night: lines(0, 2),
    draw: oneOf("", "`draw town`"),
    // Limits that lose the game, and illness.
    strain: oneOf(
      "",
      "",
      "`if n == 4` `ending spent`",
      "`if n == 0 and day > 0` `ending spent`",
      "`if n >= 3` `n -= 1` `wit -= 1`",
      "`if wit >= 4` `wit -= 2`",
      // Fading, and limits that are kept by hand.
      "`if wit > 0` `wit -= 1`",
      "`if art > 0` `art -= 1`\n`if wit > 0` `wit -= 1`",
      "`if wit > 5` `wit = 5`\n`if wit < 0` `wit = 0`",
      "`if coins < 0` `coins = 0`",
    ),
    last: lines(0, 1),
    // The last that holds has its way.
    fates: fc.array(fc.tuple(test, oneOf("monk", "bard", "king")), {
      maxLength: 4,
    }),
    events: fc.array(event, { minLength: 1, maxLength: 3 }),
    endings: fc.array(test, { minLength: 4, maxLength: 8 }),
  })
  .map(
    ({
      days,
      loop,
      options,
      aside,
      night,
      draw,
      strain,
      last,
      fates,
      events,
      endings,
    }) => {
      const menu = [
        "# Menu",
        "Text @.",
        ...options.flat(),
        ...aside,
        "- Rest",
        "",
        strain,
        ...night,
        draw,
        "`day += 1`",
      ];
      const finish = [
        ...last,
        ...fates.map(([when, fate]) => `\`if ${when}\` \`fate = "${fate}"\``),
        ...fates
          .slice(0, 2)
          .map(
            ([, fate], at) => `\`if fate == "${fate}"\` \`ending fate${at}\``,
          ),
        ...endings.map((when, at) => `\`if ${when}\` \`ending e${at}\``),
        "`ending plain`",
      ];
      const main =
        loop === "jump"
          ? [...menu, `\`if day < ${days}\` [on](#menu)`, ...finish]
          : [
              `\`while day < ${days}\``,
              "`call` [go](#menu)",
              "`end`",
              ...finish,
              ...menu,
              "`return`",
            ];
      const parts = [
        ...["# Sum", "`if a` `return art + 2`", "`return wit`"],
        ...["# Mio", "`wit += 1` `return`", "# Ren", "`art += 1` `return`"],
        ...[
          "# Everyone",
          "`for friend in love`",
          "`love[friend] += 1`",
          "`end`",
          "`return`",
        ],
      ];
      let count = 0;
      const text = [
        "---",
        "vars: { fate: none }",
        "---",
        ...main,
        ...parts,
        ...events.flat(),
      ]
        .join("\n")
        .replaceAll("@", () => `${++count}`);
      return { "game.yaml": GAME, "start.md": `${text}\n` };
    },
  );
