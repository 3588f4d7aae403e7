// A way to play that needs no thought: a list of rules, such as "nap when fatigue is 8 or more".
import { holds, type Guard } from "../../simulation/guards.ts";
import type { Menu } from "../../simulation/place.ts";
import type { Scale } from "../../mechanics/scale.ts";
import { DECIMAL_STEP, type Gap } from "../../proof/formula.ts";
import {
  readingOf,
  type Numbers,
  type Reading,
} from "../../simulation/readings.ts";

export interface Strategy {
  /** The first that applies gives the answer. */
  readonly rules: readonly Rule[];
  readonly seed: number;
  /** The answers to the first questions, whatever the rules say. */
  readonly script?: readonly number[];
}

export interface Rule {
  /** There are several for an option of a menu within a menu. */
  readonly picks: readonly Pick[];
  readonly limits: readonly Limit[];
  /** The first and the last time at which it applies. */
  readonly from: number;
  readonly until: number;
}

export interface Pick {
  readonly menu: number;
  readonly answer: number;
  /** What the picks after it ask for, so that no menu is opened in vain. */
  readonly later: readonly Guard[];
}

/** That the reading is at least (side 1) or at most (side -1) the value. */
export interface Limit {
  readonly read: Reading;
  readonly side: number;
  readonly value: number;
  /** About how much a turn can change it. */
  readonly step: number;
}

export const ALWAYS = { from: 0, until: Infinity };

/** That the gap is open, or less than the `margin` past closed. */
export function whileUnmet(
  { gap }: Gap,
  { step }: Scale,
  margin: number,
): Limit {
  return { read: readingOf(gap), side: 1, value: DECIMAL_STEP - margin, step };
}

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
  protected readonly lost: Uint8Array;
  private readonly script: readonly number[];
  /** By menu: the last time at which no rule applied there, and how often that was so then. */
  protected unruled: ({ time: number; count: number } | undefined)[] = [];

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
    this.rule = ruling?.rule;
    return ruling ? ruling.pick.answer : this.usualAt(menu, state, time);
  }

  rulingAt(menu: Menu, state: Numbers, time: number): Ruling | undefined {
    const rulings = this.byMenu[menu.id];
    for (let at = 0; rulings && at < rulings.length; at++) {
      const { rule, pick } = rulings[at]!;
      if (time < rule.from || time > rule.until) continue;
      const path = applies(rule, pick, state) && menu.answers[pick.answer];
      if (path && !this.lost[path.to] && holds(path.guard, state))
        return rulings[at];
    }
    return undefined;
  }

  /** The last option is most often the one that rests, or leaves. If it only came back here, the one before it is tried. */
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
