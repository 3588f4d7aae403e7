// What the order of a player's turns allows, and what luck does.
import { expect, test } from "vitest";
import { checkingEffort, EFFORT } from "../../plugins/analysis/check/effort.ts";
import { days, judge } from "./support.ts";

const R = "reached";
const X = "impossible";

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
    effort: { ...checkingEffort(0.2), exhaustion: [0, 0], targets: [0, 0] },
  });
  expect(endings).toMatchObject([
    { status: "unknown", obstacle: { needsLuck: true } },
    { status: R },
    { status: R },
  ]);
});
