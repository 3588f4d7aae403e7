// The mechanics that writers build on a loop of days. Each game is decided by steering and counting alone, and with little work.
import { expect, test } from "vitest";
import { checkingEffort } from "../../plugins/analysis/check/effort.ts";
import { days, judge, steeringOnly } from "./support.ts";

const R = "reached";
const X = "impossible";
const effort = steeringOnly(200_000);
const verdictsOf = async (story: Parameters<typeof judge>[0]) =>
  (await judge(story, { effort })).verdicts;

const SKILLS = ["wit", "art", "law", "song", "lore", "might"];
const zeros = (names = SKILLS) => names.map((name) => `${name}: 0`).join(", ");
const lessons = (gain: (skill: string) => string) =>
  SKILLS.flatMap((skill) => [`- Study ${skill}`, `  ${gain(skill)}`]);
const STUDY = [...lessons((skill) => `\`${skill} += 2\``), "- Rest", ""];

test("a chain of events is followed, with the skill that its last link tests", async () => {
  const sections = [
    ...["# Quiet", "`event town weight 5`", "Nothing."],
    ...["# Rumour", "`event town if song >= 30 once weight 5`", "A rumour."],
    ...["- Let it be", "- Ask", "  `heard = true`", ""],
    ...["# Truth", "`event town if heard and day >= 70 once priority 1`"],
    '`if law + roll("d6") >= 90` `solved = true`',
  ];
  const story = days(
    `${zeros()}, heard: false, solved: false`,
    100,
    [...STUDY, "`draw town`"],
    ["solved and wit >= 70"],
    { sections },
  );
  expect(await verdictsOf(story)).toEqual({ e0: R, plain: R });
});

test("one link of a chain may ask for the opposite of the next", async () => {
  const body = [
    ...["- Help", "  `name += 1`", "- Steal", "  `name -= 1`", "- Rest", ""],
    "`draw town`",
  ];
  const sections = [
    ...["# Trust", "`event town if name >= 30 once`", "`trusted = true`"],
    "# Fall",
    ...["`event town if trusted and name <= -30 once`", "`fallen = true`"],
  ];
  const vars = "name: 0, trusted: false, fallen: false";
  const story = days(vars, 100, body, ["fallen"], { sections });
  expect(await verdictsOf(story)).toEqual({ e0: R, plain: R });
});

test("an exam is passed on the way, and a risk of illness is kept down", async () => {
  const body = [
    ...lessons((skill) => `\`${skill} += 2\` \`stress += 10\``),
    ...["- Rest", "  `stress -= 40`", ""],
    "`if stress >= 70 and random(1, 100) <= 30` `ending ill`",
    ...["`if day == 60`", "`if law >= 80` `passed += 1`"],
    ...["`if passed == 0` `ending expelled`", "`end`"],
  ];
  const vars = `${zeros()}, passed: 0, stress: { default: 0, min: 0 }`;
  const story = days(vars, 200, body, ["wit >= 110 and art >= 110"]);
  expect(await verdictsOf(story)).toMatchObject({ e0: R, expelled: R });
});

test("a debt is paid off in time, out of wages", async () => {
  const body = [
    ...["- Work", "  `coins += 30`", "- `needs coins >= 120` Pay"],
    ...["  `coins -= 120` `debt -= 120`", ...STUDY],
    "`if day % 7 == 6` `debt += debt / 15`",
    "`if debt > 1000` `ending ruined`",
  ];
  const vars = `${zeros()}, coins: 0, debt: { default: 700, min: 0 }`;
  const story = days(vars, 200, body, ["wit >= 140 and art >= 140"]);
  expect(await verdictsOf(story)).toEqual({ e0: R, ruined: R, plain: R });
});

test("the rent is met, though only the third time unpaid ends the game", async () => {
  const body = [
    ...["- Work", "  `coins += 30`", ...STUDY, "`if day % 14 == 13`"],
    ...["`if coins >= 100`", "`coins -= 100`", "`else`", "`unpaid += 1`"],
    ...["`if unpaid >= 3` `ending evicted`", "`end`", "`end`"],
  ];
  const vars = `${zeros()}, coins: 0, unpaid: 0`;
  const story = days(vars, 300, body, ["wit >= 200 and art >= 200"]);
  expect(await verdictsOf(story)).toEqual({ e0: R, evicted: R, plain: R });
});

test("skills that fade as fast as two can be trained are trained in turn", async () => {
  const fading = SKILLS.map((one) => `\`if ${one} > 0\` \`${one} -= 1\``);
  const story = days(
    zeros(),
    120,
    [...STUDY, ...fading],
    ["wit >= 38 and art >= 38"],
  );
  expect(await verdictsOf(story)).toEqual({ e0: R, plain: R });
});

test("a mood that multiplies each lesson is kept up", async () => {
  const body = [
    ...lessons((skill) => `\`${skill} += round(4 * mood)\` \`mood -= 0.05\``),
    ...["- Rest", "  `mood += 0.3`", ""],
  ];
  const mood = "mood: { type: decimal, default: 1, min: 0.25, max: 1.5 }";
  const story = days(`${zeros()}, ${mood}`, 300, body, [
    "wit >= 440 and art >= 440 and law >= 440",
  ]);
  expect(await verdictsOf(story)).toEqual({ e0: R, plain: R });
});

test("levels are earned through experience, in a shared scene", async () => {
  const map = (value: number) =>
    `{ type: map, default: { ${SKILLS.map((one) => `${one}: ${value}`)} } }`;
  const body = [
    ...lessons((skill) => `\`call skill = "${skill}"\` [go](#train)`),
    "",
  ];
  const sections = [
    ...["# Train", "`xp[skill] += 2`"],
    "`while xp[skill] >= level[skill] * 10`",
    ...["`xp[skill] -= level[skill] * 10` `level[skill] += 1`", "`end`"],
    "`return`",
  ];
  const vars = `level: ${map(1)}, xp: ${map(0)}`;
  const guard = 'level["wit"] >= 7 and level["law"] >= 6';
  const story = days(vars, 190, body, [guard], { sections });
  story["start.md"].unshift("---", 'vars: { skill: "" }', "---");
  expect(await verdictsOf(story)).toEqual({ e0: R, plain: R });
});

test("a week is planned into a list, and then carried out", async () => {
  const body = [
    ...["`reset plan`", "`while plan.size < 5`", "What next?"],
    ...lessons((skill) => `\`add "${skill}" to plan\``),
    ...["", "`end`", "`for task in plan`", "`call` [go](#{task})", "`end`"],
  ];
  const sections = SKILLS.flatMap((skill) => [
    `# ${skill}`,
    `\`${skill} += 2\` \`return\``,
  ]);
  const vars = `${zeros()}, plan: { type: list, of: text }`;
  const guard = "wit >= 120 and art >= 120 and song >= 120";
  const story = days(vars, 40, body, [guard], { sections });
  expect(await verdictsOf(story)).toEqual({ e0: R, plain: R });
});

test("the last scene works out the highest skill", async () => {
  const body = [...lessons((skill) => `\`skills["${skill}"] += 2\``), ""];
  const finale = [
    "`for one in skills`",
    "`if skills[one] > peak` `peak = skills[one]` `best = one`",
    "`end`",
  ];
  const vars = `skills: { type: map, default: { ${zeros()} } }, peak: 0, best: ""`;
  const guards = ["law", "wit"].map(
    (one) => `peak >= 250 and best == "${one}"`,
  );
  const story = days(vars, 150, body, guards, { finale });
  expect(await verdictsOf(story)).toEqual({ e0: R, e1: R, plain: R });
});

test("a gain that halves at a mark is counted so", async () => {
  const body = [...lessons((one) => `\`${one} += ${one} < 100 ? 4 : 2\``), ""];
  const story = days(zeros(), 100, body, [
    "wit > 150 and art >= 150",
    "wit >= 150 and art >= 150",
  ]);
  expect(await verdictsOf(story)).toEqual({ e0: X, e1: R, plain: R });
});

test("a floor that is kept by hand qualifies nobody for a lesson", async () => {
  const body = [
    ...["- Study", "  `wit += 1` `art -= 5`", "- Paint", "  `art += 1`"],
    ...["- `needs art >= 40` Master", "  `wit += 5`", ""],
    "`if art < 0` `art = 0`",
  ];
  const story = days(zeros(["wit", "art"]), 60, body, [
    "wit > 130",
    "wit >= 60",
  ]);
  expect(await verdictsOf(story)).toEqual({ e0: X, e1: R, plain: R });
});

test("two events that need different clubs cannot both come", async () => {
  const body = [
    ...["`if day == 3`", "Which?", "- Chess", '  `club = "chess"`'],
    ...["- Drama", '  `club = "drama"`', "", "`end`", "And?", ...STUDY],
    "`draw town`",
  ];
  const sections = ["chess", "drama"].flatMap((club) => [
    `# The ${club}`,
    `\`event town if club == "${club}" once\``,
    `\`${club} = true\``,
  ]);
  const vars = `${zeros()}, club: "", chess: false, drama: false`;
  const story = days(vars, 60, body, ["chess and drama", "drama"], {
    sections,
  });
  expect(await verdictsOf(story)).toEqual({ e0: X, e1: R, plain: R });
});

test("an ending hidden by one with the same mark on a decimal is impossible", async () => {
  const body = ["- Study", "  `wit += 1.5`", "- Rest", ""];
  const vars = "wit: { type: decimal, default: 0 }";
  const story = days(vars, 100, body, ["wit >= 60", "wit >= 60"]);
  expect(await verdictsOf(story)).toEqual({ e0: R, e1: X, plain: R });
});

test("a stricter ending under a looser one is impossible, whatever they test", async () => {
  const body = [
    ...lessons((one) => `\`${one} += 1.5\` \`last = "${one}"\``),
    "",
  ];
  const vars = `${SKILLS.map((one) => `${one}: 0.0`).join(", ")}, last: ""`;
  const tier = (one: string) => `(${one} >= 60 ? 2 : ${one} >= 30 ? 1 : 0)`;
  const story = days(vars, 100, body, [
    'last == "art" and wit >= 30',
    'last == "art" and wit >= 60',
    `${tier("law")} >= 2 and song >= 3`,
    `${tier("law")} == 2 and song >= 9`,
  ]);
  expect(await verdictsOf(story)).toMatchObject({ e1: X, e2: R, e3: X });
});

test("the closest value is a keen player's, even where the mark is past a limit or a last contest", async () => {
  const body = [
    ...STUDY,
    ...["`if day % 20 == 19`", "`call bar = day` [go](#contest)", "`end`"],
  ];
  const sections = ["# Contest", "`if art >= bar` `cups += 1`", "`return`"];
  const vars = `${zeros(SKILLS.slice(1))}, wit: { default: 0, max: 100 }, cups: 0`;
  const story = days(vars, 60, body, ["wit > 100", "cups >= 4"], { sections });
  story["start.md"].unshift("---", "vars: { bar: 0 }", "---");
  const { endings } = await judge(story, { effort: checkingEffort() });
  expect(endings).toMatchObject([
    { status: X, obstacle: { closest: { wit: 100 } } },
    { status: X, obstacle: { closest: { cups: 3 } } },
    { status: R },
  ]);
});

test("an ending that a random player comes to is reached", async () => {
  const { balance } = checkingEffort();
  const { endings } = await judge(days(zeros(), 30, STUDY, ["wit > art"]), {
    effort: { ...effort, steering: [0, 0], balance },
  });
  expect(endings.map(({ status }) => status)).toEqual([R, R]);
});

test("an ending is impossible if its event comes only after one that gives an earlier ending", async () => {
  const sections = [
    ...["# Quiet", "`event town weight 5`", "Nothing."],
    ...["# Key", "`event town once`", "- Leave it", "- Take it"],
    ...["  `key = true`", ""],
    ...["# Door", "`event town if key once`", "`door = true`"],
  ];
  const story = days(
    `${zeros()}, key: false, door: false`,
    100,
    [...STUDY, "`draw town`"],
    ["key and wit >= 50", "door and wit >= 60", "door and wit >= 40"],
    { sections },
  );
  expect(await verdictsOf(story)).toEqual({ e0: R, e1: X, e2: R, plain: R });
});

test("clues are counted up by events that come again until they are followed", async () => {
  const sections = ["art", "law", "song", "lore"].flatMap((skill, at) => [
    `# Clue ${at}`,
    `\`event town if clues == ${at} and day >= ${20 * at}\``,
    ...[`- \`needs ${skill} >= ${20 + 5 * at}\` Look`, "  `clues += 1`"],
    ...["- Leave it", ""],
  ]);
  const story = days(
    `${zeros()}, clues: 0`,
    100,
    [...STUDY, "`if random(1, 3) == 1` `draw town`"],
    ["clues >= 4 and wit >= 60"],
    { sections },
  );
  expect(await verdictsOf(story)).toEqual({ e0: R, plain: R });
});

test("deadly trials through the year are met, each by one of two skills", async () => {
  const trials = [
    [20, "art", "law", 30],
    [45, "song", "lore", 40],
    [70, "might", "art", 70],
  ].flatMap(([day, one, other, mark]) => [
    `\`if day == ${day}\``,
    ...[one, other].flatMap((skill) => [
      `- Trust to ${skill}`,
      `  \`if ${skill} < ${mark}\` \`ending fallen\``,
    ]),
    ...["", "`end`"],
  ]);
  const story = days(zeros(), 100, [...STUDY, ...trials], ["wit >= 60"]);
  expect(await verdictsOf(story)).toEqual({ fallen: R, e0: R, plain: R });
});

test("an ending under one that takes all-rounders is reached by turning down every other gain", async () => {
  const sections = SKILLS.flatMap((skill) => [
    `# A gift of ${skill}`,
    "`event town`",
    ...["- Refuse", "- Accept", `  \`${skill} += 1\``, ""],
  ]);
  const story = days(
    zeros(),
    100,
    [...STUDY, "`draw town`"],
    [`${SKILLS.join(" + ")} >= 152`, "wit >= 150"],
    { sections },
  );
  expect(await verdictsOf(story)).toEqual({ e0: R, e1: R, plain: R });
});

test("of many tests that each name the ending, the last that holds has its way", async () => {
  const marks = SKILLS.flatMap((skill) =>
    [60, 100, 140].map((mark) => `${skill} >= ${mark}`),
  );
  const tests = ["wit >= 110 and art >= 30", ...marks];
  const finale = tests.map((one, at) => `\`if ${one}\` \`fate = "f${at}"\``);
  const endings = ['fate == "f0"', 'fate == "f1"', 'fate == "f18"'];
  const story = days(`${zeros()}, fate: none`, 100, STUDY, endings, { finale });
  expect(await verdictsOf(story)).toEqual({ e0: X, e1: R, e2: R, plain: R });
});

test("in a pool of many endings, one that is always outranked is impossible, and says by which", async () => {
  const event = (id: string, test: string, priority: number) => [
    `# ${id}`,
    `\`event finale if ${test} priority ${priority}\``,
    `\`ending ${id}\``,
  ];
  const sections = [
    ...SKILLS.flatMap((skill, at) =>
      [0, 1, 2].flatMap((rank) =>
        event(
          `${skill}${rank}`,
          `${skill} >= ${198 - 2 * rank}`,
          50 - 3 * at - rank,
        ),
      ),
    ),
    ...event("wise", "wit >= 40", 2),
    ...event("sage", "wit >= 60", 1),
  ];
  const story = days(zeros(), 100, STUDY, [], {
    finale: ["`draw finale`"],
    sections,
  });
  const { endings } = await judge(story, { effort: checkingEffort() });
  expect(endings.filter(({ status }) => status !== R)).toMatchObject([
    { id: "sage", status: X, obstacle: { takenBy: "wise" } },
  ]);
});
