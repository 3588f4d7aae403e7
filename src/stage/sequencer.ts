// Plays the beats of one step in order, and its cues as the reveal reaches them.
import { changeScreen, type Screen } from "../story/screen.ts";
import type { State } from "../story/state.ts";
import type { Effect } from "../story/story.ts";
import { own } from "../story/values.ts";
import { planBeats, type Beat } from "./beats.ts";

export interface Performer {
  /** `hurried` is set when the rest of the step is played all at once. */
  perform(screen: Screen, effects: Effect[], hurried: boolean): void;
  loading(): boolean;
  animating(): boolean;
  onChange(): void;
}

export class Sequencer {
  private readonly performer: Performer;
  private queue: (Beat & { screen: Screen })[] = [];
  private cues: Effect[] = [];
  private reached: Effect[] = [];
  private wait: Beat["wait"];
  private timer?: ReturnType<typeof setTimeout>;
  /** The screen at the end of the queue, and at the end of the step. */
  private planned!: Screen;
  private final!: Screen;

  constructor(performer: Performer) {
    this.performer = performer;
  }

  get active(): boolean {
    return this.queue.length > 0 || this.reached.length > 0;
  }

  /** The step before it must be finished. */
  start(before: Screen, state: State, effects: readonly Effect[]): void {
    const opening = effects.filter(({ cue }) => cue === undefined);
    this.cues = effects.filter(({ cue }) => cue !== undefined);
    this.planned = before;
    this.final = state.screen;
    this.enqueue(opening);
    if (this.cues.length > 0) this.dressSpeaker(state.messages.at(-1)?.who);
  }

  /** Cues that the reveal reaches in one go start together. */
  cue(number: number): void {
    const count = this.cues.findLastIndex(({ cue }) => cue! <= number) + 1;
    this.reached.push(...this.cues.splice(0, count));
    queueMicrotask(() => {
      if (this.reached.length === 0) return;
      this.enqueue(this.reached.splice(0));
      this.performer.onChange();
    });
  }

  /** Plays every beat whose turn has come. */
  advance(): void {
    const { performer } = this;
    while (this.queue.length > 0) {
      if (this.wait !== undefined && performer.loading()) return;
      if (this.wait === "animations" && performer.animating()) return;
      if (typeof this.wait === "number") {
        this.timer ??= setTimeout(() => {
          this.endWait();
          performer.onChange();
        }, this.wait);
        return;
      }
      const { screen, effects, wait } = this.queue.shift()!;
      this.wait = wait;
      performer.perform(screen, effects, false);
    }
  }

  finish(): void {
    this.endWait();
    if (!this.active && this.cues.length === 0) return;
    const effects = [
      ...this.queue.splice(0).flatMap((beat) => beat.effects),
      ...this.reached.splice(0),
      ...this.cues.splice(0),
    ];
    this.performer.perform(this.final, effects, true);
  }

  private endWait(): void {
    clearTimeout(this.timer);
    this.timer = this.wait = undefined;
  }

  private enqueue(effects: readonly Effect[]): void {
    for (const beat of planBeats(effects)) {
      this.planned = beat.effects.at(-1)?.screen ?? this.planned;
      this.queue.push({ ...beat, screen: this.planned });
    }
    if (this.cues.length === 0) this.queue.at(-1)!.screen = this.final;
  }

  /** `Mio (smile):` is no command, so its face is known only from the screen of the line's first cue. */
  private dressSpeaker(who = ""): void {
    const [{ command, screen }] = this.cues as [Effect];
    const look = own(screen.looks, who);
    if (!look || command === "show") return;
    const last = this.queue.at(-1)!;
    last.screen = this.planned = changeScreen(last.screen, {
      looks: { ...last.screen.looks, [who]: look },
    });
  }
}
