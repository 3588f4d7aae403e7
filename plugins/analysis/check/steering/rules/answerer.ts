import { holds } from "../../simulation/guards.ts";
import type { Menu } from "../../simulation/place.ts";
import type { Numbers } from "../../simulation/readings.ts";
import type { Pick, Rule } from "./strategy.ts";

interface Ruling {
  readonly rule: Rule;
  readonly pick: Pick;
}

/** Gives the answers of one playthrough under some rules. */
export class Answerer {
  /** The rule that gave the last answer. */
  rule: Rule | undefined;
  /** The work of an answer. */
  readonly cost: number;
  private readonly byMenu: (Ruling[] | undefined)[] = [];
  private readonly lost: Uint8Array;
  private readonly script: readonly number[];
  /** By menu: the last time at which no rule applied there, and how often that was so then. */
  private unruled: ({ time: number; count: number } | undefined)[] = [];
  /** The rules that have led round in a circle, with the time at which they last did. */
  private futile: Map<Rule, number> | undefined;

  /** `lost` has a 1 for each node that an answer should not lead to. */
  constructor(
    rules: readonly Rule[],
    lost: Uint8Array,
    script: readonly number[] = [],
  ) {
    this.lost = lost;
    this.script = script;
    this.cost = rules.length / 2;
    for (const rule of rules)
      for (const pick of rule.picks)
        (this.byMenu[pick.menu] ??= []).push({ rule, pick });
  }

  /** -1 if none is open. */
  answerAt(menu: Menu, state: Numbers, time: number, turn: number): number {
    if (turn < this.script.length) return this.script[turn]!;
    const ruling = this.rulingAt(menu, state, time);
    const answer = ruling?.pick.answer ?? this.usualAt(menu, state, time);
    this.rule = ruling?.rule;
    return answer;
  }

  rulingAt(menu: Menu, state: Numbers, time: number): Ruling | undefined {
    const rulings = this.byMenu[menu.id];
    for (let at = 0; rulings && at < rulings.length; at++) {
      const { rule, pick } = rulings[at]!;
      if (time < rule.from || time > rule.until) continue;
      const isOpen =
        applies(rule, pick, state) && this.isOpen(menu, pick, state);
      if (isOpen && this.futile?.get(rule) !== time) return rulings[at];
    }
    return undefined;
  }

  /** Whether it is on offer, and leaves the target within reach. */
  protected isOpen({ answers }: Menu, pick: Pick, state: Numbers): boolean {
    const path = answers[pick.answer];
    return !!path && !this.lost[path.to] && holds(path.guard, state);
  }

  /** Before another playthrough of the same time. */
  protected forget(): void {
    this.unruled = [];
    this.rule = this.futile = undefined;
  }

  /** The last option is most often the one that rests, or leaves. If it only came back here, the one before it is tried, and so on round. A rule that keeps coming here for a closed option is then set aside for the day. */
  private usualAt({ id, answers }: Menu, state: Numbers, time: number): number {
    const unruled = (this.unruled[id] ??= { time, count: 0 });
    let skips = unruled.time === time ? unruled.count : 0;
    unruled.time = time;
    unruled.count = skips + 1;
    let open = -1;
    for (let answer = answers.length - 1; answer >= 0; answer--) {
      const path = answers[answer];
      if (!path || !holds(path.guard, state)) continue;
      if (!this.lost[path.to] && skips-- === 0) return answer;
      if (open < 0) open = answer;
    }
    unruled.count = 1;
    if (this.rule?.picks.some(({ menu }) => menu === id))
      (this.futile ??= new Map()).set(this.rule, time);
    return open;
  }
}

function applies({ limits }: Rule, { later }: Pick, state: Numbers): boolean {
  for (let at = 0; at < limits.length; at++) {
    const { read, side, value } = limits[at]!;
    if (side * read(state) < side * value) return false;
  }
  for (let at = 0; at < later.length; at++)
    if (!holds(later[at]!, state)) return false;
  return true;
}
