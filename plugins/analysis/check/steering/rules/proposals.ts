// Makes up new rules, by trying answers at the questions of a playthrough.
import { groupBy, memoise } from "../../../../../src/story/maps.ts";
import { hopefully } from "../../mechanics/odds.ts";
import { holds } from "../../simulation/guards.ts";
import { take, type Path } from "../../simulation/place.ts";
import { readingOf } from "../../simulation/readings.ts";
import type { Course } from "../course.ts";
import type { Lots } from "./lots.ts";
import type { Need } from "./needs.ts";
import type { Asked, Position, RulePlayer } from "./player.ts";
import type { Score } from "./score.ts";
import {
  ALWAYS,
  whileUnmet,
  type Limit,
  type Pick,
  type Rule,
  type Strategy,
} from "./strategy.ts";

export interface Playthrough {
  readonly strategy: Strategy;
  /** It must not be empty. */
  readonly log: readonly Asked[];
  readonly unmet: readonly Need[];
}

type Measure = Omit<Limit, "side" | "value">;

interface Trial {
  readonly picks: readonly Pick[];
  readonly end: Position;
  /** The first of its answers that was not open. */
  readonly closed: Path | undefined;
}

/** How many menus deep a rule goes. */
const MAX_PICKS = 3;
/** What is only planned pays later, so an answer is sometimes judged after so many turns of it. */
const LATER = 10;
const MAX_TRIES = 60;

export class Proposals {
  current!: Playthrough;
  private readonly player: RulePlayer;
  private readonly score: Score;
  private readonly lots: Lots;
  private readonly counts: readonly Measure[];

  private readonly byMenu = memoise(({ log }: Playthrough) => {
    const { places } = this.player.simulator;
    return [...groupBy(log, ({ node }) => places[node]!.menu!.id).values()];
  });

  constructor(course: Course, player: RulePlayer, score: Score, lots: Lots) {
    const { gauge } = course;
    this.player = player;
    this.score = score;
    this.lots = lots;
    this.counts = gauge.counts.map((count) => ({
      read: readingOf(["read", count]),
      step: Math.abs(gauge.paceOf(count)),
    }));
  }

  /** One, or with it those that open its answer. */
  rulesAt(position: Position): Rule[] {
    const need = this.lots.chance(0.6) && this.anyNeed();
    return need ? this.rulesFor(need, position) : [this.anyRule(position)];
  }

  /** A menu that is seldom asked has its chance too, and so have the last turns, where a near miss is made up. */
  anyQuestion(): Asked {
    const { lots, current } = this;
    const { log } = current;
    if (lots.chance(0.25)) return lots.pick(lots.pick(this.byMenu(current))!)!;
    return lots.chance(0.1) ? log.at(-lots.upTo(log.length))! : lots.pick(log)!;
  }

  /** One that holds there. Nothing in a story with no counts. */
  anyLimit({ state }: Position): Limit[] {
    const { lots } = this;
    const need = lots.chance(0.5) && this.anyNeed();
    const { read, step } = need
      ? { read: need.read, step: need.scale.step }
      : (lots.pick(this.counts) ?? {});
    if (!read) return [];
    return [{ read, side: lots.side(), value: read(state), step: step! }];
  }

  /** Gives a random answer, open or not, and another to each menu that it opens. */
  trial(start: Position): Trial {
    const { player, lots } = this;
    const { places, paths } = player.simulator;
    const idle = { rules: [], seed: this.current.strategy.seed };
    let picks: Pick[] = [];
    let closed: Path | undefined;
    let end = start;
    while (picks.length < MAX_PICKS) {
      const { menu } = places[end.node]!;
      const isLater = end.state[paths.time] !== start.state[paths.time];
      if (!menu || picks.some((one) => one.menu === menu.id)) break;
      if (picks.length > 0 && lots.chance(isLater ? 0.5 : 0.1)) break;
      const answer = lots.below(menu.answers.length);
      const path = menu.answers[answer];
      const isOpen = path && holds(path.guard, end.state);
      if (path && !isLater && isOpen === holds(path.guard, start.state))
        picks = picks.map((one) => ({
          ...one,
          later: [...one.later, path.guard],
        }));
      picks.push({ menu: menu.id, answer, later: [] });
      if (!path) break;
      if (!isOpen) closed ??= path;
      const state = end.state.slice();
      take(path, state);
      end = player.play(idle, { node: path.to, state, turn: end.turn + 1 }, 0);
    }
    return { picks, end, closed };
  }

  private anyNeed(): Need | undefined {
    const { lots, current, score } = this;
    const isUnmet = current.unmet.length > 0 && lots.chance(0.6);
    return lots.pick(isUnmet ? current.unmet : score.aims);
  }

  /** Another answer, for whenever what it raises is about as low as there, or what it lowers as high. */
  private anyRule(position: Position): Rule {
    const { lots } = this;
    const { picks, end } = this.trial(position);
    const effects = this.counts.flatMap(({ read, step }): Limit[] => {
      const value = read(position.state);
      const change = read(end.state) - value;
      if (!change) return [];
      const times = (lots.upTo(8) - 1) * (lots.chance(0.7) ? 1 : -1);
      return [
        { read, side: -Math.sign(change), value: value + change * times, step },
      ];
    });
    const limits = effects.filter(() =>
      lots.chance(1.1 / (effects.length + 0.5)),
    );
    if (lots.chance(0.25)) limits.push(...this.anyLimit(position));
    return { picks, limits, ...ALWAYS };
  }

  /** Most often that it is unmet, or nearly so. */
  private limitsFor({ atom, scale }: Need): Limit[] {
    const { lots } = this;
    const margin = lots.chance(0.5) ? 0 : (scale.step * lots.jump(6)) / 2;
    return lots.chance(0.85) ? [whileUnmet(atom, scale, margin)] : [];
  }

  /** A rule for the answer that does most for the need, of some that are tried. If it is closed, more rules may `open` it. */
  rulesFor(need: Need, position: Position, open = true): Rule[] {
    const { player, lots } = this;
    const { list } = this.score;
    const { rules, seed } = this.current.strategy;
    const { answers } = player.simulator.places[position.node]!.menu!;
    const isPatient = lots.chance(0.25);
    const tries = Math.min(answers.length, MAX_TRIES) + 4;
    const { picks, closed } = Array.from(
      { length: tries / 3 + lots.below(tries) },
      () => {
        const trial = this.trial(position);
        const keen = [{ picks: trial.picks, limits: [], ...ALWAYS }, ...rules];
        const { state } = isPatient
          ? player.play(
              { rules: keen, seed },
              trial.end,
              trial.end.turn + LATER,
            )
          : trial.end;
        return { ...trial, gap: need.read(state) };
      },
    ).reduce((a, b) => (b.gap < a.gap ? b : a));

    const rule = { picks, limits: this.limitsFor(need), ...ALWAYS };
    const needs = open && closed && list.needsOf(hopefully(closed.first.guard));
    const lack = needs && lots.pick(list.unmet(needs, position.state));
    if (!lack || lack.scale.isTimed) return [rule];
    const where = lots.chance(0.6) ? position : this.anyQuestion();
    const [helper] = this.rulesFor(lack, where, false) as [Rule];
    return [rule, { ...helper, limits: [...helper.limits, ...rule.limits] }];
  }
}
