// Moves a stored state into a changed story: its place, its calls, its variables, its marks and its screen.
import type { Duties, Frame, Position, State } from "../story/state.ts";
import { fit, own, type Value, type Variable } from "../story/values.ts";
import { positionKey, REACH } from "./anchor.ts";
import { anchorIn, type Notes } from "./checkpoint.ts";
import type { Finder, Found } from "./finder.ts";
import { fitScreen } from "./fit-screen.ts";
import type { Anchor, Checkpoint } from "./format.ts";
import type { Cause, LoadOptions } from "./outcome.ts";
import { bareName, idOf } from "./prints.ts";

type Values = Readonly<Record<string, Value>>;

export interface Adapted {
  /** Not yet settled. With a `cause` its place or its calls are wrong, and it cannot be played. */
  state: State;
  match?: Found["match"];
  moved?: boolean;
  cause?: Cause;
  /** The variables as they were stored, by their names in this story. */
  stored: Values;
  notes: Notes;
}

export class Adapter {
  private finder: Finder;
  private sites: Record<string, Anchor>;
  private options: LoadOptions;
  private notes: Notes = { calls: new Map(), sites: new Map() };
  private found = new Map<Anchor, Found | undefined>();

  constructor(
    finder: Finder,
    sites: Record<string, Anchor>,
    options: LoadOptions,
  ) {
    this.finder = finder;
    this.sites = sites;
    this.options = options;
  }

  async adapt({ state, anchors, fresh }: Checkpoint): Promise<Adapted> {
    const { story } = this.finder;
    const place = async (at: Position): Promise<Found | undefined> => {
      const anchor = anchors.find((it) => positionKey(it) === positionKey(at));
      return anchor && this.find(anchor);
    };
    const here: Found | undefined = fresh
      ? {
          ...state.at,
          ...(fresh.usual && { file: story.game.start }),
          match: "same",
        }
      : await place(state.at);
    // They download side by side, instead of one by one as they are asked for.
    const files = new Set(Object.values(this.sites).map(({ file }) => file));
    await Promise.all([...files].map((file) => this.finder.scene(file)));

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
        saved: await this.fitted(await this.renamed(frame.saved)),
        ...(back && { back }),
        ...(screen && { screen }),
      });
    }

    const stored = await this.renamed(state.vars);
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
        marks: await this.marks(state.marks),
        screen: await fitScreen(state.screen, story.game, this.options),
      },
      match: here?.match,
      moved: here?.moved,
      cause: here ? (callGone ? "call-gone" : undefined) : "line-gone",
      stored,
      notes: this.notes,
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

  private async find(anchor: Anchor | undefined): Promise<Found | undefined> {
    if (anchor && !this.found.has(anchor))
      this.found.set(anchor, await this.finder.find(anchor));
    return anchor && this.found.get(anchor);
  }

  /** So that the next save can follow the name through the next patch. */
  private noteSite(name: string, at: Position): void {
    if (this.notes.sites.has(name)) return;
    const anchor = anchorIn(this.finder.story, at, REACH.site);
    if (anchor) this.notes.sites.set(name, anchor);
  }

  private async renamed(values: Values): Promise<Values> {
    const entries: [string, Value][] = [];
    for (const [old, value] of Object.entries(values)) {
      const site = await this.find(own(this.sites, old));
      const name =
        site && !(await this.variable(old))
          ? `${site.file}:${bareName(old)}`
          : old;
      if (site) this.noteSite(name, site);
      entries.push([name, value]);
    }
    return Object.fromEntries(entries);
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

  private async marks(marks: State["marks"]): Promise<State["marks"]> {
    const entries: [string, number][] = [];
    for (const [old, count] of Object.entries(marks)) {
      const anchor = own(this.sites, old);
      const site = surviving(await this.find(anchor));
      if (!anchor) entries.push([old, count]);
      if (!site) continue;
      const { ops } = (await this.finder.scene(site.file))!;
      const op = ops[site.index]!;
      const name =
        op.op === "section" ? `${site.file}#${op.name}` : idOf(ops, site.index);
      this.noteSite(name, site);
      entries.push([name, count]);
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
