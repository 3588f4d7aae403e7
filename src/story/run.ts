import { extension } from "./extension.ts";
import { Missing, StoryFault } from "./fault.ts";
import { luck } from "./hash.ts";
import type { Branch, Op, Target } from "./program.ts";
import type { Screen } from "./screen.ts";
import {
  snapshot,
  valueIn,
  variablesOf,
  withValue,
  type Variables,
} from "./snapshot.ts";
import type {
  LeftToDo,
  Frame,
  Message,
  Position,
  Rest,
  State,
} from "./state.ts";
import type {
  Draw,
  Effect,
  Hooks,
  PoolNames,
  Story,
  StoryAccess,
} from "./story.ts";
import { countIn, withCount, type Tally } from "./tally.ts";
import { own, type Value, type Variable } from "./values.ts";

/** The working copy of one step. It copies a part of the state on first writing to it, so dropping it rolls back. */
export class Run implements StoryAccess {
  // With `declare`, a field is written once, by the constructor, and not first set to undefined.
  declare readonly story: Story;
  declare readonly before: State;
  declare readonly hooks: Hooks | undefined;
  declare file: string;
  declare index: number;
  declare messages: readonly Message[];
  declare stack: readonly Frame[];
  declare duties: LeftToDo;
  declare screen: Screen;
  /** The recording that a `voice` command left for the next message. */
  voice: string | undefined;
  readonly effects: Effect[] = [];
  readonly draws: Draw[] = [];
  /** How much more work it may do: an op costs 1, and one over a long list more. */
  fuel = Infinity;
  declare private variables: Variables;
  declare private marks: Tally;
  declare private streams: Tally;

  constructor(story: Story, state: State, hooks?: Hooks) {
    this.story = story;
    this.before = state;
    this.hooks = hooks;
    this.file = state.at.file;
    this.index = state.at.index;
    this.messages = state.messages;
    this.stack = state.stack;
    this.duties = state.duties;
    this.screen = state.screen;
    this.variables = variablesOf(state);
    this.marks = state.marks;
    this.streams = state.streams;
  }

  get at(): Position {
    return { file: this.file, index: this.index };
  }

  op(): Op {
    const op = this.story.scene(this.file)?.ops[this.index];
    if (!op) throw new Missing({ type: "op", ...this.at });
    return op;
  }

  goTo({ file, section }: Target): void {
    let index: number | undefined = 0;
    if (section !== undefined) {
      const scene = this.story.scene(file);
      index = own(scene?.labels, section);
      if (index === undefined && (!scene?.labels || scene.partial))
        throw new Missing({ type: "labels", file });
      if (index === undefined)
        throw new StoryFault(
          "missing-section",
          `There is no section ${file}#${section}.`,
        );
    }
    this.file = file;
    this.index = index;
  }

  variable(name: string): Variable {
    const colon = name.lastIndexOf(":");
    const file = name.slice(0, colon);
    const owner = colon < 0 ? this.story.game : this.story.scene(file);
    if (!owner) throw new Missing({ type: "labels", file });
    const variable = own(owner.vars, name);
    if (!variable)
      throw new StoryFault("bad-value", `There is no variable ${name}.`);
    return variable;
  }

  /** With the default at hand, a file's variable can be read before its scene has arrived. */
  get(name: string, usual?: Value): Value {
    return (
      valueIn(this.variables, name) ?? usual ?? this.variable(name).default
    );
  }

  set(name: string, value: Value): void {
    const variable = this.variable(name);
    const { fit, cost } = extension(variable.type).type!;
    if (cost) this.spend(cost(value));
    const fitted = fit(value, variable);
    if (fitted === undefined) {
      throw new StoryFault(
        "bad-value",
        `${name} cannot hold ${String(value).slice(0, 40)}.`,
      );
    }
    if (valueIn(this.variables, name) === fitted) return;
    const original = variablesOf(this.before);
    this.variables = withValue(
      this.variables,
      name,
      Object.freeze(fitted),
      original,
    );
  }

  /** A section's entries, and likewise any other mark. */
  visits(key: string): number {
    return countIn(this.marks, key);
  }

  mark(key: string, count: number): void {
    if (this.visits(key) === count) return;
    this.marks = withCount(this.marks, key, count, this.kept?.marks);
  }

  draw(
    low: number,
    high: number,
    stream: string,
    among?: readonly Branch[] | PoolNames,
  ): number {
    if (low > high)
      throw new StoryFault(
        "empty-range",
        `The story asked for a number from ${low} up to ${high}.`,
      );
    const count = countIn(this.streams, stream);
    this.streams = withCount(
      this.streams,
      stream,
      count + 1,
      this.kept?.streams,
    );

    const draw = {
      stream,
      low,
      high,
      value: luck(this.before.seed, stream, count, low, high),
    };
    if (this.hooks?.draw) draw.value = this.hooks.draw({ ...draw }, among);
    this.draws.push(draw);
    return draw.value;
  }

  spend(work: number): void {
    if ((this.fuel -= work) < 0)
      throw new StoryFault(
        "endless-loop",
        "The story is looping without a message.",
      );
  }

  /** The state that must stay as it is. */
  private get kept(): State | undefined {
    return this.hooks?.inPlace ? undefined : this.before;
  }

  emit(effect: Effect): void {
    this.effects.push(effect);
  }

  commit(rest: Rest): State {
    const state: { -readonly [Part in keyof State]: State[Part] } = {
      at: this.at,
      rest,
      messages: this.messages,
      stack: this.stack,
      duties: this.duties,
      vars: this.variables.base,
      marks: this.marks,
      seed: this.before.seed,
      streams: this.streams,
      screen: this.screen,
      steps: this.before.steps + 1,
    };
    if (this.before.onExit) state.onExit = this.before.onExit;
    return snapshot(state, this.variables);
  }
}
