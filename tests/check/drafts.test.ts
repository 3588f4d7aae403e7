// Long games that are decided by drafts of rules. One steered playthrough of any of them would take much of the allowance.
import { expect, test } from "vitest";
import { checkingEffort } from "../../plugins/analysis/check/effort.ts";
import { days, judge, steeringOnly } from "./support.ts";

const R = "reached";
const effort = steeringOnly(250_000);

const SKILLS = "wit art law song lore might guile grace".split(" ");
const VARS = [
  ...SKILLS.map((skill) => `${skill}: { default: 0, max: 500 }`),
  "slot: 0, coins: 50, stress: { default: 0, min: 0, max: 100 }",
].join(", ");
const indent = (lines: string[]) => lines.map((line) => line && `  ${line}`);

/** Three turns a day, with the lessons and the jobs in menus of their own, and rent to pay. */
const TURNS = [
  "`slot = 0`",
  "`while slot < 3`",
  "- Lessons",
  ...indent([
    "Which?",
    ...SKILLS.flatMap((skill) => [
      `- \`needs coins >= 5\` Study ${skill}`,
      `  \`${skill} += 2\` \`coins -= 5\` \`stress += 6\``,
    ]),
    "- None",
  ]),
  "- Work",
  ...indent([
    "Where?",
    ...["- `if day >= 200` Bank", "  `coins += 40` `stress += 8`"],
    ...["- `if day >= 100` Mill", "  `coins += 35` `stress += 8`"],
    ...["- Inn", "  `coins += 30` `stress += 8`"],
  ]),
  ...["- Rest", "  `stress -= 30`", ""],
  "`slot += 1`",
  "`end`",
  "`if stress >= 90` `ending burnout`",
  "`if day % 30 == 29` `coins -= 200`",
  "`if coins < 0` `ending debt`",
];

const trial = (day: number, marks: Record<string, number>) => [
  `\`if day == ${day}\``,
  ...Object.entries(marks).flatMap(([skill, mark]) => [
    `- Trust to your ${skill}`,
    `  \`if ${skill} < ${mark}\` \`ending fallen${day}\``,
  ]),
  "",
  "`end`",
];

test("a year of trials is lived through, each by its cheaper way and in the order of their days", async () => {
  const body = [
    ...TURNS,
    ...trial(60, { guile: 120, might: 400 }),
    ...trial(150, { law: 600, song: 200 }),
    ...trial(300, { lore: 200, grace: 480 }),
  ];
  const story = days(VARS, 365, body, ["wit >= 400", "art >= 400"]);
  expect((await judge(story, { effort })).verdicts).toEqual({
    e0: R,
    e1: R,
    plain: R,
    burnout: R,
    debt: R,
    fallen60: R,
    fallen150: R,
    fallen300: R,
  });
});

test("what an early contest asks for comes before what is asked at the end", async () => {
  const body = [
    ...TURNS,
    "`if day == 70 and song >= 200` `cups += 1`",
    "`if day == 200 and law >= 300` `cups += 1`",
  ];
  const story = days(`${VARS}, cups: 0`, 365, body, [
    "wit >= 450 and cups == 2",
  ]);
  expect((await judge(story, { effort })).verdicts.e0).toBe(R);
});

test("a sum is made up from a second skill when the first is at its limit", async () => {
  const story = days(VARS, 365, TURNS, ["wit + art >= 900"]);
  expect((await judge(story, { effort })).verdicts.e0).toBe(R);
});

test("a trial that nobody passes is named as the obstacle, and not the last day", async () => {
  const body = [
    ...["- Train", "  `might += 2`", "- Read", "  `wit += 2`", ""],
    "`if day == 49`",
    "`if might < 150` `ending ambush`",
    "`end`",
  ];
  const story = days("might: 0, wit: 0", 300, body, ["wit >= 40"]);
  const { endings } = await judge(story, { effort: checkingEffort() });
  expect(endings.find(({ id }) => id === "e0")).toMatchObject({
    status: "impossible",
    obstacle: { condition: "might >= 150", line: 9, closest: { might: 100 } },
  });
});

test("a plan that is kept in a variable is followed to the scene that carries it out", async () => {
  const body = [
    ...SKILLS.flatMap((skill) => [
      `- Study ${skill}`,
      `  \`plan = "${skill}"\``,
    ]),
    ...["- Rest", '  `plan = "rest"`', ""],
    "`call` [Carry out](#{plan})",
    "`if stress >= 90` `ending burnout`",
  ];
  const sections = [
    ...SKILLS.flatMap((skill) => [
      `# ${skill}`,
      `\`${skill} += 2\` \`stress += 6\` \`return\``,
    ]),
    ...["# Rest", "`stress -= 30` `return`"],
  ];
  const story = days(
    `${VARS}, plan: rest`,
    365,
    body,
    ["wit >= 280 and law >= 280"],
    { sections },
  );
  const little = steeringOnly(10_000);
  expect((await judge(story, { effort: little })).verdicts.e0).toBe(R);
});

test("an answer that comes just before the day's list is emptied is no entry in it", async () => {
  const body = [
    ...[
      "`if day % 30 == 0`",
      ..."ABCDE".split("").map((one) => `- ${one}`),
      "",
      "`end`",
    ],
    "`reset plan`",
    ...SKILLS.flatMap((skill) => [
      `- Study ${skill}`,
      `  \`add "${skill}" to plan\``,
    ]),
    ...["- Rest", ""],
    "`for task in plan`",
    ...SKILLS.map((skill) => `\`if task == "${skill}"\` \`${skill} += 2\``),
    "`end`",
  ];
  const story = days(`${VARS}, plan: { type: list }`, 365, body, [
    "wit >= 400 and law >= 300",
  ]);
  const little = steeringOnly(10_000);
  expect((await judge(story, { effort: little })).verdicts.e0).toBe(R);
});

test("an event's last option is passed over when it would raise what must stay low", async () => {
  const sections = ["A", "B", "C", "D"].flatMap((name) => [
    ...[`# ${name}`, "`event town`", "Well?"],
    ...["- Decline", "- Join in", "  `art += 3`", ""],
  ]);
  const story = days(
    VARS,
    365,
    ["- Study", "  `wit += 1`", "- Rest", "", "`draw town`"],
    ["wit >= 300 and art < 3"],
    { sections },
  );
  const little = steeringOnly(14_000);
  expect((await judge(story, { effort: little })).verdicts.e0).toBe(R);
});

test("a chain whose chapters set a stage or add to it is followed to what each asks for", async () => {
  const chapter = (stage: number, asked: string, code: string) => [
    `# Chapter ${stage}`,
    `\`event town if stage == ${stage} and ${asked}\``,
    "Can I tell you something?",
    ...["- Listen", `  \`${code}\``, "- Leave", ""],
  ];
  const sections = [
    ...chapter(0, "song >= 90", "stage += 1"),
    ...chapter(1, "law >= 150", "stage = 2"),
    ...chapter(2, "lore >= 120", "stage = 3"),
    ...chapter(3, "might >= 140", "stage += 1"),
    ...chapter(4, "guile >= 180", "stage = 5"),
  ];
  const body = [...TURNS, "`draw town`"];
  const story = days(`${VARS}, stage: 0`, 365, body, ["stage >= 5"], {
    sections,
  });
  const { verdicts } = await judge(story, { effort: steeringOnly(60_000) });
  expect(verdicts.e0).toBe(R);
});
