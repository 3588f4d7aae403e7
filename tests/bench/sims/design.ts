// What a writer settles before the first scene: sizes, mechanics and habits of notation.
import type { Dice } from "./dice.ts";

const words = (text: string): string[] => text.split(" ");
const STATS = words(
  "wit charm grace nerve faith fencing magic music painting cooking riding history law healing trade poetry dance archery sailing manners",
);
const PEOPLE = words("hana idris noor teo wren sable yuki bram");
const ITEMS = words("gown sword atlas lute locket saddle");

export type Design = ReturnType<typeof designOf>;

export function designOf({ int, chance, pick, some }: Dice) {
  const genre = pick(["raiser", "raiser", "dating", "dating", "both"] as const);
  const unit = chance(0.3) ? "week" : "day";
  const rounds =
    unit === "week"
      ? pick([12, 20, 26, 40, 52])
      : pick([14, 21, 30, 30, 45, 60, 90, 100, 120, 180, 365, 365]);
  const isShort = unit === "day" && rounds <= 30;
  const stats = some(
    STATS,
    genre === "dating" || isShort ? int(3, 6) : pick([5, 6, 8, 10, 12, 16, 20]),
  );
  const cast = some(
    PEOPLE,
    genre === "raiser" ? pick([0, 0, 1, 2]) : int(2, isShort ? 4 : 8),
  );
  const hasMoney = chance(0.7);
  const hasShop = hasMoney && chance(0.6);
  return {
    unit,
    rounds,
    days: unit === "week" ? rounds * 7 : rounds,
    slots: pick([1, 1, 2, 2, 3]),
    /** How many days one choice of a lesson or a job runs for. */
    repeats: unit === "week" && chance(0.4) ? 3 : 1,
    hasWeekends: chance(0.45),
    stats,
    cast,
    endings: Math.min(
      30,
      int(3, 6) +
        cast.length +
        int(Math.ceil(stats.length / 3), Math.ceil(stats.length * 1.4)),
    ),
    events: int(6, 12) + int(0, Math.min(50, Math.ceil(rounds / 3))),
    exams: chance(0.65) ? int(1, isShort ? 2 : 4) : 0,
    start: pick([0, 0, 5, 10]),
    gain: pick([2, 2, 3, 4, 5]),
    growth: pick([
      "fixed",
      "fixed",
      "fixed",
      "random",
      "dice",
      "diminishing",
      "mood",
    ] as const),
    loveGain: pick([1, 2, 3, 5]),
    isCapped: chance(0.7),
    hasSideEffects: chance(0.5),
    hasDecay: !isShort && chance(0.3),
    fatigue: pick(["none", "stress", "stress", "energy"] as const),
    hasMoney,
    wage: pick([20, 30, 50, 100]),
    hasFees: hasMoney && chance(0.6),
    hasRent: hasMoney && chance(0.35),
    items: hasShop ? some(ITEMS, int(2, 6)) : [],
    hasGifts: hasShop && cast.length > 0 && chance(0.7),
    jealousy:
      cast.length > 1
        ? pick(["none", "none", "rival", "neglect"] as const)
        : "none",
    chainLength: int(2, isShort ? 3 : 5),
    hasEarlyEndings: chance(0.5),
    style: {
      loop: pick(["jump", "while"] as const),
      slots: pick(["listed", "while", "for"] as const),
      activities: pick(["inline", "called", "by value"] as const),
      stats: pick(["variables", "variables", "map"] as const),
      love: pick(["variables", "character", "map"] as const),
      flags: pick(["variables", "variables", "set"] as const),
      chains: pick(["flags", "counter"] as const),
      clamp: pick([
        "declared",
        "declared",
        "declared",
        "assigned",
        "nightly",
      ] as const),
      ladder: pick(["lines", "else if", "links"] as const),
      hasFunctions: chance(0.5),
    },
  };
}
