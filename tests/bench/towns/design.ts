import type { Dice } from "./dice.ts";
import type { Features } from "./features.ts";
import { hasWorkingWeek, outlineOf, type Outline } from "./outline.ts";

/** How the writer spells and shares things. */
interface Style {
  statForm: "stat-vars" | "stat-map" | "xp-levels";
  loveForm: "love-map" | "love-character-vars" | "love-vars";
  hasLevels: boolean;
  /** True of levels too. */
  hasStatMap: boolean;
  hasLoveMap: boolean;
  hasSharedTraining: boolean;
  hasSharedDate: boolean;
  hasDecimals: boolean;
}

export interface Design extends Outline, Style {
  hasRandomGains: boolean;
  hasSeasons: boolean;
  /** Each person is about on only three days of the week. */
  hasWhereabouts: boolean;
  hasGifts: boolean;
  /** The bag is a list, which can hold a gift twice, rather than a set. */
  hasBagList: boolean;
  hasCooldowns: boolean;
  clubs: string[];
  hasRouteLock: boolean;
  hasRanks: boolean;
  hasConfession: boolean;
  /** Only the person with the most love can give an ending. */
  hasBestLoved: boolean;
  hasJealousy: boolean;
  hasStatDecay: boolean;
  hasLoveDecay: boolean;
  hasEnergy: boolean;
  /** What can end the game early. */
  peril: "health" | "hunger" | "debt" | false;
  hasMoney: boolean;
  hasReputation: boolean;
  hasTiers: boolean;
  hasContest: boolean;
  calendar: "day" | "week" | "month" | false;
  judging: "by-highest-stat" | "by-score" | "by-thresholds";
  hasWhileLoop: boolean;
  /** The map sets a variable, and one link goes to the place that it names. */
  hasPlaceLink: boolean;
  hasEquipment: boolean;
  weekdayForm: "function" | "inline" | "variable";
}

function styleOf(features: Features): Style {
  const statForm = features.oneOf(
    "stat-vars",
    "stat-vars",
    "stat-map",
    "stat-map",
    "xp-levels",
  );
  const loveForm = features.oneOf(
    "love-map",
    "love-map",
    "love-character-vars",
    "love-vars",
  );
  const hasLevels = statForm === "xp-levels";
  const hasStatMap = statForm !== "stat-vars";
  const hasLoveMap = loveForm === "love-map";
  return {
    statForm,
    loveForm,
    hasLevels,
    hasStatMap,
    hasLoveMap,
    hasSharedTraining: hasLevels
      ? features.include("train-call")
      : hasStatMap && features.maybe("train-call", 0.7),
    hasSharedDate: hasLoveMap && features.maybe("date-call", 0.75),
    hasDecimals: !hasLevels && features.maybe("decimals", 0.22),
  };
}

function calendarUnit(features: Features, days: number): Design["calendar"] {
  let unit: Design["calendar"] = "month";
  if (days <= 42) unit = "day";
  else if (days < 84) unit = "week";
  // A choice of one still takes a draw, which every later draw depends on.
  features.oneOf(`${unit}-scenes`);
  return unit;
}

/** Whether the game notes the day on which each person was last seen. */
export const notesMeetings = ({ frame, hasCooldowns }: Design): boolean =>
  hasCooldowns || frame === "clock" || frame === "times-of-day";

export function designOf(dice: Dice, features: Features): Design {
  const outline = outlineOf(dice, features);
  const style = styleOf(features);
  const { days, cast } = outline;
  const isRomantic = outline.genre !== "raiser";

  const hasRandomGains = features.maybe("dice-gains", 0.3);
  const hasSeasons = days >= 56 && features.maybe("seasons", 0.45);
  const hasWhereabouts =
    !hasWorkingWeek(outline) && features.maybe("whereabouts", 0.55);
  const hasGifts = features.maybe("gifts", isRomantic ? 0.45 : 0.1);
  const hasBagList = hasGifts && features.maybe("bag-list", 0.4);
  const hasCooldowns = features.maybe("cooldowns", 0.25);
  const clubs = features.maybe("clubs", 0.3)
    ? dice.some(outline.stats, dice.int(2, 3))
    : [];
  const hasRouteLock = isRomantic && features.maybe("route-lock", 0.3);
  const hasRanks = isRomantic && features.maybe("rank-events", 0.4);
  const isOpenRomance = isRomantic && !hasRouteLock;
  const hasConfession = isOpenRomance && features.maybe("confession-menu", 0.5);
  const hasBestLoved =
    isOpenRomance && !hasConfession && features.maybe("best-loved", 0.55);
  const hasJealousy = cast.length > 2 && features.maybe("jealousy", 0.2);
  const hasStatDecay = !style.hasLevels && features.maybe("stat-decay", 0.22);
  const hasLoveDecay = features.maybe("love-decay", 0.2);
  const hasEnergy = features.maybe("energy", 0.45);
  const peril = dice.chance(0.5) && features.oneOf("health", "hunger", "debt");
  const needsMoney = hasGifts || peril === "debt" || peril === "hunger";
  const hasMoney = features.maybe("money", needsMoney ? 1 : 0.35);

  return {
    ...outline,
    ...style,
    hasRandomGains,
    hasSeasons,
    hasWhereabouts,
    hasGifts,
    hasBagList,
    hasCooldowns,
    clubs,
    hasRouteLock,
    hasRanks,
    hasConfession,
    hasBestLoved,
    hasJealousy,
    hasStatDecay,
    hasLoveDecay,
    hasEnergy,
    peril,
    hasMoney,
    hasReputation: features.maybe("reputation-axis", 0.35),
    hasTiers: !style.hasLevels && features.maybe("tier-function", 0.35),
    hasContest: features.maybe("contest-returns-value", 0.35),
    calendar: dice.chance(0.45) && calendarUnit(features, days),
    judging: features.oneOf(
      "by-highest-stat",
      "by-score",
      "by-thresholds",
      "by-thresholds",
    ),
    hasWhileLoop:
      outline.frame === "week-plan" ||
      features.oneOf("while-loop", "link-loop") === "while-loop",
    hasPlaceLink: outline.hasTown && features.maybe("place-link", 0.4),
    hasEquipment: hasMoney && features.maybe("equipment", 0.25),
    weekdayForm: dice.pick(["function", "inline", "variable"] as const),
  };
}
