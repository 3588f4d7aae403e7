// What outlasts every playthrough. It only ever merges, so neither an old save nor a second tab can undo it.
import type { Commit } from "../story/playthrough.ts";
import type { Game } from "../story/program.ts";
import type { State } from "../story/state.ts";
import type { Story } from "../story/story.ts";
import {
  fit,
  own,
  type Json,
  type Value,
  type Variable,
} from "../story/values.ts";
import {
  hasMark,
  markOf,
  READ_PREFIX,
  shardKey,
  uniteShards,
} from "./read-marks.ts";
import { seenIn, type SeenKind } from "./seen.ts";
import { parseRecord, stringifyRecord, type Store } from "./store.ts";

export function isMetaKey(key: string): boolean {
  return key === "vars" || key === "seen" || key.startsWith(READ_PREFIX);
}

export class Meta {
  private store: Store;
  private game: Game;
  private replays: readonly string[];
  private readBefore = new WeakMap<State, boolean>();
  /** Spares reading storage for a picture that is shown again. */
  private noted = new Set<string>();

  constructor(store: Store, game: Game, replays: readonly string[] = []) {
    this.store = store;
    this.game = game;
    this.replays = replays;
  }

  /** Whether this line has been read, or this option picked. A line is read once the player leaves it. */
  has(id: string): boolean {
    return hasMark(this.store.read(shardKey(id)), id);
  }

  /** Whether the state's line had been read before the step that showed it. */
  wasRead(state: State): boolean {
    const id = state.messages.at(-1)?.id;
    return this.readBefore.get(state) ?? (id !== undefined && this.has(id));
  }

  seen(kind: SeenKind): string[] {
    return strings(parseRecord(this.store.read("seen"))[kind]);
  }

  /** True if it changed more than read marks. */
  note(commit: Commit, story: Story): boolean {
    const { cause, previous, state, input } = commit;
    if (cause !== "step" || input?.type === "resume") return false;
    if (previous.rest.type === "line") this.mark(previous.messages.at(-1)!.id);
    if (input?.type === "choose") this.mark(input.id);
    this.readBefore.set(state, this.wasRead(state));

    const vars = Object.entries(
      state.vars === previous.vars ? {} : state.vars,
    ).filter(
      ([name, value]) =>
        name.startsWith("meta.") && value !== previous.vars[name],
    );
    if (vars.length > 0)
      this.merge("vars", JSON.stringify(Object.fromEntries(vars)));

    const awaited = this.replays.filter(
      (name) => !this.noted.has(`scenes ${name}`),
    );
    const fresh = seenIn(commit, story, awaited).filter(
      (entry) => !this.noted.has(entry.join(" ")),
    );
    for (const [kind, name] of fresh) {
      this.noted.add(`${kind} ${name}`);
      this.merge("seen", JSON.stringify({ [kind]: [name] }));
    }
    return vars.length + fresh.length > 0;
  }

  /** What a key would hold with `text` merged in. Where only one value can stay, that of `text` does unless it is `older`. */
  merged(key: string, text: string | undefined, older = false): string {
    const { unwritten } = this.store;
    const texts = [this.store.stored(key), unwritten.get(key)];
    const all =
      older && !key.startsWith(READ_PREFIX)
        ? [text, ...texts]
        : [...texts, text];
    if (key.startsWith(READ_PREFIX)) return all.reduce(uniteShards)!;

    const record = new Map<string, Json>();
    for (const [name, value] of all.flatMap((it) =>
      Object.entries(parseRecord(it)),
    )) {
      const before = record.get(name);
      record.set(
        name,
        key === "vars"
          ? mergeValue(own(this.game.vars, name), before, value)
          : [...new Set([...strings(before), ...strings(value)])],
      );
    }
    return stringifyRecord(Object.fromEntries(record));
  }

  merge(key: string, text: string | undefined, older = false): void {
    const merged = this.merged(key, text, older);
    if (merged !== this.store.stored(key)) this.store.write(key, merged);
  }

  private mark(id: string): void {
    if (!this.has(id)) this.merge(shardKey(id), markOf(id));
  }
}

function strings(list: Json | undefined): string[] {
  return Array.isArray(list) ? list.filter((it) => typeof it === "string") : [];
}

/** A variable that this build does not declare may be a newer build's, so it is kept. */
function mergeValue(
  variable: Variable | undefined,
  stored: Json | undefined,
  given: Json,
): Json {
  const before = variable && fit(variable, stored);
  const after = variable && fit(variable, given);
  if (before === undefined || after === undefined) return before ?? given;
  if (variable!.merge === "latest") return after;

  const least = variable!.merge === "min";
  if (typeof before === "object" && typeof after === "object") {
    return least
      ? before.filter((member) => after.includes(member))
      : [...new Set([...before, ...after])];
  }
  // Texts have an order only as an enum that asks for one.
  if (typeof before === "string" && !(variable!.merge && variable!.values))
    return after;
  const rank = (value: Value): number =>
    typeof value === "string"
      ? variable!.values!.indexOf(value)
      : Number(value);
  return rank(after) < rank(before) === least ? after : before;
}
