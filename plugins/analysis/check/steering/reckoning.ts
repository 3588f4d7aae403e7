// The last scene may work out a score, or the highest skill, and test that. This plays it with other counts, to learn which matter.
import { isDeepStrictEqual } from "node:util";
import type { Value } from "../../../../src/story/values.ts";
import { StoryFault } from "../../../../src/story/fault.ts";
import { write } from "../model/vector.ts";
import type { Gap } from "../proof/formula.ts";
import type { Quantity, Term } from "../proof/terms.ts";
import { answersAt, moveCost } from "../search/answers.ts";
import { nodeOf } from "../search/model.ts";
import { measureIn, valueOf, type Values } from "../search/play-state.ts";
import type { Course } from "./course.ts";
import type { Result } from "./steered-play.ts";

const MAX_MOVES = 3000;
const HALVINGS = 7;

/** A gap in the counts whose closing would have closed the reckoned one. Nothing if no count moves that. */
export function standInFor(
  course: Course,
  atom: Gap,
  result: Result,
): Gap | undefined {
  const { gauge, sources } = course;
  const { values } = result.lastTurn;
  const { length, pace } = result.plan;
  const turnsWith = (counts: Quantity[], turns: number): number =>
    reckon(course, atom, result, moved(course, values, counts, turns));
  const usual = turnsWith([], 0);
  const counts = gauge.counts.filter(sources.isTrained);

  for (const side of [1, -1]) {
    const most = side * length * pace;
    const useful = counts.filter((one) => turnsWith([one], most) < usual);
    if (useful.length === 0) continue;
    let [short, enough] = [0, most];
    for (let left = HALVINGS; left > 0; left--) {
      const middle = (short + enough) / 2;
      if (turnsWith(useful, middle) > 0) short = middle;
      else enough = middle;
    }
    const wanted = moved(course, values, useful, enough);
    const mark = useful.reduce(
      (sum, one) => sum + measureIn(wanted, one)[0],
      0,
    );
    const total = useful
      .map((one): Term => ["read", one])
      .reduce((sum, one) => ["+", sum, one]);
    return { gap: side > 0 ? ["-", mark, total] : ["-", total, mark] };
  }
  return undefined;
}

/** The gap, had the last turn left these values. */
function reckon(
  { survey: { model }, gauge, condition, lookAhead }: Course,
  atom: Gap,
  { lastTurn, questions }: Result,
  values: Values,
): number {
  let state = { ...lastTurn, values };
  for (let moves = 0; moves < MAX_MOVES; moves++) {
    if (!state.rest && nodeOf(model, state).id === condition.at) {
      gauge.load(state.values);
      return gauge.turnsTo(atom, true);
    }
    lookAhead.work += moveCost(state);
    const { op } = state.block;
    const inputs = state.rest && answersAt(model, state).inputs;
    const given = questions.findLast((one) => one.state.block.op === op)?.input;
    const input =
      inputs?.find((one) => isDeepStrictEqual(one, given)) ?? inputs?.[0];
    const next = input
      ? model.walker.reply(state, input)
      : model.walker.advance(state);
    if (!next || next instanceof StoryFault) break;
    state = next;
  }
  return Infinity;
}

/** With so many turns more of each count, within what it can hold. */
function moved(
  { survey: { model }, gauge, sources }: Course,
  start: Values,
  counts: readonly Quantity[],
  turns: number,
): Values {
  return counts.reduce((values, quantity) => {
    const { register } = quantity;
    const [least, most] = sources.rangeOf(quantity);
    const change = Math.round(turns * gauge.paceOf(quantity));
    const wanted = measureIn(values, quantity)[0] + change;
    const number = Math.min(Math.max(wanted, least), most);
    const [key] = [...model.lowering.partsOf(register)].find(
      ([, part]) => part === quantity,
    )!;
    const held = valueOf(values, register);
    if (Array.isArray(held)) return values;
    const value: Value =
      typeof held === "object" ? { ...held, [key!]: number } : number;
    return write(values, register.id, value);
  }, start);
}
