// The writer's rough arithmetic. It leaves out events, side effects and luck, as writers do.
import type { Design } from "./design.ts";
import type { Dice } from "./dice.ts";

export interface Estimates {
  /** What one stat gains if it gets every lesson. */
  points: number;
  /** What one character's affection gains from every date. */
  love: number;
  /** What working in every turn would earn. */
  money: number;
  statCap: number | undefined;
  loveCap: number | undefined;
}

const CAPS = [10, 20, 30, 50, 100, 200, 255, 300, 500, 999];

export function roundNumber(value: number): number {
  const step =
    value < 15
      ? 1
      : value < 60
        ? 5
        : value < 300
          ? 10
          : value < 2000
            ? 50
            : 500;
  return Math.max(1, Math.round(value / step) * step);
}

export function estimatesOf(design: Design, { pick }: Dice): Estimates {
  const { rounds, slots, repeats, hasWeekends, unit } = design;
  const workdays = hasWeekends && unit === "day" ? (rounds * 5) / 7 : rounds;
  const weekends = unit === "day" ? rounds - workdays : rounds;
  const turns = workdays * slots * (design.fatigue === "none" ? 1 : 0.75);
  const lessons =
    turns * (design.hasFees ? 0.7 : 1) * (design.hasRent ? 0.85 : 1);
  const points =
    lessons *
    repeats *
    design.gain *
    (design.growth === "diminishing" ? 0.75 : 1);
  const love = (hasWeekends ? weekends : turns / 2) * design.loveGain;
  const capNear = (value: number): number | undefined =>
    design.isCapped ? (CAPS.find((cap) => cap >= value) ?? 999) : undefined;
  return {
    points,
    love,
    money: turns * repeats * design.wage,
    statCap: capNear(design.start + points * pick([0.25, 0.4, 0.6, 0.8])),
    loveCap: capNear(Math.min(100, love * 0.7)),
  };
}
