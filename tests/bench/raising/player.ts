// What a design allows, found without the checker: from below by a sensible player, and from above by arithmetic.
import {
  storyOf,
  type Project,
} from "../../../plugins/compiler/project/project.ts";
import { begin, type State } from "../../../src/story/state.ts";
import { ADVANCE, step } from "../../../src/story/step.ts";
import type { Input } from "../../../src/story/story.ts";
import { plainText } from "../../../src/story/text.ts";
import type { Action, Design, Stat } from "./design.ts";

export const MONEY: Stat = { name: "money", code: "money", start: 0 };

export interface Style {
  wanted: Stat[];
  /** What a coin is worth, in turns. */
  thrift: number;
  /** Whether to end the game rested. */
  calm: boolean;
  seed: number;
}

export function valueOf({ vars }: State, { name, code }: Stat) {
  return (
    code === name ? vars[name] : (vars.love as Record<string, number>)[name]
  ) as number;
}

/** What the best action gives to a stat. */
export function rateOf({ actions }: Design, stat: Stat) {
  return Math.max(
    ...actions.map((action) => yieldOf(action, stat, ({ high }) => high)),
  );
}

function yieldOf(
  action: Action,
  stat: Stat,
  amount: (gain: Action["gains"][number]) => number,
) {
  if (stat === MONEY) return -action.cost;
  return action.gains.reduce(
    (sum, gain) => sum + (gain.stat === stat ? amount(gain) : 0),
    0,
  );
}

/** Knows the rules but not the luck. Works on whichever wanted stat is behind, earns when short, and rests when tired. */
export function play(
  design: Design,
  project: Project,
  { wanted, thrift, calm, seed }: Style,
) {
  const story = storyOf(project);
  const actions = new Map(
    [
      ...design.actions,
      ...design.events.flatMap(({ outcomes }) => outcomes),
    ].map((one) => [one.text, one]),
  );
  const rates = wanted.map((stat) => rateOf(design, stat));

  function pick(state: State, texts: string[]) {
    const { day, money, stress } = state.vars as Record<
      "day" | "money" | "stress",
      number
    >;
    const has = (need?: [Stat, number]) =>
      !need || valueOf(state, need[0]) >= need[1];
    const turns = wanted.map((stat, at) =>
      valueOf(state, stat) >= (stat.max ?? Infinity)
        ? 1e6
        : valueOf(state, stat) / rates[at]!,
    );
    const least = Math.min(...turns);
    const worth = (action: Action) =>
      wanted.reduce(
        (sum, stat, at) =>
          sum +
          (Math.exp((least - turns[at]!) / 2) / rates[at]!) *
            yieldOf(action, stat, ({ low, high, given }) =>
              has(given) ? (low + high) / 2 : 0,
            ),
        0,
      ) -
      thrift * Math.max(action.cost, 0) +
      (action.text.startsWith("Agree") ? 0.01 : 0);
    const best = (among: Action[], score: (action: Action) => number) =>
      among.reduce((a, b) => (score(b) > score(a) ? b : a));
    if (/^(Agree|Refuse)/.test(texts[0]!))
      return best(
        texts.map((text) => actions.get(text)!),
        worth,
      ).text;

    const today = design.actions.filter(
      ({ weekdays, needs }) =>
        has(needs) && (weekdays?.includes(day % 7) ?? true),
    );
    const spare =
      design.gift && money >= design.gift.cost + 30 && !wanted.includes(MONEY);
    const present =
      spare &&
      wanted.find(
        (stat, at) => design.people.includes(stat) && turns[at] === least,
      );
    if (texts.includes("Leave the shop"))
      return present ? `Present for ${present.name}` : "Leave the shop";
    if (present && texts.includes("Shop")) return "Shop";

    let choice = best(today, worth);
    if (worth(choice) <= 0 || choice.cost > Math.max(money, 0))
      choice = best(today, ({ cost }) => -cost);
    const turnsLeft = (design.days - day) * design.slots;
    const tired = design.strain !== "none" && stress >= 70;
    if (tired || (calm && stress > 10 + 8 * Math.max(turnsLeft - 1, 0)))
      choice = actions.get("Rest")!;
    const menu = /^(Meet|Date)/.test(choice.text) ? "Friends" : "Lessons";
    return [choice.text, menu, "Dawdle"].find((text) => texts.includes(text))!;
  }

  let state = begin(project.game, { seed });
  while (state.rest.type !== "ending") {
    let input: Input = ADVANCE;
    if (state.rest.type === "choice") {
      const open = state.rest.options.filter(({ enabled }) => enabled);
      const texts = open.map(({ text }) => plainText(text));
      input = {
        type: "choose",
        id: open[texts.indexOf(pick(state, texts))]!.id,
      };
    }
    const result = step(story, state, input);
    if (result.type !== "rest") throw new Error(JSON.stringify(result));
    state = result.state;
  }
  return state;
}

/**
 * No playthrough ends with a greater weighted sum of the stats. It grants the best luck, every bonus from the first
 * day, and no loss, rent or stress; only time, the days of the week and the price of things count.
 */
export function ceiling(design: Design, weights: Map<Stat, number>) {
  const { days, slots, events, gift } = design;
  const worth = (action: Action, coin: number) =>
    [...weights].reduce(
      (sum, [stat, weight]) =>
        sum + weight * yieldOf(action, stat, ({ high }) => Math.max(high, 0)),
      -coin * action.cost,
    );
  const sundays = Math.floor(days / 7);
  const draws = design.drawn === "weekly" ? sundays + 1 : days;

  // Money never goes below zero by spending, so what is spent may be charged for at any price.
  const atPrice = (coin: number) => {
    const purse = coin + (weights.get(MONEY) ?? 0);
    if (
      gift &&
      design.people.some(
        (one) => (weights.get(one) ?? 0) * gift.gain > purse * gift.cost,
      )
    )
      return Infinity;
    let sum = purse * (design.money + sundays * Math.max(design.allowance, 0));
    for (const [stat, weight] of weights) sum += weight * stat.start;
    for (let day = 1; day <= days; day++) {
      const today = design.actions.filter(
        ({ weekdays }) => weekdays?.includes(day % 7) ?? true,
      );
      sum += slots * Math.max(...today.map((action) => worth(action, coin)));
    }
    const gains = events.flatMap(({ once, outcomes }) =>
      Array<number>(once ? 1 : draws).fill(
        Math.max(0, ...outcomes.map((one) => worth(one, coin))),
      ),
    );
    return gains
      .sort((a, b) => b - a)
      .slice(0, draws)
      .reduce((a, b) => a + b, sum);
  };
  const unit = Math.max(...weights.values());
  return Math.min(
    ...Array.from({ length: 60 }, (_, at) =>
      atPrice(at === 0 ? 0 : unit * 0.005 * 1.12 ** at),
    ),
  );
}
