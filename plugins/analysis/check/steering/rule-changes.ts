// Random changes to a list of rules, suggested by a playthrough under it.
import type { Op } from "../../../../src/story/program.ts";
import type { Input } from "../../../../src/story/story.ts";
import type { Budget } from "../model/budget.ts";
import { compare } from "../model/vector.ts";
import { formulaOf } from "../proof/formula.ts";
import type { Edge } from "../proof/graph.ts";
import { bounds, quantitiesIn, type Quantity } from "../proof/terms.ts";
import { answersAt, moveCost } from "../search/answers.ts";
import { nodeOf } from "../search/model.ts";
import type { Course } from "./course.ts";
import { valueAt, type Limit, type Rule, type Turn } from "./rules.ts";

/** How many moves an answer is followed for, to see what it changes. */
const TRIAL_MOVES = 60;

export class RuleChanges {
  private readonly course: Course;
  private readonly turns: readonly Turn[];
  private readonly budget: Budget;

  /** There must be a turn. */
  constructor(course: Course, turns: readonly Turn[], budget: Budget) {
    this.course = course;
    this.turns = turns;
    this.budget = budget;
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.course.random() * items.length)]!;
  }

  applyOne(rules: readonly Rule[]): readonly Rule[] {
    const { random, goodRules } = this.course;
    const placed = (among: readonly Rule[], ...added: Rule[]): Rule[] =>
      among.toSpliced(
        Math.floor(random() ** 2 * (among.length + 1)),
        0,
        ...added,
      );
    if (random() < 0.15) return placed(rules, ...this.opening());
    if (goodRules.length > 0 && random() < 0.12)
      return placed(rules, this.pick(goodRules));
    if (random() < 0.3 + 0.7 / (1 + rules.length))
      return placed(rules, this.newRule());

    const at = Math.floor(random() * rules.length);
    const rule = rules[at]!;
    const roll = random();
    if (roll < 0.3) return rules.toSpliced(at, 1);
    if (roll < 0.45) return placed(rules.toSpliced(at, 1), rule);
    const limit: Limit | undefined = this.pick(rule.limits);
    const limits = rule.limits.filter((other) => other !== limit);
    if (!limit || roll < 0.55)
      return rules.with(at, {
        ...rule,
        limits: [...rule.limits, this.anyLimit(this.anyTurn())],
      });
    if (roll > 0.62) limits.push(this.nudged(limit));
    return rules.with(at, { ...rule, limits });
  }

  /** Often a late one, which is quick to play on from, and where a near miss is made up. */
  private anyTurn(): Turn {
    const { turns } = this;
    const { random } = this.course;
    return random() < 0.3
      ? turns.at(-Math.floor(turns.length ** random()))!
      : this.pick(turns);
  }

  /** One that holds at the turn. */
  private anyLimit(turn: Turn): Limit {
    const { random } = this.course;
    const quantity =
      random() < 0.5 ? this.pick(this.course.gauge.counts) : undefined;
    return {
      quantity,
      side: random() < 0.5 ? 1 : -1,
      value: valueAt(turn, quantity),
    };
  }

  /** By anything from one to the whole spread of its values. */
  private nudged(limit: Limit): Limit {
    const { random } = this.course;
    const far = Math.abs(valueAt(this.anyTurn(), limit.quantity) - limit.value);
    const by = Math.round((far + 4) ** random());
    return { ...limit, value: limit.value + (random() < 0.5 ? by : -by) };
  }

  /** Another answer at some turn: just then, or whenever what it raises is as low, or what it lowers as high. */
  private newRule(): Rule {
    const { random } = this.course;
    const turn = this.anyTurn();
    const { time } = turn;
    const { answers, effects } = this.trial(turn);
    const roll = random();
    const limits: Limit[] = [];
    if (roll < 0.3) {
      const length = Math.floor(8 ** (random() ** 2)) - 1;
      limits.push({ side: 1, value: time }, { side: -1, value: time + length });
    } else {
      if (effects.length > 0)
        limits.push(
          ...effects.filter(() => random() < 1.2 / (effects.length + 0.5)),
        );
      if (roll < 0.6) limits.push(this.anyLimit(turn));
    }
    return { answers, limits };
  }

  /** Rules to take an option that is closed at some turn, so many times, and until then to do what brings it nearer. */
  private opening(): Rule[] {
    const { survey, stretches, gauge, random } = this.course;
    const turn = this.anyTurn();
    const wanted = this.pick(this.optionsAt(turn).filter(({ open }) => !open));
    if (!wanted) return [];
    const { guard } = wanted.way;
    // What it costs is no measure of how often it was taken.
    const gains = (stretches.through.get(wanted.way.to.id)?.edges ?? [])
      .flatMap(({ sets }) => sets)
      .flatMap(([quantity, term]) => {
        const value = valueAt(turn, quantity);
        const change = bounds(term, gauge.get)[0] - value;
        const isPrice = change < 0 && quantitiesIn(guard).includes(quantity);
        return isPrice ? [] : this.wanting(quantity, value, change);
      });
    const limits = gains.length > 0 && random() < 0.8 ? [this.pick(gains)] : [];
    const rules = [{ answers: wanted.answers, limits }];

    const formula = formulaOf(guard);
    const elsewhere = random() < 0.6 ? turn : this.anyTurn();
    const options = this.optionsAt(elsewhere);
    const { lookAhead } = this.course;
    lookAhead.standAt(nodeOf(survey.model, elsewhere.state).id, {
      cost: () => gauge.shortfall(formula),
      isNearer: () => true,
      satisfied: false,
      restless: false,
      whim: () => 0,
    });
    const helper = this.pick(
      options.filter(({ way }) => lookAhead.helps(lookAhead.costOf(way))),
    );
    this.budget.spend(lookAhead.work);
    lookAhead.work = 0;
    if (!helper) return rules;
    const more =
      random() < 0.3 || limits.length === 0 ? [this.anyLimit(elsewhere)] : [];
    return [
      ...rules,
      { answers: helper.answers, limits: [...limits, ...more] },
    ];
  }

  /** Those of a menu, open or not. It leaves the gauge holding the turn's state. */
  private optionsAt({
    state,
  }: Turn): { answers: Rule["answers"]; way: Edge; open: boolean }[] {
    const { survey, shape, gauge, lookAhead } = this.course;
    const menu = state.block.op!;
    gauge.load(state.values);
    if (menu.op !== "choice") return [];
    this.budget.spend(menu.options.length);
    const ids = new Map(menu.options.map(({ to, id }) => [to, id]));
    return shape.ways[nodeOf(survey.model, state).id]!.flatMap((way) => {
      const id = ids.get(way.to.block.first);
      if (id === undefined) return [];
      const answers = new Map<Op, Input>([[menu, { type: "choose", id }]]);
      return { answers, way, open: lookAhead.isOpen(way) };
    });
  }

  /** That the quantity has not yet gone more than a few such changes past the value. */
  private wanting(quantity: Quantity, value: number, change: number): Limit[] {
    const { gauge, random } = this.course;
    if (!change || !quantity.counts || gauge.clocks.has(quantity)) return [];
    const times = Math.floor(8 ** random() - 1) * (random() < 0.7 ? 1 : -1);
    return [
      { quantity, side: -Math.sign(change), value: value + change * times },
    ];
  }

  /** Gives a random answer, and another to each menu that it opens. For what that changes: the limit within which the change is wanted. */
  private trial(turn: Turn): { answers: Map<Op, Input>; effects: Limit[] } {
    const { survey, gauge, random } = this.course;
    const { model } = survey;
    const answers = new Map<Op, Input>();
    let { state } = turn;
    for (let moves = 0; moves < TRIAL_MOVES; moves++) {
      let input: Input | undefined;
      if (state.rest) {
        if (answers.has(state.block.op!)) break;
        input = this.pick(answersAt(model, state).inputs);
        answers.set(state.block.op!, input);
      }
      this.budget.spend(moveCost(state));
      const next = survey.move(state, input);
      if (!next) break;
      const isOver = gauge.takesTime(state) || (next.rest && random() < 0.2);
      state = next;
      if (isOver) break;
    }

    const effects: Limit[] = [];
    compare(turn.state.values, state.values, (id) => {
      for (const quantity of model.lowering
        .partsOf(model.registers.all[id]!)
        .values()) {
        const value = valueAt(turn, quantity);
        const change = valueAt({ state, time: 0 }, quantity) - value;
        effects.push(...this.wanting(quantity, value, change));
      }
    });
    return { answers, effects };
  }
}
