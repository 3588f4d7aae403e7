// Every state remembers how it was reached, so a rewind, a bookmark or a load needs no bookkeeping here.
import { HISTORY_LENGTH } from "../../story/playthrough.ts";
import type { State } from "../../story/state.ts";
import type { Story } from "../../story/story.ts";
import { own } from "../../story/values.ts";
import type { Checkpoint, TraceEvent } from "../format.ts";
import { Origins } from "../marks/origins.ts";
import { noteAnswer } from "./answers.ts";
import {
  checkpointOf,
  noteCalls,
  sameValue,
  type Standing,
} from "./checkpoint.ts";
import { inspectStep, type Taken } from "./inspect-step.ts";
import { UNKNOWN } from "./writes.ts";

/** A trace goes back to the start of the game for this many steps, and about this many bytes once compressed. */
export const MAX_STEPS = 4000;
const BUDGET = 3200;
/** The steps that the backlog needs are kept up to this weight. */
const HARD_BUDGET = 12_000;
/** A checkpoint is taken after this many steps, or this weight. */
const CHECKPOINT_STEPS = 100;
const CHECKPOINT_WEIGHT = 1000;

export interface Trace extends Standing {
  /** Both have their oldest first. */
  readonly checkpoints: readonly Checkpoint[];
  readonly events: readonly TraceEvent[];
}

export const traces = new WeakMap<State, Trace>();

/** Of the events since a checkpoint. */
function weightOf({ events }: Trace, { state }: Checkpoint): number {
  let weight = 0;
  for (const { step, answer, drawn = [] } of events) {
    if (step <= state.steps) continue;
    weight += 4 + 4 * drawn.length;
    if (answer && "input" in answer)
      weight += JSON.stringify(answer.input).length / 4;
    else if (answer)
      weight += 8 + 8 * answer.options.length + answer.words.length * 0.6;
  }
  return weight;
}

export function traceOf(story: Story, state: State): Trace {
  if (traces.has(state)) return traces.get(state)!;
  const notes = { calls: new Map(), origins: new Origins(), writes: new Map() };
  return startTrace(story, state, { notes });
}

export function startTrace(story: Story, state: State, at: Standing): Trace {
  const { writes } = at.notes;
  for (const [name, value] of Object.entries(state.vars)) {
    const isDefault = sameValue(value, own(story.game.vars, name)?.default);
    if (!isDefault && !writes.has(name)) writes.set(name, UNKNOWN);
  }
  const checkpoints = [checkpointOf(story, state, at)];
  return traces.set(state, { ...at, checkpoints, events: [] }).get(state)!;
}

/** Give it every commit of a playthrough. */
export function record(taken: Taken, story: Story): void {
  const { previous, state, input } = taken;
  if (!input || traces.has(state)) return;
  const last = traceOf(story, previous);
  const drawn = inspectStep(story, { ...taken, input }, last.notes);
  const atTable = state.rest.type === "table" ? last.seated : undefined;
  const seated = isUnplayed(story, state) ? state.vars : atTable;
  const trace = { ...last, drawn, seated };
  // Something outside the story moved the state, so no replay could follow.
  if (input.type === "resume") return void startTrace(story, state, trace);

  if (state.stack !== previous.stack || state.duties !== previous.duties)
    noteCalls(story, state, last.notes);
  const [{ file, index }, step] = [previous.at, state.steps];
  const answer = noteAnswer(story.scene(file)?.ops ?? [], index, input);
  if (answer || drawn)
    trace.events = [
      ...last.events,
      { step, file: answer && file, answer, drawn },
    ];
  const latest = last.checkpoints.at(-1)!;
  const isHeavy =
    (answer || drawn) && weightOf(trace, latest) >= CHECKPOINT_WEIGHT;
  if (isHeavy || step - latest.state.steps >= CHECKPOINT_STEPS) {
    const { bases, later, events } = trimmed(trace, step);
    trace.checkpoints = [...bases, ...later, checkpointOf(story, state, trace)];
    trace.events = events;
  }
  traces.set(state, trace);
}

/** Whether it rests at a table where no move has been made. */
export function isUnplayed(story: Story, { rest }: State): boolean {
  return (
    rest.type === "table" && !!story.table(rest.name)?.isUnplayed?.(rest.table)
  );
}

/** `bases` are the start of the game while that is within the budget, and the newest checkpoint that covers the backlog. */
export function trimmed(
  trace: Trace,
  now: number,
): { bases: Checkpoint[]; later: Checkpoint[]; events: TraceEvent[] } {
  const { checkpoints } = trace;
  const age = ({ state }: Checkpoint): number => now - state.steps;
  const fits = (point: Checkpoint, budget: number): boolean =>
    age(point) <= MAX_STEPS && weightOf(trace, point) <= budget;

  let at = checkpoints.findLastIndex(
    (it, n) => !n || age(it) >= HISTORY_LENGTH,
  );
  while (at < checkpoints.length - 1 && !fits(checkpoints[at]!, HARD_BUDGET))
    at++;
  const [first, bases] = [checkpoints[0]!, [checkpoints[at]!]];
  if (at > 0 && first.fresh && fits(first, BUDGET)) bases.unshift(first);
  const events = trace.events.filter((it) => it.step > bases[0]!.state.steps);
  return { bases, later: checkpoints.slice(at + 1), events };
}
