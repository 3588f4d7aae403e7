// Answers to try once in place of what the rules say. Those that have led somewhere are tried more often.
import { append } from "../../../../../src/story/maps.ts";
import type { Menu } from "../../simulation/place.ts";
import type { Numbers } from "../../simulation/readings.ts";
import { Answerer } from "../rules/answerer.ts";
import type { Pick } from "../rules/strategy.ts";

export interface Whim {
  readonly picks: readonly Pick[];
  /** How often it was tried, and how often what came of it was kept. */
  tries: number;
  kept: number;
}

/** One that is never kept still has this much of a chance. */
const LEAST_WEIGHT = 0.003;

export class Whims {
  private readonly byMenu = new Map<number, Whim[]>();
  private readonly names = new Set<string>();
  private readonly random: () => number;

  constructor(random: () => number) {
    this.random = random;
  }

  /** `hope` is a guess at how often it will be kept. */
  add(picks: readonly Pick[], hope: number): void {
    const name = picks.map(({ menu, answer }) => [menu, answer]).join();
    if (picks.length === 0 || this.names.has(name)) return;
    this.names.add(name);
    append(this.byMenu, picks[0]!.menu, { picks, tries: 2, kept: 2 * hope });
  }

  at({ id }: Menu): readonly Whim[] {
    return this.byMenu.get(id) ?? [];
  }

  /** So many different ones, drawn by weight. */
  some(all: readonly Whim[], count: number): readonly Whim[] {
    if (all.length <= count) return all;
    return all
      .map((whim) => {
        const weight = whim.kept / whim.tries + LEAST_WEIGHT;
        return { whim, lot: Math.log(this.random()) / weight };
      })
      .sort((a, b) => b.lot - a.lot)
      .slice(0, count)
      .map(({ whim }) => whim);
  }
}

/** Follows its rules, but for some picks that it takes once. */
export class Improviser extends Answerer {
  /** Its answers since `begin`, and how many of the picks were among them. */
  given: number[] = [];
  taken = 0;
  private picks: readonly Pick[] = [];
  private waits = 0;

  /** It lets so many chances of the first pick go by. */
  begin(picks: readonly Pick[], waits: number): void {
    this.given = [];
    this.taken = 0;
    this.picks = picks;
    this.waits = waits;
    this.forget();
  }

  override answerAt(
    menu: Menu,
    state: Numbers,
    time: number,
    turn: number,
  ): number {
    const pick = this.picks[this.taken];
    const isTaken =
      pick?.menu === menu.id &&
      this.waits-- <= 0 &&
      this.isOpen(menu, pick, state);
    const answer = isTaken
      ? pick.answer
      : super.answerAt(menu, state, time, turn);
    if (isTaken) this.taken++;
    if (answer >= 0) this.given.push(answer);
    return answer;
  }
}
