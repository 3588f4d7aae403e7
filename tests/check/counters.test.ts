import { expect, test } from "vitest";
import { rowsThatRefute } from "../../plugins/analysis/check/counting/certificate.ts";
import { checkingEffort } from "../../plugins/analysis/check/effort.ts";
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
  const story = raiser({ edge: "art >= 200" }, [
    "`if stress >= 100` `ending burnout`",
  ]);
  expect(
    (await judge(story, { effort: checkingEffort(0.00001) })).verdicts.edge,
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
