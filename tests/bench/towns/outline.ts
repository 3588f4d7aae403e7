import type { Dice } from "./dice.ts";
import type { Features } from "./features.ts";
import { NAMES, PLACES, SUBJECTS, type Subject } from "./words.ts";

type Frame =
  | "town-map"
  | "clock"
  | "times-of-day"
  | "week-plan"
  | "weekday-weekend"
  | "card-hand";
type Genre = "raiser" | "dating" | "mixed";

/** How time passes, and who and what is in the game. */
export interface Outline {
  frame: Frame;
  genre: Genre;
  days: number;
  hasTown: boolean;
  /** The named parts of a day, each with a turn. Empty unless the frame is `times-of-day`. */
  times: string[];
  subjects: Subject[];
  stats: string[];
  cast: string[];
  places: string[];
}

const YEAR_LENGTHS = [300, 336, 360, 365];
const SHORTER_LENGTHS = [
  14, 21, 28, 30, 30, 42, 56, 60, 84, 90, 100, 120, 180, 240,
];
const CAST_SIZES: Record<Genre, [number, number]> = {
  raiser: [1, 2],
  dating: [3, 8],
  mixed: [2, 5],
};

function statCount(dice: Dice, genre: Genre, days: number): number {
  if (genre === "dating") return dice.int(3, 6);
  return days >= 100 ? dice.int(6, 20) : dice.int(3, 9);
}

function timesOfDay(dice: Dice, frame: Frame): string[] {
  if (frame !== "times-of-day") return [];
  return dice.int(2, 3) === 2
    ? ["morning", "evening"]
    : ["morning", "afternoon", "evening"];
}

export function outlineOf(dice: Dice, features: Features): Outline {
  const lengths = dice.chance(0.2) ? YEAR_LENGTHS : SHORTER_LENGTHS;
  const frame = features.oneOf(
    "town-map",
    "town-map",
    "clock",
    "times-of-day",
    "week-plan",
    "week-plan",
    "weekday-weekend",
    "card-hand",
  );
  let days = dice.pick(lengths);
  if (frame === "week-plan") days = Math.min(364, Math.ceil(days / 7) * 7);
  const genre = features.oneOf("raiser", "dating", "mixed");
  const dividesDays = frame === "clock" || frame === "times-of-day";
  const hasTown =
    frame === "town-map" || (dividesDays && features.maybe("town-map", 0.4));
  const times = timesOfDay(dice, frame);
  const subjects = dice.some(SUBJECTS, statCount(dice, genre, days));
  const stats = subjects.map(({ stat }) => stat);
  const cast = dice.some(NAMES, dice.int(...CAST_SIZES[genre]));
  const places = dice.some(PLACES, Math.min(dice.int(3, 7), stats.length));
  return { frame, genre, days, hasTown, times, subjects, stats, cast, places };
}

/** Whether the player is free to see people only at weekends. */
export const hasWorkingWeek = ({ frame }: Outline): boolean =>
  frame === "week-plan" || frame === "weekday-weekend";
