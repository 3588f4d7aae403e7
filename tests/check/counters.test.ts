import { expect, test } from "vitest";
import { rowsThatRefute } from "../../plugins/analysis/check/counting/certificate.ts";
import { checkingEffort, EFFORT } from "../../plugins/analysis/check/effort.ts";
import { raisingGame } from "../bench/raising/game.ts";
import { judge } from "./support.ts";

const R = "reached";
const X = "impossible";

/** Ninety turns. Eight are needed to pay for 82 lessons, which raise a stat by 246. */
function raiser(endings: Record<string, string>, evening: string[] = []) {
  const stats = ["might", "wit", "art", "charm"];
  return {
    "game.yaml": [
      `vars: { day: 0, money: 20, stress: { default: 0, min: 0, max: 100 }, ${stats.map((stat) => `${stat}: 0`).join(", ")} }`,
    ],
    "start.md": [
      "# Day",
      "Day {day}.",
      ...stats.flatMap((stat) => [
        `- \`needs money >= 1\` Raise ${stat}`,
        `  \`${stat} += 3\` \`money -= 1\` \`stress += 2\``,
      ]),
      "- Work",
      "  `money += 8` `stress += 3`",
      "- Rest",
      "  `stress -= 10`",
      "",
      ...evening,
      "`day += 1`",
      "`if day < 90` [Next](#day)",
      ...Object.entries(endings).map(
        ([id, guard]) => `\`if ${guard}\` \`ending ${id}\``,
      ),
      "`ending plain`",
    ],
  };
}

test("a stat-raiser is decided to the last point, and its loop of days is no trap", async () => {
  const { verdicts, deadEnds } = await judge(
    raiser({
      god: "might >= 300",
      over: "art >= 247",
      edge: "art >= 246",
      both: "might >= 124 and wit >= 121",
      even: "might >= 123 and wit >= 123",
      mean: "(might + charm) / 2 > 123",
      tycoon: "money >= 400",
      monk: "charm >= 240 and stress <= 10",
      saint: "charm >= 150 and stress <= 10",
      hidden: "money >= 500",
    }),
  );
  expect(verdicts).toEqual({
    god: X,
    over: X,
    edge: R,
    both: X,
    even: R,
    mean: X,
    tycoon: R,
    monk: X,
    saint: R,
    hidden: X,
    plain: R,
  });
  expect(deadEnds).toEqual({ found: 0, unknown: [] });
});

test("what happens once a week is counted once a week", async () => {
  const sunday = [
    "`if day % 7 == 6`",
    "- Read",
    "  `wit += 10`",
    "- Paint",
    "  `art += 10`",
    "",
    "`end`",
  ];
  const { verdicts } = await judge(
    raiser({ over: "wit + art > 366", edge: "wit + art >= 366" }, sunday),
  );
  expect(verdicts).toEqual({ over: X, edge: R, plain: R });
});

test("a solver's word counts only when the rows really cannot hold", () => {
  const rows = (most: number) => [
    {
      factors: new Map([
        [0, 3],
        [1, 3],
      ]),
      range: [270, Infinity] as const,
    },
    {
      factors: new Map([
        [0, 1],
        [1, 1],
      ]),
      range: [-Infinity, most] as const,
    },
  ];
  const columns = [
    [0, Infinity],
    [0, Infinity],
  ] as const;
  const ray = [1 / 3 + 1e-14, -1];
  expect(rowsThatRefute(rows(89), columns, ray)).toEqual([0, 1]);
  expect(rowsThatRefute(rows(90), columns, ray)).toBeUndefined();
  expect(rowsThatRefute(rows(89), columns, [0.334, -1])).toBeUndefined();
});

const checking = { effort: checkingEffort() };

test("an ending that is not reached names the guard in its way, and the closest value", async () => {
  const { endings } = await judge(
    raiser({
      god: "might >= 300",
      tycoon: "money >= 400",
      hidden: "money >= 500",
    }),
    checking,
  );
  expect(endings).toMatchObject([
    {
      status: X,
      obstacle: {
        line: 18,
        condition: "might >= 300",
        closest: {
          might: expect.toSatisfy((value) => value >= 235 && value <= 246),
        },
      },
    },
    { status: R, share: 0 },
    { status: X, obstacle: { condition: "money >= 500", takenBy: "tycoon" } },
    { id: "plain", share: 1 },
  ]);
});

test("the guard in the way may be an option's, and reads as it was written", async () => {
  const { endings } = await judge(
    {
      "game.yaml": [
        "vars: { rate: 0.5, love: { type: map, default: { mio: 1 } } }",
      ],
      "start.md": [
        "Well?",
        '- `needs love["mio"] * 2 > 5 or rate >= 1.5` [Ask](#yes)',
        "- Go",
        "",
        "`ending no`",
        "# Yes",
        "`ending yes`",
      ],
    },
    checking,
  );
  expect(endings[1]).toMatchObject({
    obstacle: {
      line: 2,
      condition: 'love["mio"] * 2 > 5 or rate >= 1.5',
      closest: { 'love["mio"]': 1, rate: 0.5 },
    },
  });
});

test("random players come to each ending as often as chance has it", async () => {
  const { endings, randomPlayers } = await judge(
    [
      "- Stay",
      "  `ending home`",
      "- Go",
      "",
      "`if random(1, 5) == 1` `ending lucky`",
      "`ending away`",
    ],
    checking,
  );
  expect(randomPlayers).toBe(1000);
  expect(endings.map(({ share }) => share)).toEqual(
    [0.5, 0.1, 0.4].map((share) => expect.closeTo(share, 1)),
  );
});

test("more effort decides what less leaves unknown", async () => {
  const story = raiser({ edge: "art >= 246" });
  expect(
    (await judge(story, { effort: checkingEffort(0.001) })).verdicts.edge,
  ).toBe("unknown");
  expect(
    (await judge(story, { effort: checkingEffort(0.2) })).verdicts.edge,
  ).toBe(R);
});

test("a generated game with a pool of events is decided as its generator knows it to be", async () => {
  const { files, expected } = raisingGame(41);
  const { verdicts } = await judge(files, { effort: checkingEffort(0.2) });
  const known = [...expected].filter(([, { truth }]) => truth);
  expect(known.length).toBeGreaterThan(5);
  expect(known.map(([id]) => verdicts[id])).toEqual(
    known.map(([, { truth }]) => truth),
  );
});

test("energy that comes back each morning is spent to the last point", async () => {
  const { verdicts } = await judge({
    "game.yaml": ["vars: { day: 1, energy: 3, wit: 0, art: 0 }"],
    "start.md": [
      "# Day",
      "`energy = 3`",
      "# Hub",
      "Well?",
      "- `needs energy >= 1` Read",
      "  `wit += 3` `energy -= 1` [on](#hub)",
      "- `needs energy >= 2` Paint",
      "  `art += 5` `energy -= 2` [on](#hub)",
      "- Sleep",
      "",
      "`day += 1` `if day <= 100` [on](#day)",
      "`if wit > 620 and art >= 250` `ending over`",
      "`if wit >= 600 and art >= 250` `ending edge`",
      "`ending plain`",
    ],
  });
  expect(verdicts).toEqual({ over: X, edge: R, plain: R });
});

/** A loop of days with one menu. */
const days = (
  vars: string,
  count: number,
  body: string[],
  endings: string[],
) => ({
  "game.yaml": [`vars: { day: 0, ${vars} }`],
  "start.md": [
    "# Day",
    "Well?",
    ...body,
    `\`day += 1\` \`if day < ${count}\` [on](#day)`,
    ...endings.map((guard, at) => `\`if ${guard}\` \`ending e${at}\``),
    "`ending plain`",
  ],
});
const STRESS = "stress: { default: 0, min: 0, max: 100 }";
// Trying every state would settle these small games by itself.
const noExhaustion = {
  effort: { ...EFFORT, exhaustion: [0, 0], targets: [0, 0] } as const,
};

test("an advanced lesson is not what qualifies a player for it", async () => {
  const menu = [
    ...["- Study", "  `art += 1`", "- Read", "  `wit += 1`"],
    ...["- `needs art >= 20` Master", "  `art += 5`", ""],
  ];
  const endings = ["art > 120 and wit >= 20", "art >= 120 and wit >= 20"];
  const { verdicts } = await judge(
    days("art: 0, wit: 0", 60, menu, endings),
    noExhaustion,
  );
  expect(verdicts).toEqual({ e0: X, e1: R, plain: R });
});

test("rent that falls due before the last lesson is paid before it", async () => {
  const body = [
    ...["- `needs money >= 6` Study", "  `wit += 1` `money -= 6`"],
    ...[
      "- Work",
      "  `money += 24`",
      "- Nap",
      "",
      "`if day % 7 == 6` `money -= 42`",
    ],
  ];
  const story = days("wit: 0, money: 0", 140, body, ["wit > 88", "wit >= 84"]);
  const { verdicts } = await judge(story, noExhaustion);
  expect(verdicts).toEqual({ e0: X, e1: R, plain: R });
});

test("a skill fades all the while that it is above its floor", async () => {
  const body = [
    ...["- Study", "  `wit += 2`", "- Paint", "  `art += 1`", ""],
    "`if day % 7 == 6` `wit -= 3`",
  ];
  const vars = "art: 0, wit: { default: 0, min: 0 }";
  const story = days(vars, 140, body, [
    "wit > 165 and art >= 40",
    "wit >= 138 and art >= 40",
  ]);
  const { verdicts } = await judge(story, noExhaustion);
  expect(verdicts).toEqual({ e0: X, e1: R, plain: R });
});

test("the Sundays that pass before a player qualifies are lost", async () => {
  const menu = [
    ...["- Study", "  `art += 1`", "- Read", "  `wit += 1`"],
    ...[
      "- `if day % 7 == 6` `needs art >= 35 and wit >= 35` Master",
      "  `art += 11`",
      "",
    ],
  ];
  const story = days("art: 0, wit: 0", 140, menu, ["art > 225", "art >= 190"]);
  const { verdicts } = await judge(story, noExhaustion);
  expect(verdicts).toEqual({ e0: X, e1: R, plain: R });
});

test("a player works on weekdays to afford both days of each weekend", async () => {
  const menu = [
    ...["- Chat", "  `love += 1`", "- Work", "  `money += 10`"],
    "- `if day % 7 >= 5` `needs money >= 20` Date",
    ...["  `love += 6` `money -= 20`", ""],
  ];
  const story = days("love: 0, money: 0", 350, menu, ["love >= 620"]);
  const { verdicts } = await judge(story, {
    effort: { ...noExhaustion.effort, steering: [100_000, 0] },
  });
  expect(verdicts).toEqual({ e0: R, plain: R });
});

test("a limit at which the game is lost swallows nothing", async () => {
  const body = [
    ...[
      "- Work",
      "  `pay += 1` `stress += 10`",
      "- Rest",
      "  `stress -= 10`",
      "",
    ],
    "`if stress == 100` `ending burnout`",
  ];
  const story = days(`pay: 0, ${STRESS}`, 61, body, ["pay > 35", "pay >= 35"]);
  const { verdicts } = await judge(story, noExhaustion);
  expect(verdicts).toEqual({ burnout: R, e0: X, e1: R, plain: R });
});

test("illness leaves stress that only rest takes off", async () => {
  const body = [
    ...[
      "- Work",
      "  `pay += 1` `stress += 10`",
      "- Rest",
      "  `stress -= 10`",
      "",
    ],
    "`if stress >= 80` `stress -= 30`",
  ];
  const endings = ["pay > 55 and stress == 0", "pay >= 53 and stress == 0"];
  const { verdicts } = await judge(
    days(`pay: 0, ${STRESS}`, 60, body, endings),
    noExhaustion,
  );
  expect(verdicts).toEqual({ e0: X, e1: R, plain: R });
});

test("a player saves up for a sword that makes training pay, and stays alive", async () => {
  const body = [
    ...["- Train", "  `might += 1 + 2 * swords` `health -= 3`"],
    ...["- Farm", "  `gold += 25` `health -= 1`"],
    ...[
      "- `needs gold >= 100 and swords < 2` Smith",
      "  `gold -= 100` `swords += 1`",
    ],
    ...["- Inn", "  `health = 20`", "", "`if health == 0` `ending dead`"],
  ];
  const vars =
    "might: 0, gold: 0, swords: 0, health: { default: 20, min: 0, max: 20 }";
  const { verdicts } = await judge(
    days(vars, 50, body, ["might >= 140"]),
    noExhaustion,
  );
  expect(verdicts).toEqual({ dead: R, e0: R, plain: R });
});

test("a seed is found for one chance in thousands, and far longer odds are named as such", async () => {
  const body = ["- Fish", "  `fish += random(0, 2)`", "- Nap", ""];
  const story = days("fish: 0", 100, body, ["fish >= 190", "fish >= 128"]);
  const { endings } = await judge(story, {
    effort: { ...checkingEffort(0.1), exhaustion: [0, 0], targets: [0, 0] },
  });
  expect(endings).toMatchObject([
    { status: "unknown", obstacle: { needsLuck: true } },
    { status: R },
    { status: R },
  ]);
});
