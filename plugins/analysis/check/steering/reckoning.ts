// The last scene may work out a score, or the highest skill, and test that. This plays it with other counts, to learn which matter.
import { isDeepStrictEqual } from "node:util";
import type { Input } from "../../../../src/story/story.ts";
import type { Value } from "../../../../src/story/values.ts";
import { StoryFault } from "../../../../src/story/fault.ts";
import { write } from "../model/vector.ts";
import { mapAtoms, type Formula, type Gap } from "../proof/formula.ts";
import type { Quantity, Term } from "../proof/terms.ts";
import { answersAt, moveCost } from "../search/answers.ts";
import { nodeOf, type Model } from "../search/model.ts";
import {
  measureIn,
  valueOf,
  type PlayState,
  type Values,
} from "../search/play-state.ts";
import type { Course } from "./course.ts";
import type { Result } from "./steered-play.ts";

const MAX_MOVES = 3000;
const HALVINGS = 10;

/** So many turns more of each count leave this shortfall. */
interface Need {
  counts: Quantity[];
  turns: number;
  miss: number;
}

/** Too much of a count may miss as too little does, so less is tried too. These are parts of the game's turns. */
const AMOUNTS = [1, 0.5, 0.25, 0.1, -1];

/** A gap in the counts whose closing would have met what is asked of the reckoning. Nothing if that was met, or no count moves it. */
export function standInFor(course: Course, result: Result): Gap | undefined {
  const { gauge, sources, random } = course;
  if (!course.isReckoned) return undefined;

  const { values } = result.lastTurn;
  const { length, pace } = result.plan;
  const formula = mapAtoms<Gap>(course.formula, (atom) =>
    gauge.scaleOf(atom).isReckoned || gauge.scaleOf(atom).fixed
      ? atom
      : { all: [] },
  );
  const missWith = (counts: Quantity[], turns: number): number =>
    reckon(course, formula, result, moved(course, values, counts, turns));
  const usual = missWith([], 0);
  if (usual === 0) return undefined;

  const trials = gauge.counts.filter(sources.isTrained).flatMap((count) =>
    AMOUNTS.map((part) => part * length * pace).map((turns) => ({
      count,
      turns,
      miss: missWith([count], turns),
    })),
  );
  const better = trials.filter(({ miss }) => miss < usual);
  if (better.length === 0) return undefined;
  const least = Math.min(...better.map(({ miss }) => miss));
  const best = better.filter(({ miss }) => miss === least);
  const lead = best[Math.floor(random() * best.length)]!;
  const alike = better.filter(({ turns }) => turns * lead.turns > 0);
  const all = [...new Set(alike.map(({ count }) => count))];

  // One count may do, as for the highest skill. A score is better made up of all.
  const [one, every] = [[lead.count], all].map((counts) => ({
    counts,
    ...leastEnough((turns) => missWith(counts, turns), lead.turns),
  })) as [Need, Need];
  const isAlone =
    one.miss < every.miss ||
    (one.miss === 0 &&
      Math.abs(2 * one.turns) < Math.abs(all.length * every.turns));
  const { counts: useful, turns: enough } = isAlone ? one : every;
  const wanted = moved(course, values, useful, enough);
  const mark = useful.reduce((sum, one) => sum + measureIn(wanted, one)[0], 0);
  const total = useful
    .map((one): Term => ["read", one])
    .reduce((sum, one) => ["+", sum, one]);
  return { gap: enough > 0 ? ["-", mark, total] : ["-", total, mark] };
}

/** Of the amounts up to `most`, about the smallest that misses by least. Too much may miss as too little does. */
function leastEnough(
  missAt: (turns: number) => number,
  most: number,
): Omit<Need, "counts"> {
  const at = (turns: number): Omit<Need, "counts"> => ({
    turns,
    miss: missAt(turns),
  });
  let best = at(most);
  for (let halvings = 1; halvings <= HALVINGS; halvings++) {
    const less = at(most / 2 ** halvings);
    if (less.miss <= best.miss) best = less;
  }
  for (const factor of [1.4, 1.2, 1.1, 1.05]) {
    const [more, less] = [at(best.turns * factor), at(best.turns / factor)];
    if (more.miss < best.miss) best = more;
    if (less.miss <= best.miss) best = less;
  }
  return best;
}

/** The shortfall, had the last turn left these values. */
function reckon(
  { survey: { model }, shape, gauge, approach, condition, lookAhead }: Course,
  formula: Formula,
  { lastTurn, questions }: Result,
  values: Values,
): number {
  let state = { ...lastTurn, values };
  let least = Infinity;
  for (let moves = 0; moves < MAX_MOVES; moves++) {
    if (!state.rest && nodeOf(model, state).id === condition.at) {
      gauge.load(state.values);
      least = Math.min(least, gauge.shortfall(formula));
    }
    lookAhead.work += moveCost(state);
    const input = state.rest && sameAnswer(model, state, questions);
    const next = input
      ? model.walker.reply(state, input)
      : model.walker.advance(state);
    if (!next || next instanceof StoryFault) break;
    // An earlier ending that would take it is for other aims to avoid.
    const way = shape.ways[nodeOf(model, state).id]!.find(({ to }) =>
      approach.has(to.id),
    );
    const isTaken =
      state.block.op?.op === "if" && !approach.has(nodeOf(model, next).id);
    state = isTaken && way ? { ...next, block: way.to.block } : next;
  }
  return least;
}

/** The one that was last given there, if it is still on offer. */
function sameAnswer(
  model: Model,
  state: PlayState,
  questions: Result["questions"],
): Input | undefined {
  const { inputs } = answersAt(model, state);
  const given = questions.findLast(
    (one) => one.state.block.op === state.block.op,
  );
  return (
    inputs.find((one) => isDeepStrictEqual(one, given?.input)) ?? inputs[0]
  );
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
