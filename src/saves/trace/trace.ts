// Every state remembers how it was reached, so a rewind, a bookmark or a load needs no bookkeeping here.
import { HISTORY_LENGTH, type Commit } from "../../story/playthrough.ts";
import type { State } from "../../story/state.ts";
import type { Story } from "../../story/story.ts";
import { own } from "../../story/values.ts";
import type { Checkpoint, Drawn, TraceEvent } from "../format.ts";
import { noteAnswer } from "./answers.ts";
import {
  checkpointOf,
  newNotes,
  noteCalls,
  sameValue,
  type Notes,
  type Values,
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

export interface Trace {
  /** Both have their oldest first. */
  readonly checkpoints: readonly Checkpoint[];
  readonly events: readonly TraceEvent[];
  /** Of the events since the latest checkpoint. */
  readonly weight: number;
  readonly notes: Notes;
  /** In the step that led here. */
  readonly drawn?: readonly Drawn[];
  /** At a table: the variables as they were before the first move. */
  readonly seated?: Values;
}

export const traces = new WeakMap<State, Trace>();

function weightOf({ answer, drawn = [] }: TraceEvent): number {
  if (!answer) return 4 + 4 * drawn.length;
  const size =
    "input" in answer
      ? JSON.stringify(answer.input).length / 4
      : 8 + 8 * answer.options.length + answer.words.length * 0.6;
  return 4 + size + 4 * drawn.length;
}

export function traceOf(story: Story, state: State): Trace {
  return traces.get(state) ?? startTrace(story, state, newNotes());
}

export function startTrace(
  story: Story,
  state: State,
  notes: Notes,
  drawn?: Drawn[],
  seated?: Values,
): Trace {
  for (const [name, value] of Object.entries(state.vars))
    if (
      !notes.writes.has(name) &&
      !sameValue(value, own(story.game.vars, name)?.default)
    )
      notes.writes.set(name, UNKNOWN);
  const checkpoints = [checkpointOf(story, state, notes, drawn, seated)];
  const trace = { checkpoints, events: [], weight: 0, notes, drawn, seated };
  traces.set(state, trace);
  return trace;
}

/** Give it every commit of a playthrough. */
export function record(
  {
    previous,
    state,
    input,
    draws,
  }: Pick<Commit, "previous" | "state" | "input" | "draws">,
  story: Story,
): void {
  if (!input || traces.has(state)) return;
  const taken = { previous, state, input, draws };
  traces.set(state, extend(traceOf(story, previous), taken, story));
}

/** The trace after one more step. */
export function extend(last: Trace, taken: Taken, story: Story): Trace {
  const { previous, state, input } = taken;
  const { notes } = last;
  const drawn = inspectStep(story, taken, notes);
  const { rest, steps } = state;
  const seated =
    rest.type !== "table"
      ? undefined
      : isUnplayed(story, state)
        ? state.vars
        : last.seated;
  // Something outside the story moved the state, so no replay could follow.
  if (input.type === "resume")
    return startTrace(story, state, notes, drawn, seated);

  if (state.stack !== previous.stack || state.duties !== previous.duties)
    noteCalls(story, state, notes);
  const { file, index } = previous.at;
  const answer =
    input.type === "advance"
      ? undefined
      : noteAnswer(story.scene(file)?.ops ?? [], index, input);
  let trace =
    drawn === last.drawn && seated === last.seated
      ? last
      : { ...last, drawn, seated };
  if (answer || drawn) {
    const event = { step: steps, file: answer && file, answer, drawn };
    trace = {
      ...trace,
      events: [...last.events, event],
      weight: last.weight + weightOf(event),
    };
  }
  const isDue =
    steps - last.checkpoints.at(-1)!.state.steps >= CHECKPOINT_STEPS;
  if (!isDue && trace.weight < CHECKPOINT_WEIGHT) return trace;
  const { bases, later, events } = trimmed(trace, steps);
  const latest = checkpointOf(story, state, notes, drawn, seated);
  const checkpoints = [...bases, ...later, latest];
  return { ...trace, checkpoints, events, weight: 0 };
}

/** Whether it rests at a table where no move has been made. */
export function isUnplayed(story: Story, { rest }: State): boolean {
  return (
    rest.type === "table" && !!story.table(rest.name)?.isUnplayed?.(rest.table)
  );
}

/** `bases` are the start of the game while that is within the budget, and the newest checkpoint that covers the backlog. */
export function trimmed(
  { checkpoints, events }: Trace,
  now: number,
): { bases: Checkpoint[]; later: Checkpoint[]; events: TraceEvent[] } {
  const since = ({ state }: Checkpoint): TraceEvent[] =>
    events.filter(({ step }) => step > state.steps);
  const fits = (point: Checkpoint, budget: number): boolean =>
    now - point.state.steps <= MAX_STEPS &&
    since(point).reduce((sum, event) => sum + weightOf(event), 0) <= budget;

  let at = Math.max(
    checkpoints.findLastIndex(
      ({ state }) => now - state.steps >= HISTORY_LENGTH,
    ),
    0,
  );
  while (at < checkpoints.length - 1 && !fits(checkpoints[at]!, HARD_BUDGET))
    at++;
  const first = checkpoints[0]!;
  const bases = [
    ...(at > 0 && first.fresh && fits(first, BUDGET) ? [first] : []),
    checkpoints[at]!,
  ];
  return { bases, later: checkpoints.slice(at + 1), events: since(bases[0]!) };
}
