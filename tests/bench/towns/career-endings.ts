import { effort, type Slip } from "./difficulty.ts";
import type { Draft } from "./draft.ts";
import { levelFor, roundNumber } from "./estimates.ts";
import { all, run, when, type Text } from "./markdown.ts";
import type { Subject } from "./words.ts";

const GRADES = ["laureate", "honours", "merit", "pass"];

/** Careers are left out so that a game has about this many endings at most. */
const MOST_ENDINGS = 27;

/** The definition of a variable that can hold a stat. */
const statLike = ({ design }: Draft): string =>
  design.hasDecimals ? "{ default: 0, type: decimal }" : "0";

function findBestStat(draft: Draft): Text {
  draft.declare("best", '""');
  draft.declare("peak", statLike(draft));
  if (!draft.design.hasStatMap) {
    return draft.design.stats.map((stat) =>
      run(`if ${stat} > peak`, `peak = ${stat}`, `best = "${stat}"`),
    );
  }
  const value = `${draft.statMap}[s]`;
  return [
    run(`for s in ${draft.statMap}`),
    run(`if ${value} > peak`, `peak = ${value}`, "best = s"),
    run("end"),
  ];
}

function byHighestStat(draft: Draft, subjects: Subject[]): Text {
  const { design, dice } = draft;
  const least = draft.statMark(dice.real(0.25, 0.5));
  if (design.hasStatMap || dice.chance(0.5)) {
    const endings = subjects.map(({ stat, career }) =>
      draft.endIf(`best == "${stat}"`, career),
    );
    return [findBestStat(draft), when(`peak >= ${least}`, endings)];
  }
  const highest = design.stats.reduce(
    (others, stat) => `max(${others}, ${stat})`,
  );
  draft.functions.push(`highest(): '${highest}'`);
  return subjects.map(({ stat, career }) =>
    draft.endIf(`${stat} == highest() and ${stat} >= ${least}`, career),
  );
}

/** The writer's guess at the highest sum of all stats. */
function fullScore({ design, estimates }: Draft): number {
  const { mostPoints, pointsPerLevel, statCap, statStart } = estimates;
  const count = design.stats.length;
  if (design.hasLevels)
    return count * levelFor(mostPoints / count, pointsPerLevel);
  // Any card adds to the sum, so no turn is lost waiting for the right one.
  const points =
    design.frame === "card-hand"
      ? estimates.usefulTurns * estimates.statGain
      : mostPoints;
  return Math.min(count * statStart + points, count * statCap);
}

function byScore(draft: Draft, room: number): Text {
  const { design, dice, statMap } = draft;
  draft.declare("score", statLike(draft));
  const trophyWorth = design.hasLevels ? 1 : draft.estimates.statGain * 2;
  const full = fullScore(draft);
  return [
    design.hasStatMap
      ? run(`for s in ${statMap}`, `score += ${statMap}[s]`)
      : run(`score = ${design.stats.join(" + ")}`),
    design.hasContest && run(`score += trophies * ${trophyWorth}`),
    GRADES.slice(0, Math.max(2, room)).map((grade, index) => {
      const fractions = [dice.real(0.95, 1.2), 0.8, 0.6, 0.4];
      const mark = roundNumber(full * fractions[index]!);
      return draft.endIf(`score >= ${mark}`, grade);
    }),
  ];
}

function byThresholds(draft: Draft, subjects: Subject[], slip: Slip): Text {
  const { design, dice } = draft;
  return subjects.map(({ stat, career }, index) => {
    const second =
      dice.chance(0.5) &&
      dice.pick(design.stats.filter((other) => other !== stat));
    const fraction = effort(dice);
    const hasSecond = second && draft.reaches(second, fraction * 0.35);
    const lacksSecond =
      second && `${draft.stat(second)} < ${draft.statMark(0.2)}`;
    const condition = all(
      draft.reaches(stat, second ? fraction * 0.75 : fraction),
      second && (dice.chance(0.8) ? hasSecond : lacksSecond),
    );
    const ordinary = draft.endIf(condition, career);
    if (index > 0) return ordinary;

    const master = draft.endIf(
      all(draft.reaches(stat, 0.9), hasSecond),
      `master-${career}`,
    );
    return slip === "order" ? [ordinary, master] : [master, ordinary];
  });
}

/** These fill the room that the other endings leave, so they are written after them. */
export function careerEndings(draft: Draft, slip: Slip): Text {
  const { genre, judging, subjects } = draft.design;
  const wanted = genre === "dating" ? 3 : 20;
  const room = Math.max(1, Math.min(wanted, MOST_ENDINGS - draft.endingCount));
  switch (judging) {
    case "by-highest-stat":
      return byHighestStat(draft, subjects.slice(0, room));
    case "by-score":
      return byScore(draft, room);
    case "by-thresholds":
      return byThresholds(draft, subjects.slice(0, room), slip);
  }
}
