import { HISTORY_LENGTH, type Moment } from "../../story/playthrough.ts";
import type { State } from "../../story/state.ts";
import { step, stepLoading } from "../../story/step.ts";
import type { Hooks, Input, Settled, Story } from "../../story/story.ts";
import { attach, extend, linkOf, type Link } from "../trace/trace.ts";

/** Where a step's draws come from. A step may be attempted more than once before it is kept. */
export interface DrawSource {
  hooks(): Hooks;
  keep?(): void;
}

/** Gives the history as it was when the bookmark was made. */
export type Bookmark = () => Moment[];

/** Plays in silence: it leaves a trace and a history, and nobody hears its effects. */
export class Walk {
  private story: Story;
  private moments: Moment[];
  /** One for each moment. Most states of a long walk are soon forgotten, so only those of a history are attached. */
  private links: Link[];

  /** The state must have a trace. */
  constructor(story: Story, state: State) {
    this.story = story;
    this.moments = [{ state }];
    this.links = [linkOf(state)!];
  }

  get state(): State {
    return this.moments[this.moments.length - 1]!.state;
  }

  bookmark(): Bookmark {
    const { moments, links } = this;
    const end = moments.length;
    return () => {
      const start = Math.max(end - HISTORY_LENGTH, 0);
      for (let at = start; at < end; at++)
        attach(moments[at]!.state, links[at]!);
      return moments.slice(start, end);
    };
  }

  /** False when the story faults or refuses. It is a promise only if something must be downloaded. */
  send(input: Input, draws?: DrawSource): boolean | Promise<boolean> {
    const { story, state } = this;
    const result = step(story, state, input, draws?.hooks());
    if (result.type !== "need") return this.keep(result, input, draws);
    return stepLoading(
      story,
      state,
      input,
      draws && (() => draws.hooks()),
    ).then((loaded) => this.keep(loaded, input, draws));
  }

  private keep(result: Settled, input: Input, source?: DrawSource): boolean {
    if (result.type !== "rest") return false;
    const { state, draws } = result;
    source?.keep?.();
    if (this.moments.length >= 2 * HISTORY_LENGTH) {
      this.moments = this.moments.slice(-HISTORY_LENGTH);
      this.links = this.links.slice(-HISTORY_LENGTH);
    }
    const taken = { previous: this.state, state, input, draws };
    this.links.push(extend(this.links.at(-1)!, taken, this.story));
    this.moments.push({ state, input, draws });
    return true;
  }
}
