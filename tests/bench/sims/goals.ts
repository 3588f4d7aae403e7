// What each ending asks for. A few have a writer's mistake, which nothing in the game's files marks.
import type { Draft } from "./draft.ts";
import { roundNumber } from "./estimates.ts";
import { all } from "./markdown.ts";
import { admiredBy, reached, rivalOf } from "./romance.ts";

export interface Goal {
  name: string;
  condition: string;
  /** How demanding the writer takes it to be. The ladder tries the most demanding first. */
  rank: number;
}

const MISTAKE_ODDS = 0.09;

/** The fraction of the best possible play that an ending asks for. */
const effort = ({ dice }: Draft): number =>
  dice.pick([0.4, 0.5, 0.5, 0.6, 0.6, 0.7, 0.7, 0.8, 0.9]);

function romance(draft: Draft, who: string): Goal {
  const { design, dice } = draft;
  const fraction = effort(draft);
  const love = draft.love(who);
  const rival = draft.love(rivalOf(draft, who));
  const condition = all(
    `${love} >= ${draft.loveMark(fraction)}`,
    dice.chance(0.75) && reached(draft, who, design.chainLength),
    dice.chance(0.5) &&
      `${admiredBy(draft, who)} >= ${draft.statMark(fraction, 2)}`,
    rival !== love && dice.chance(0.3) && `${love} > ${rival}`,
  );
  return { name: `with-${who}`, condition, rank: 3 + fraction };
}

function career(draft: Draft, name: string, main: string): Goal {
  const { design, dice, feats } = draft;
  const others = dice
    .some(
      design.stats.filter((stat) => stat !== main),
      3,
    )
    .map((stat) => draft.stat(stat));
  const stats = [draft.stat(main), ...others.slice(0, dice.pick([0, 1, 1, 2]))];
  const spare = others[stats.length - 1];
  const fraction = effort(draft);
  const mark = draft.statMark(fraction, stats.length);
  const extras = [
    feats.length > 0 && dice.chance(0.3) && dice.pick(feats),
    spare !== undefined &&
      dice.chance(0.15) &&
      `${spare} < ${draft.statMark(0.3)}`,
    design.hasMoney &&
      dice.chance(0.1) &&
      `money >= ${roundNumber(draft.estimates.money * 0.1)}`,
    design.fatigue === "stress" && dice.chance(0.1) && "stress < 50",
  ].filter(Boolean);
  const level = dice.pick([
    ...Array<string>(4).fill(all(...stats.map((stat) => `${stat} >= ${mark}`))),
    `${stats.join(" + ")} >= ${mark * stats.length}`,
    all(
      `${stats[0]} >= ${draft.statMark(fraction, stats.length > 1 ? 1.5 : 1)}`,
      ...stats
        .slice(1)
        .map(
          (stat) =>
            `${stat} >= ${draft.statMark(fraction, 3 * (stats.length - 1))}`,
        ),
    ),
  ]);
  return {
    name,
    condition: all(level, ...extras),
    rank: stats.length + extras.length + fraction,
  };
}

function specials(draft: Draft): (() => Goal)[] {
  const { stats: names, cast, hasMoney } = draft.design;
  const stats = names.map((name) => draft.stat(name));
  const fraction = effort(draft);
  const mark = draft.statMark(fraction, stats.length);
  const kinds = [
    () => ({
      name: "paragon",
      rank: 9,
      condition: all(...stats.map((stat) => `${stat} >= ${mark}`)),
    }),
    () => ({
      name: "graduate",
      rank: 0.5,
      condition: `${draft.formula("total", stats.join(" + "))} >= ${mark * stats.length}`,
    }),
    () => ({
      name: "specialist",
      rank: 0.8,
      condition: `${draft.formula("best", `max(${stats.join(", ")})`)} >= ${draft.statMark(0.3)}`,
    }),
    hasMoney &&
      (() => ({
        name: "fortune",
        rank: 2,
        condition: `money >= ${roundNumber(draft.estimates.money * fraction)}`,
      })),
    cast.length > 1 &&
      (() => ({
        name: "friends",
        rank: 2.5,
        condition: all(
          ...cast.map(
            (who) =>
              `${draft.love(who)} >= ${draft.loveMark(fraction * 0.6, cast.length)}`,
          ),
        ),
      })),
  ];
  return kinds.filter((kind) => kind !== false);
}

function mistaken(draft: Draft, goal: Goal, goals: Goal[]): Goal {
  const { design, dice, estimates } = draft;
  const stat = draft.stat(dice.pick(design.stats));
  const also = (condition: string): Goal => ({
    ...goal,
    condition: all(goal.condition, condition),
  });
  const kind = dice.pick([
    "too high",
    "unset flag",
    "hidden",
    "clamped",
  ] as const);
  if (kind === "unset flag")
    return also(draft.has(`promise${goals.indexOf(goal)}`));
  if (kind === "hidden") {
    // A better form of another ending, added under it.
    const { condition, rank } = dice.pick(
      goals.filter((other) => other !== goal),
    );
    return {
      name: goal.name,
      condition: all(condition, `${stat} >= ${draft.statMark(0.3, 2)}`),
      rank: rank - 0.01,
    };
  }
  if (kind === "clamped" && estimates.statCap)
    return also(`${stat} >= ${roundNumber(estimates.statCap * 1.2)}`);
  // Thresholds left from a draft in which the game was longer.
  const longer = dice.pick([1.5, 2, 2.5]);
  const condition = goal.condition.replace(
    />= (\d{2,})/g,
    (_, mark: string) => `>= ${roundNumber(Number(mark) * longer)}`,
  );
  return { ...goal, condition };
}

export function goalsOf(draft: Draft, count: number): Goal[] {
  const { design, dice } = draft;
  const goals = [
    ...design.cast.map((who) => romance(draft, who)),
    ...dice.some(specials(draft), dice.int(0, 3)).map((goal) => goal()),
  ].slice(0, count);
  for (let at = 0; goals.length < count; at++) {
    const main = design.stats[at % design.stats.length]!;
    goals.push(career(draft, `${main}-career-${at + 1}`, main));
  }
  return goals
    .map((goal) =>
      dice.chance(MISTAKE_ODDS) ? mistaken(draft, goal, goals) : goal,
    )
    .sort((a, b) => b.rank - a.rank);
}
