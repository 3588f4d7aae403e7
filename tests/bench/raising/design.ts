// The rules of a random stat-raiser or dating sim, before they are written as Markdown.
import { seeded } from "../../support/seeded.ts";

export interface Stat {
  name: string;
  /** As an expression: a variable, or a key of the map `love`. */
  code: string;
  start: number;
  min?: number;
  max?: number;
  decimal?: boolean;
}

/** From `low` to `high` by luck. */
export interface Gain {
  stat: Stat;
  low: number;
  high: number;
  /** Only when this stat has at least this value. */
  given?: [Stat, number];
}

export interface Action {
  text: string;
  gains: Gain[];
  /** Negative for pay. An action cannot be taken without the money. */
  cost: number;
  stress: number;
  weekdays?: number[];
  needs?: [Stat, number];
}

export interface GameEvent {
  name: string;
  once: boolean;
  from: number;
  needs?: [Stat, number];
  weight: number;
  priority: number;
  /** A choice when there are two. The first sets the event's flag. */
  outcomes: Action[];
}

const SKILLS =
  "might wit art charm faith fame grace lore music craft nerve poise magic trade cooking riding healing fencing dance speech".split(
    " ",
  );
const PEOPLE = "mio ren aya kai sora yui".split(" ");

export type Design = ReturnType<typeof designGame>;

export function designGame(seed: number, longest = 365) {
  const { int, chance, pick } = seeded(seed);
  const dating = chance(0.5);
  const days = Math.min(pick([30, 60, 90, 120, 180, 365, 365])!, longest);
  const slots = int(1, 3);
  const weekly = chance(0.7);
  const lucky = chance(0.5);
  const [floored, capped, decimal] = [chance(0.5), chance(0.3), chance(0.2)];
  const max = capped ? pick([100, 255, 500, 999]) : undefined;

  const people = PEOPLE.slice(0, dating ? int(3, 6) : 0).map((name): Stat => ({
    name,
    code: `love["${name}"]`,
    start: 0,
  }));
  const skills = SKILLS.slice(0, int(4, 20 - people.length)).map(
    (name): Stat => ({
      name,
      code: name,
      start: pick([0, 0, 5, 10])!,
      min: floored ? 0 : undefined,
      max,
      decimal: decimal && chance(0.5),
    }),
  );
  const stats = [...skills, ...people];
  const other = (stat: Stat, among = stats) =>
    pick(among.filter((one) => one !== stat))!;
  const gain = (stat: Stat, amount: number, spread = 0): Gain => {
    const low = stat.decimal ? amount + pick([0.25, 0.5, 0.1])! : amount;
    return { stat, low, high: stat.decimal ? low : low + spread };
  };
  /** A value that some steady work would bring within the first third of the game. */
  const level = (stat: Stat): [Stat, number] => [
    stat,
    Math.min(
      stat.start + int(6, Math.max((days * slots) >> 1, 8)),
      (stat.max ?? Infinity) >> 1 || 9999,
    ),
  ];
  const weekdays = (odds: number) =>
    weekly && chance(odds)
      ? pick([[0], [0, 6], [1, 2, 3, 4, 5], [1, 3, 5], [2, 4]])
      : undefined;

  const actions = stats.flatMap((stat): Action[] => {
    const loved = people.includes(stat);
    const amount = int(2, 4);
    const gains = [gain(stat, amount, lucky && chance(0.3) ? int(1, 2) : 0)];
    if (chance(0.3)) gains.push(gain(other(stat), 1));
    if (chance(0.25))
      gains.push(gain(other(stat, loved ? people : skills), -1));
    if (chance(0.2))
      gains.push({ ...gain(stat, 1), given: level(other(stat, skills)) });
    const usual: Action = {
      text: `${loved ? "Meet" : "Study"} ${stat.name}`,
      gains,
      cost: chance(0.6) ? int(1, 6) : 0,
      stress: loved ? -int(0, 2) : int(1, 4),
      weekdays: weekdays(0.2),
    };
    const special: Action = {
      text: `${loved ? "Date" : "Master"} ${stat.name}`,
      gains: [gain(stat, amount + int(1, 3))],
      cost: int(5, 15),
      stress: int(1, 5),
      weekdays: weekdays(0.6),
      needs: chance(0.6) ? level(stat) : undefined,
    };
    return chance(loved ? 0.7 : 0.25) ? [usual, special] : [usual];
  });
  const pay = int(8, 25);
  actions.push({ text: "Work", gains: [], cost: -pay, stress: int(2, 5) });
  if (chance(0.4))
    actions.push({
      text: "Skilled work",
      gains: [],
      cost: -pay - int(4, 12),
      stress: 3,
      needs: level(pick(skills)!),
      weekdays: weekdays(0.4),
    });
  actions.push({ text: "Rest", gains: [], cost: 0, stress: -int(10, 30) });

  const events = Array.from({ length: int(8, 40) }, (_, index): GameEvent => {
    const once = index > 2 && chance(0.85);
    const outcome = (text: string): Action => ({
      text,
      gains: chance(0.8)
        ? [gain(pick(stats)!, once ? int(-3, 8) : pick([-1, 1, 1])!)]
        : [],
      cost: once && chance(0.2) ? -int(5, 40) : 0,
      stress: chance(0.3) ? int(-5, 5) : 0,
    });
    return {
      name: `event${index}`,
      once,
      from: chance(0.5) ? int(1, days - 5) : 0,
      needs: once && chance(0.4) ? level(pick(stats)!) : undefined,
      weight: pick([1, 1, 2, 5])!,
      priority: once && chance(0.3) ? 1 : 0,
      outcomes: (chance(0.3) ? ["Agree", "Refuse"] : ["Watch"]).map((verb) =>
        outcome(`${verb} ${index}`),
      ),
    };
  });

  return {
    seed,
    dating,
    days,
    slots,
    skills,
    people,
    stats,
    actions,
    events,
    money: int(0, 100),
    loop: pick(["jump", "while", "call"] as const)!,
    /** Whether the day of the week is a variable, or `day % 7`. */
    weekdayVariable: chance(0.5),
    nested: chance(0.4),
    /** An option that shows the stats, and takes no time. */
    diary: chance(0.4),
    /** Presents, bought in a shop without using up the turn. */
    gift:
      dating && chance(0.4)
        ? { cost: int(20, 60), gain: int(2, 4) }
        : undefined,
    /** What stress does: nothing, bar work, make the player ill, or end the game. */
    strain: pick(["none", "bars", "ill", "ill", "ends"] as const)!,
    /** Paid, or charged if negative, each Sunday. */
    allowance: weekly ? pick([0, 10, 25, -5, -10])! : 0,
    /** Lose a point each Sunday. */
    fading: weekly && chance(0.4) ? stats.filter(() => chance(0.4)) : [],
    /** When an event is drawn. */
    drawn: pick(["daily", "sometimes", "weekly"] as const)!,
  };
}
