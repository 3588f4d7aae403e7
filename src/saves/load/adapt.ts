// Moves a stored state into a changed story: its place, its calls, its variables, its marks and its screen.
import type { Duties, Frame, Position, State } from "../../story/state.ts";
import type { Story } from "../../story/story.ts";
import { countIn, countsOf, tallyOf } from "../../story/tally.ts";
import { fit, own, type Value, type Variable } from "../../story/values.ts";
import type { Checkpoint, Opened } from "../format.ts";
import { Renamer } from "../marks/renamer.ts";
import { isFileVariable, isSectionMark, sectionOf } from "../marks/sites.ts";
import { positionKey } from "../places/anchor.ts";
import { Finder, type Found } from "../places/finder.ts";
import { bareName } from "../places/prints.ts";
import type { Notes } from "../trace/checkpoint.ts";
import { fitScreen } from "./fit-screen.ts";
import type { Cause, LoadOptions } from "./outcome.ts";

type Values = Readonly<Record<string, Value>>;

export interface Adapted {
  /** Not yet settled. With a `cause` its place or its calls are wrong, and it cannot be played. */
  state: State;
  match?: Found["match"];
  moved?: boolean;
  cause?: Cause;
  /** The variables as they were stored, by their names in this story. */
  stored: Values;
  /** The sections and variables that it had a count or a value for, and that could not be followed. */
  unsure: string[];
}

export class Adapter {
  readonly notes: Notes;
  private finder: Finder;
  private renamer: Renamer;
  private options: LoadOptions;

  private constructor(story: Story, options: LoadOptions) {
    this.finder = new Finder(story);
    this.renamer = new Renamer(this.finder);
    this.options = options;
    this.notes = { calls: new Map(), sites: this.renamer.sites };
  }

  static async open(
    save: Opened,
    story: Story,
    options: LoadOptions,
  ): Promise<Adapter> {
    const adapter = new Adapter(story, options);
    const { anchors, state } = save.snapshot;
    // The replay would ask for these one after another.
    const played = [
      ...[save.snapshot, ...save.bases].map(({ state }) => state.at.file),
      ...save.events.flatMap(({ file }) => file ?? []),
    ];
    await adapter.finder.fetch(played);
    // These have the most neighbours, so they tell best what a file has been renamed to.
    for (const anchor of anchors) await adapter.finder.find(anchor);
    const variables = Object.keys(state.vars).filter(isFileVariable);
    // The book also has the marks that a rewind took back.
    const marks = [...save.sites.all()].filter(([name]) =>
      [save.snapshot, ...save.bases].some((it) =>
        countIn(it.state.marks, name),
      ),
    );
    await adapter.renamer.learn(marks, variables);
    return adapter;
  }

  async adapt({ state, anchors, fresh }: Checkpoint): Promise<Adapted> {
    const { story } = this.finder;
    const place = async (at: Position): Promise<Found | undefined> => {
      const anchor = anchors.find((it) => positionKey(it) === positionKey(at));
      return anchor && this.finder.find(anchor);
    };
    const here: Found | undefined = fresh
      ? {
          ...state.at,
          ...(fresh.usual && { file: story.game.start }),
          match: "same",
        }
      : await place(state.at);

    const stack: Frame[] = [];
    for (const frame of state.stack) {
      const site = surviving(await place(frame.site));
      const back = frame.back && surviving(await place(frame.back));
      if (!site || (frame.back && !back)) break;
      const screen =
        frame.screen &&
        (await fitScreen(frame.screen, story.game, this.options));
      stack.push({
        site,
        duties: await this.duties(frame.duties, place),
        saved: await this.fitted(this.renamedValues(frame.saved)),
        ...(back && { back }),
        ...(screen && { screen }),
      });
    }

    const stored = this.renamedValues(state.vars);
    const given = Object.entries(await this.fitted(stored)).filter(
      ([name]) => !fresh?.defaults.includes(name),
    );
    const defaults = Object.entries(story.game.vars).map(
      ([name, variable]) => [name, variable.default] as const,
    );
    const callGone = stack.length < state.stack.length;
    return {
      state: {
        ...state,
        at: here ? { file: here.file, index: here.index } : state.at,
        stack,
        duties: await this.duties(state.duties, place),
        vars: Object.fromEntries([...defaults, ...given]),
        marks: tallyOf(this.renamed(countsOf(state.marks))),
        screen: await fitScreen(state.screen, story.game, this.options),
      },
      match: here?.match,
      moved: here?.moved,
      cause: here ? (callGone ? "call-gone" : undefined) : "line-gone",
      stored,
      unsure: [...this.renamer.unsure].filter(
        (name) => name in state.vars || countIn(state.marks, name) > 0,
      ),
    };
  }

  async variable(name: string): Promise<Variable | undefined> {
    const colon = name.lastIndexOf(":");
    const owner =
      colon < 0
        ? this.finder.story.game
        : await this.finder.scene(name.slice(0, colon));
    return own(owner?.vars, name);
  }

  /** Whether this mark is a section's, and the story asks for its visits. */
  async isCounted(name: string): Promise<boolean> {
    if (!isSectionMark(name)) return false;
    const scene = await this.finder.scene(name.slice(0, name.lastIndexOf("#")));
    const op = scene?.ops[own(scene.labels, sectionOf(name)) ?? -1];
    return op?.op === "section" && !!op.counted;
  }

  private renamed<T>(entries: [string, T][]): [string, T][] {
    return entries.flatMap(([old, value]): [string, T][] => {
      const name = this.renamer.nameOf(old);
      return name === undefined ? [] : [[name, value]];
    });
  }

  private renamedValues(values: Values): Values {
    return Object.fromEntries(this.renamed(Object.entries(values)));
  }

  private async fitted(values: Values): Promise<Values> {
    const entries: [string, Value][] = [];
    for (const [name, value] of Object.entries(values)) {
      const variable = await this.variable(name);
      if (!variable) continue;
      const members =
        Array.isArray(value) &&
        value.filter((member) => variable.values?.includes(member) ?? true);
      entries.push([name, fit(variable, members || value) ?? variable.default]);
    }
    return Object.fromEntries(entries);
  }

  /** A queued call whose `queue` was deleted is dropped. */
  private async duties(
    { queue: old = [], ...others }: Duties,
    place: (at: Position) => Promise<Found | undefined>,
  ): Promise<Duties> {
    const queue = [];
    for (const pending of old) {
      const site = surviving(await place(pending.site));
      const op = site && (await this.finder.scene(site.file))?.ops[site.index];
      if (op?.op !== "queue") continue;
      const given = Object.entries(pending.args).map(([name, value]) => [
        `${op.target.file}:${bareName(name)}`,
        value,
      ]);
      const args = await this.fitted(Object.fromEntries(given));
      queue.push({ site: site!, target: op.target, args });
    }
    return queue.length > 0 ? { ...others, queue } : others;
  }
}

function surviving(found: Found | undefined): Position | undefined {
  return found && found.match !== "gone"
    ? { file: found.file, index: found.index }
    : undefined;
}
