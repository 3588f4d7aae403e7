import type { Draft } from "./draft.ts";
import { GIFTS } from "./words.ts";

/** Where a person can be found on one day of the week. */
export interface Haunt {
  weekday: number;
  place: string;
}

/** Each record is keyed by a person's name. */
export interface People {
  likedGift: Record<string, string>;
  admiredStat: Record<string, string>;
  haunts: Record<string, Haunt[]>;
  /** Where each is found in a game with no whereabouts. */
  home: Record<string, string>;
  /** The gifts that the shop sells. */
  wares: string[];
  topRank: number;
  hasDialogue: boolean;
}

const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];

export function peopleOf({ design, dice, features }: Draft): People {
  const perPerson = <T>(draw: () => T): Record<string, T> =>
    Object.fromEntries(design.cast.map((who) => [who, draw()]));

  const likedGift = perPerson(() => dice.pick(GIFTS));
  return {
    likedGift,
    admiredStat: perPerson(() => dice.pick(design.stats)),
    haunts: perPerson(() =>
      dice
        .some(WEEKDAYS, 3)
        .sort()
        .map((weekday) => ({ weekday, place: dice.pick(design.places) })),
    ),
    home: perPerson(() => dice.pick(design.places)),
    wares: [...new Set([...Object.values(likedGift), dice.pick(GIFTS)])],
    topRank: dice.int(3, 5),
    hasDialogue: features.maybe("date-dialogue", 0.5),
  };
}
