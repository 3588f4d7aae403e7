// Plays a story with no page: for tests, tools and the terminal.
import { randomInt } from "node:crypto";
import {
  Playthrough,
  type Commit,
  type Moment,
} from "../../../src/story/playthrough.ts";
import { begin, type Beginning, type State } from "../../../src/story/state.ts";
import { ADVANCE } from "../../../src/story/step.ts";
import type { Input, Settled, Story } from "../../../src/story/story.ts";
import { fit, own, type Value } from "../../../src/story/values.ts";
import {
  Mistake,
  type Diagnostic,
  type Place,
} from "../../compiler/diagnostics/diagnostic.ts";
import { suggest } from "../../compiler/diagnostics/suggest.ts";
import {
  placeOf,
  stopsPlay,
  storyOf,
  type Project,
} from "../../compiler/project/project.ts";
import { badAnswer, inputFor } from "./answers.ts";

export interface PlayerOptions extends Partial<Beginning> {
  /** What earlier playthroughs left in `meta`, by name: `{ cleared: true }`. */
  meta?: Readonly<Record<string, Value>>;
  /** The story in another language. */
  story?: Story;
}

/** The present and the history before it. */
export type Bookmark = readonly Moment[];

/** Mistakes in a story, a fault in playing it or an answer that fits nothing, each at its line. */
export class StoryError extends Error {
  readonly diagnostics: Diagnostic[];

  constructor(diagnostics: Diagnostic[]) {
    const lines = diagnostics.map(
      ({ file, line, column, message, hint }) =>
        `${file}:${line}:${column}: ${message} ${hint}`,
    );
    super(lines.join("\n"));
    this.diagnostics = diagnostics;
  }
}

/** Reading stops here in a story that shows messages for ever, and never asks. */
const MAX_LINES_PER_OP = 50;
const MAX_LINES = 100_000;

export class Player {
  readonly project: Project;
  readonly playthrough: Playthrough;
  private longestRead: number;

  /** It stands before the first line. Throws a `StoryError` when the story has errors. */
  constructor(project: Project, options: PlayerOptions = {}) {
    const errors = project.diagnostics.filter(stopsPlay);
    if (errors.length > 0) throw new StoryError(errors);
    const {
      story = storyOf(project),
      seed = randomInt(2 ** 32),
      entry,
    } = options;
    const vars = { ...metaVariables(project, options.meta), ...options.vars };
    this.project = project;
    this.playthrough = new Playthrough(
      story,
      begin(story.game, { seed, vars, entry }),
    );
    let ops = 0;
    for (const { lines } of project.scenes.values()) ops += lines.length;
    this.longestRead = MAX_LINES + MAX_LINES_PER_OP * ops;
  }

  /** A frozen snapshot. Its `steps` counts the steps taken. */
  get state(): State {
    return this.playthrough.state;
  }

  /** Where in the source the story waits. */
  get place(): Place {
    return this.placeAt(this.state.at);
  }

  /** Whether the story waits for a press, and not for an answer. */
  get canAdvance(): boolean {
    const { type } = this.state.rest;
    return type === "line" || type === "hold" || type === "start";
  }

  /** Hears every commit, with its cause. Returns the function that stops listening. */
  subscribe(listener: (commit: Commit) => void): () => void {
    return this.playthrough.subscribe(listener);
  }

  /** One step. A fault or a refusal throws a `StoryError`, and leaves the state as it was. */
  send(input: Input): State {
    // A project has all of its story at hand, so no step has to wait.
    const result = this.playthrough.send(input) as Settled;
    if (result.type === "rest") return result.state;
    if (result.type === "refused")
      throw this.error(badAnswer(result.reason, "Give another answer."));
    const { code, message, at } = result.fault;
    const hint =
      "Guard this line with a condition, or correct what leads to it.";
    throw new StoryError([
      new Mistake(code, message, hint).at(this.placeAt(at)),
    ]);
  }

  advance(): State {
    return this.send(ADVANCE);
  }

  /** Advances to the next question or ending, or until `until` holds. False when the story would go on for ever. */
  read(until?: (state: State) => boolean): boolean {
    for (let count = 0; this.canAdvance && !until?.(this.state); count++) {
      if (count === this.longestRead) return false;
      this.advance();
    }
    return true;
  }

  /** Answers the question at hand, as `play --choose` does. */
  choose(answer: string): State {
    try {
      return this.send(inputFor(this.state, answer));
    } catch (error) {
      throw error instanceof Mistake ? this.error(error) : error;
    }
  }

  /** Reads on, and gives the answers in order. It stops at the question after the last, or at an ending. */
  walk(route: readonly string[] = []): State {
    this.read();
    for (const answer of route) {
      this.choose(answer);
      this.read();
    }
    return this.state;
  }

  /** Goes back to when `state.steps` had this count. False when that is too long ago. */
  rewind(steps: number): boolean {
    return this.playthrough.rewind(steps);
  }

  bookmark(): Bookmark {
    return this.playthrough.history;
  }

  restore(bookmark: Bookmark): void {
    this.playthrough.restore(bookmark);
  }

  private placeAt({ file, index }: State["at"]): Place {
    return placeOf(this.project.scenes.get(file)!, index);
  }

  private error(mistake: Mistake): StoryError {
    return new StoryError([mistake.at(this.place)]);
  }
}

function metaVariables(
  { game, gameFile }: Project,
  meta: PlayerOptions["meta"] = {},
): Record<string, Value> {
  const entries = Object.entries(meta).map(([written, value]) => {
    const key = written.replace(/^meta\./, "");
    const variable = own(game.vars, `meta.${key}`);
    if (variable && fit(variable, value) !== undefined)
      return [`meta.${key}`, value];
    throw new Mistake(
      variable ? "wrong-type" : "unknown-variable",
      `There is no meta variable \`${key}\` that can hold ${JSON.stringify(value)}.`,
      variable
        ? `Its default is ${JSON.stringify(variable.default)}.`
        : suggest(key, Object.keys(gameFile.meta)),
    );
  });
  return Object.fromEntries(entries);
}
