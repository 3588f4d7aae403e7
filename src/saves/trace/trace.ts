// Every state remembers the step that led to it, so a rewind, a bookmark or a load needs no bookkeeping here.
import { HISTORY_LENGTH, type Commit } from "../../story/playthrough.ts";
import type { State } from "../../story/state.ts";
import type { Story } from "../../story/story.ts";
import type { Checkpoint, Drawn, TraceEvent } from "../format.ts";
import { SiteBook } from "../marks/site-book.ts";
import { positionKey } from "../places/anchor.ts";
import { digest, short } from "../places/prints.ts";
import { noteAnswer } from "./answers.ts";
import { checkpointOf, noteCalls, type Notes } from "./checkpoint.ts";
import { inspectStep, type Taken } from "./inspect-step.ts";

/** A trace goes back at most this many steps, and about this many bytes once compressed. */
export const MAX_STEPS = 4000;
const BUDGET = 3200;
/** The steps that the backlog needs are kept up to this weight. */
const HARD_BUDGET = 12_000;
/** A checkpoint is taken after this many steps, or this weight. */
const CHECKPOINT_STEPS = 100;
const CHECKPOINT_WEIGHT = 1000;

export interface Link {
  previous?: Link;
  readonly step: number;
  readonly event?: TraceEvent;
  /** Where the step rested: the file with the calls under way, and the op. */
  readonly context: string;
  readonly index: number;
  /** The weight of every event up to here. */
  readonly weight: number;
  readonly notes: Notes;
  checkpoint?: Checkpoint;
  /** The step and weight of the latest checkpoint. */
  latest: { step: number; weight: number };
}

const links = new WeakMap<State, Link>();

function contextOf({ at, stack }: State): string {
  const calls = stack.map(({ site }) => positionKey(site));
  return short(digest([at.file, ...calls].join("\n")));
}

export function weightOf({ answer, drawn = [] }: TraceEvent): number {
  if (!answer) return 4 + 4 * drawn.length;
  const size =
    "input" in answer
      ? JSON.stringify(answer.input).length / 4
      : 8 + 8 * answer.options.length + answer.words.length * 0.6;
  return 4 + size + 4 * drawn.length;
}

export function linkOf(state: State): Link | undefined {
  return links.get(state);
}

export function attach(state: State, link: Link): Link {
  links.set(state, link);
  return link;
}

/** Starts a trace at this state. */
export function startTrace(
  story: Story,
  state: State,
  notes: Notes = { calls: new Map(), sites: new SiteBook() },
  drawn: Drawn[] = [],
): Link {
  return attach(state, {
    step: state.steps,
    context: contextOf(state),
    index: state.at.index,
    weight: 0,
    notes,
    checkpoint: checkpointOf(story, state, notes, drawn),
    latest: { step: state.steps, weight: 0 },
  });
}

/** Give it every commit of a playthrough. */
export function record(
  commit: Pick<Commit, "previous" | "state" | "input" | "draws">,
  story: Story,
): void {
  const { previous, state, input, draws } = commit;
  if (!input || links.has(state)) return;
  const last = links.get(previous) ?? startTrace(story, previous);
  attach(state, extend(last, { previous, state, input, draws }, story));
}

/** The link for the step after `last`. Nothing finds it by its state until it is attached. */
export function extend(last: Link, taken: Taken, story: Story): Link {
  const { previous, state, input } = taken;
  const { notes } = last;
  const drawn = inspectStep(story, taken, notes);
  // Something outside the story moved the state, so no replay could follow.
  if (input.type === "resume") return startTrace(story, state, notes, drawn);

  const answer =
    input.type === "advance"
      ? undefined
      : noteAnswer(
          story.scene(previous.at.file)?.ops ?? [],
          previous.at.index,
          input,
        );
  const event =
    answer || drawn
      ? { step: state.steps, file: answer && previous.at.file, answer, drawn }
      : undefined;
  const sameCalls = state.stack === previous.stack;
  if (!sameCalls || state.duties !== previous.duties)
    noteCalls(story, state, notes);

  const link: Link = {
    previous: answer ? lastOfNote(last) : last,
    step: state.steps,
    event,
    context:
      sameCalls && state.at.file === previous.at.file
        ? last.context
        : contextOf(state),
    index: state.at.index,
    weight: last.weight + (event ? weightOf(event) : 0),
    notes,
    checkpoint: undefined,
    latest: last.latest,
  };
  if (
    link.step - link.latest.step >= CHECKPOINT_STEPS ||
    link.weight - link.latest.weight >= CHECKPOINT_WEIGHT
  ) {
    link.checkpoint = checkpointOf(story, state, notes, drawn);
    link.latest = { step: link.step, weight: link.weight };
    basesOf(link)[0]!.previous = undefined;
  }
  return link;
}

/** Where each step rested matters only since the last answer, so a new answer lets go of the plain steps before it. */
function lastOfNote(link: Link): Link {
  while (!link.event && !link.checkpoint) link = link.previous!;
  return link;
}

/** The oldest checkpoint within the budget, then the newest one that covers the backlog if that is another. */
export function basesOf(end: Link): Link[] {
  let base: Link | undefined;
  let recent: Link | undefined;
  for (let link: Link | undefined = end; link; link = link.previous) {
    if (!link.checkpoint) continue;
    const steps = end.step - link.step;
    const limit = recent ? BUDGET : HARD_BUDGET;
    if (base && (steps > MAX_STEPS || end.weight - link.weight > limit)) break;
    base = link;
    if (steps >= HISTORY_LENGTH) recent ??= link;
  }
  return recent && recent !== base ? [base!, recent] : [base!];
}
