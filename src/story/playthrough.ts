import type { State } from "./state.ts";
import { step, stepLoading } from "./step.ts";
import type { Draw, Effect, Input, Settled, Story } from "./story.ts";
import type { Tally } from "./tally.ts";
import { freeze } from "./values.ts";

/** How far back the backlog and Back reach, in steps. */
export const HISTORY_LENGTH = 200;

/** A state, with the input and the draws that led to it. The first moment of a history may have no input. */
export interface Moment {
  readonly state: State;
  readonly input?: Input;
  readonly draws?: readonly Draw[];
}

export interface Commit extends Moment {
  readonly cause: "step" | "rewind" | "load";
  readonly previous: State;
  /** Empty unless the cause is a step. */
  readonly effects: readonly Effect[];
}

/** One game in progress: the current frozen state, its recent history, and who listens to it. */
export class Playthrough {
  story: Story;
  /** Oldest first. It is trimmed in batches, so it may hold a little more than `history` shows. */
  private moments: Moment[];
  private listeners: readonly ((commit: Commit) => void)[] = [];

  constructor(story: Story, state: State) {
    this.story = story;
    this.moments = [{ state: freeze(state) }];
  }

  get state(): State {
    return this.moments[this.moments.length - 1]!.state;
  }

  /** Oldest first; the last is the present. A copy, so it also serves as a bookmark for `restore`. */
  get history(): Moment[] {
    return this.moments.slice(-HISTORY_LENGTH);
  }

  /** Returns the function that stops listening. */
  subscribe(listener: (commit: Commit) => void): () => void {
    this.listeners = [...this.listeners, listener];
    return () =>
      void (this.listeners = this.listeners.filter(
        (other) => other !== listener,
      ));
  }

  /** Takes a step, at once if the story is at hand. The promise otherwise rejects when a download fails. */
  send(input: Input): Settled | Promise<Settled> {
    const { story, state } = this;
    const result = step(story, state, input);
    if (result.type !== "need") return this.settle(input, result);

    return stepLoading(story, state, input).then((loaded) => {
      const overtaken = this.state !== state || this.story !== story;
      return overtaken
        ? { type: "refused", reason: "The story has moved on." }
        : this.settle(input, loaded);
    });
  }

  /** Goes back to the moment whose state has this `steps` count. False when it is not in the history. */
  rewind(steps: number): boolean {
    const index = this.moments.findLastIndex(
      ({ state }) => state.steps === steps,
    );
    if (index >= 0) this.replace("rewind", this.moments.slice(0, index + 1));
    return index >= 0;
  }

  /** Replaces the present and the history: for a load, a bookmark, or the same game in a changed story. */
  restore(history: readonly Moment[], story: Story = this.story): void {
    this.story = story;
    history.forEach(({ state }, at) =>
      at > 0 ? freezeChanges(state, history[at - 1]!.state) : freeze(state),
    );
    this.replace("load", [...history]);
  }

  private settle(input: Input, result: Settled): Settled {
    if (result.type !== "rest") return result;
    const previous = this.state;
    const { state, draws, effects } = result;
    if (this.moments.length >= HISTORY_LENGTH + 50) this.moments = this.history;
    this.moments.push({ state: freezeChanges(state, previous), input, draws });
    for (const listener of this.listeners)
      listener({ cause: "step", state, input, draws, previous, effects });
    return result;
  }

  private replace(cause: Commit["cause"], moments: Moment[]): void {
    const previous = this.state;
    this.moments = moments;
    for (const listener of this.listeners)
      listener({ cause, state: this.state, previous, effects: [] });
  }
}

/** `Object.isFrozen` looks at each entry of a large record, so the parts that a step kept are not even asked. */
function freezeChanges(state: State, previous: State): State {
  Object.freeze(state.at);
  // A step adds one message at most.
  const message = state.messages[state.messages.length - 1];
  freeze(Object.freeze(message)?.text);
  Object.freeze(state.messages);
  if (state.rest !== previous.rest) freeze(state.rest);
  if (state.stack !== previous.stack) freeze(state.stack);
  if (state.duties !== previous.duties) freeze(state.duties);
  if (state.marks !== previous.marks) freezeTally(state.marks, previous.marks);
  if (state.streams !== previous.streams)
    freezeTally(state.streams, previous.streams);
  if (state.screen !== previous.screen) freeze(state.screen);
  return Object.freeze(state);
}

function freezeTally(tally: Tally, previous: Tally): void {
  for (const shard in Object.freeze(tally))
    if (tally[shard] !== previous[shard]) Object.freeze(tally[shard]);
}
