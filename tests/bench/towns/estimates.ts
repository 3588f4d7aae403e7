// The writer's rough arithmetic. Thresholds come from it and never from play, so some cannot be met.
import type { Design } from "./design.ts";
import type { Dice } from "./dice.ts";
import { hasWorkingWeek } from "./outline.ts";

export interface Estimates {
  /** What a lesson and a date usually give. */
  statGain: number;
  loveGain: number;
  turns: number;
  /** The turns that are not lost to rest, work or meals. */
  usefulTurns: number;
  /** The points gained by training one stat all game, with no cap. */
  mostPoints: number;
  /** Leaving a level costs this many points, times the level. */
  pointsPerLevel: number;
  statStart: number;
  /** `Infinity` where there is no cap. */
  statCap: number;
  /** The love gained by courting one person all game, with no cap. */
  mostLove: number;
  /** `Infinity` where there is no cap. */
  loveCap: number;
  wage: number;
  fee: number;
  /** What a player could earn by working in every useful turn. */
  mostCoins: number;
  debt: number;
  reputationStep: number;
  daysPerContest: number;
  contests: number;
}

export const TOP_LEVEL = 10;

const ROUNDING = [
  { below: 15, step: 1 },
  { below: 80, step: 5 },
  { below: 300, step: 10 },
  { below: 1500, step: 50 },
];

/** A number near `value` that a writer would type. */
export function roundNumber(value: number): number {
  const step = ROUNDING.find(({ below }) => value < below)?.step ?? 100;
  return Math.max(1, Math.round(value / step) * step);
}

export function levelFor(points: number, pointsPerLevel: number): number {
  let level = 1;
  let left = points;
  while (level < TOP_LEVEL && left >= level * pointsPerLevel) {
    left -= level * pointsPerLevel;
    level += 1;
  }
  return level;
}

function turnsPerDay({ frame, times }: Design): number {
  return frame === "clock" ? 3.5 : Math.max(1, times.length);
}

function usefulShare({ hasEnergy, hasMoney, peril }: Design): number {
  const afterRest = hasEnergy ? 0.75 : 0.95;
  const afterWork = hasMoney ? 0.8 : 1;
  const afterCare = peril === "health" || peril === "hunger" ? 0.9 : 1;
  return afterRest * afterWork * afterCare;
}

/** The share of turns in which a given lesson is on offer. */
function lessonShare(design: Design): number {
  if (hasWorkingWeek(design)) return 0.85;
  if (design.frame !== "card-hand") return 1;
  return Math.min(1, 3 / (design.stats.length + 1));
}

/** The days on which a given person can be met. */
function meetingDays(design: Design): number {
  if (hasWorkingWeek(design)) return (design.days * 2) / 7;
  return design.hasWhereabouts ? (design.days * 3) / 7 : design.days;
}

function statCapOf(design: Design, dice: Dice, mostPoints: number): number {
  if (design.hasLevels) return TOP_LEVEL;
  if (dice.chance(0.25)) return Infinity;
  if (mostPoints < 190) return 100;
  return mostPoints < 700 ? 500 : 999;
}

function daysPerContestOf({ days }: Design): number {
  if (days <= 42) return 7;
  return days <= 120 ? 21 : 60;
}

export function estimatesOf(design: Design, dice: Dice): Estimates {
  const { days } = design;
  const weeks = days / 7;
  const statGain = dice.int(2, days >= 180 ? 3 : 5);
  const loveGain = dice.int(2, 4);
  const turns = days * turnsPerDay(design);
  const usefulTurns = turns * usefulShare(design);

  const trained = usefulTurns * lessonShare(design) * statGain;
  const mostPoints = trained - (design.hasStatDecay ? weeks : 0);
  const statCap = statCapOf(design, dice, mostPoints);
  const statStart = design.hasLevels ? 1 : dice.pick([0, 0, 5, 10]);

  const dates = Math.min(
    usefulTurns,
    meetingDays(design) * (design.hasCooldowns ? 0.55 : 1),
  );
  const mostLove = dates * loveGain - (design.hasLoveDecay ? weeks : 0);
  const loveCap = dice.pick([100, mostLove < 220 ? 100 : 255, Infinity]);

  const wage = dice.pick([20, 30, 40, 50]);
  const daysPerContest = daysPerContestOf(design);
  return {
    statGain,
    loveGain,
    turns,
    usefulTurns,
    mostPoints,
    pointsPerLevel: roundNumber(trained / 70),
    statStart,
    statCap,
    mostLove,
    loveCap,
    wage,
    fee: design.hasMoney ? wage / 10 : 0,
    mostCoins: turns * wage * usefulShare(design),
    debt: roundNumber(turns * wage * 0.12),
    reputationStep: turns > 150 ? 2 : 5,
    daysPerContest,
    contests: Math.floor(days / daysPerContest),
  };
}
