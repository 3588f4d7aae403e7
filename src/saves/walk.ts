import { HISTORY_LENGTH, type Moment } from "../story/playthrough.ts";
import type { State } from "../story/state.ts";
import { step, stepLoading } from "../story/step.ts";
import type { Hooks, Input, Settled, Story } from "../story/story.ts";
import { record } from "./trace.ts";

/** Where a step's draws come from. A step may be attempted more than once before it is kept. */
export interface DrawSource {
  hooks(): Hooks;
  keep?(): void;
}

/** Plays in silence: it leaves a trace and a history, and nobody hears its effects. */
export class Walk {
  private story: Story;
  private moments: Moment[];

  constructor(story: Story, state: State) {
    this.story = story;
    this.moments = [{ state }];
  }

  get state(): State {
    return this.moments[this.moments.length - 1]!.state;
  }

  get history(): Moment[] {
    return this.moments.slice(-HISTORY_LENGTH);
  }

  /** False when the story faults or refuses. It is a promise only if something must be downloaded. */
  send(input: Input, draws?: DrawSource): boolean | Promise<boolean> {
    const { story, state: previous } = this;
    const keep = (result: Settled): boolean => {
      if (result.type !== "rest") return false;
      const { state } = result;
      draws?.keep?.();
      record({ previous, state, input, draws: result.draws }, story);
      if (this.moments.length >= 2 * HISTORY_LENGTH)
        this.moments = this.history;
      this.moments.push({ state, input, draws: result.draws });
      return true;
    };
    const result = step(story, previous, input, draws?.hooks());
    return result.type === "need"
      ? stepLoading(
          story,
          previous,
          input,
          draws && (() => draws.hooks()),
        ).then(keep)
      : keep(result);
  }
}
