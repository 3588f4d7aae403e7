// What happens on fixed days.
import type { Draft } from "./draft.ts";
import { smallEffect } from "./events.ts";
import {
  call,
  capitalize,
  frontMatter,
  gate,
  option,
  RETURN,
  run,
  when,
  type Text,
} from "./markdown.ts";
import { SIGHTS } from "./words.ts";

const DAYS_IN = { day: 1, week: 7, month: 30 };

function clubDay({ design, dice }: Draft): Text {
  return when(`day == ${dice.int(2, 6)}`, [
    "The clubs are signing up members.",
    design.clubs.map((club) =>
      option(`Join the ${club} club`, run(`club = "${club}"`)),
    ),
    option("Join nothing"),
  ]);
}

function lanternFair(draft: Draft): Text {
  const { cast, days } = draft.design;
  return when(`day == ${Math.round(days * 0.45)}`, [
    "Whom do you ask to the lantern fair?",
    cast.map((who) =>
      option(
        gate(draft.loves(who, 0.2)) + capitalize(who),
        run(`route = "${who}"`),
      ),
    ),
    option("Go alone"),
  ]);
}

function writeContest(draft: Draft, judgedStats: string[]): void {
  const luck = draft.design.hasLevels ? "" : ' + roll("d6")';
  draft.write(
    "contest.md",
    frontMatter("bar: 0"),
    "# Contest",
    "The judges take their seats.",
    judgedStats.map((stat) =>
      option(
        `Enter for ${stat}`,
        run(`if ${draft.stat(stat)}${luck} >= bar`, "return 2"),
        run(`if ${draft.stat(stat)} * 2 >= bar`, "return 1"),
      ),
    ),
    option("Only watch"),
    run("return 0"),
  );
}

function contestDays(draft: Draft, judgedStats: string[]): Text {
  const { contests, daysPerContest, statStart, wage } = draft.estimates;
  draft.declare("result", 0);
  draft.declare("trophies", 0);
  writeContest(draft, judgedStats);
  const rise = Math.max(
    1,
    Math.round((draft.statMark(0.55) - statStart) / contests),
  );
  const bar = `${statStart} + day / ${daysPerContest} * ${rise}`;
  return when(`day % ${daysPerContest} == 0`, [
    call("Contest", "contest.md#contest", `bar = ${bar} into result`),
    `${run("if result == 2", "trophies += 1")} First prize.`,
    draft.design.hasMoney && run(`coins += result * ${wage}`),
  ]);
}

function keepsakeMenu(draft: Draft, fraction: number): Text {
  const stat = draft.dice.pick(draft.design.stats);
  const lock = run(`needs ${draft.reaches(stat, fraction)}`);
  return [
    option(`${lock} Offer your help`, draft.set("keepsake")),
    option("Shrug"),
  ];
}

function outingMenu(draft: Draft, who: string): Text {
  const gain = `${draft.love(who)} += ${draft.estimates.loveGain}`;
  return [
    option("Go and look", run(gain)),
    option("Stay in", smallEffect(draft)),
  ];
}

/** Writes a scene for each day, week or month, and returns the one link that reaches them all by number. */
function numberedScenes(draft: Draft, unit: keyof typeof DAYS_IN): Text {
  const { design, dice } = draft;
  const span = DAYS_IN[unit];
  const count = Math.floor(design.days / span);
  const hasFileEach = dice.chance(0.5);
  const keepsakeScene = dice.int(1, count);
  const scenes: Text[] = [];
  for (let number = 1; number <= count; number++) {
    const who = dice.pick(design.cast);
    const scene = [
      `# ${capitalize(unit)} ${number}`,
      `${dice.pick(SIGHTS)}, and ${capitalize(who)} comes to tell you.`,
      number === keepsakeScene
        ? keepsakeMenu(draft, (0.35 * number) / count)
        : dice.chance(0.5) && outingMenu(draft, who),
      RETURN,
    ];
    if (hasFileEach) draft.write(`calendar/${unit}${number}.md`, scene);
    else scenes.push(scene);
  }
  if (!hasFileEach) draft.write("calendar.md", scenes);
  draft.feats.push("keepsake");

  const current = span === 1 ? "{day}" : `{day/${span}}`;
  const target = hasFileEach
    ? `calendar/${unit}${current}.md`
    : `calendar.md#${unit}-${current}`;
  return gate(span > 1 && `day % ${span} == 0`) + call("Calendar", target);
}

export function fixedDays(draft: Draft): Text {
  const { design, dice } = draft;
  const joining = design.clubs.length > 0 && clubDay(draft);
  const judgedStats = dice.some(design.stats, dice.int(1, 2));
  return [
    joining,
    design.hasRouteLock && lanternFair(draft),
    design.hasContest && contestDays(draft, judgedStats),
    design.calendar && numberedScenes(draft, design.calendar),
  ];
}
