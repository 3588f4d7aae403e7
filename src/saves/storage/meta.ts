// What outlasts every playthrough. It only ever merges, so neither an old save nor a second tab can undo it.
import type { Commit } from "../../story/playthrough.ts";
import type { Game } from "../../story/program.ts";
import { own, type Json } from "../../story/values.ts";
import { keepsLatest, mergeValue } from "./merge-value.ts";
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

  /** Spares reading storage for a picture that is shown again. */
  private noted = new Set<string>();

  constructor(store: Store, game: Game) {
    this.store = store;
    this.game = game;
  }

  /** Whether this line has been read, or this option picked. A line is read once the player leaves it. */
  has(id: string): boolean {
    return hasMark(this.store.read(shardKey(id)), id);
  }

  seen(kind: SeenKind): string[] {
    return strings(parseRecord(this.store.read("seen"))[kind]);
  }

  /** True if it changed more than read marks. */
  note(commit: Commit): boolean {
    const { cause, previous, state, input } = commit;
    if (cause !== "step" || input?.type === "resume") return false;
    if (previous.rest.type === "line") this.mark(previous.messages.at(-1)!.id);
    if (input?.type === "choose") this.mark(input.id);

    const vars = Object.entries(
      state.vars === previous.vars ? {} : state.vars,
    ).filter(
      ([name, value]) =>
        name.startsWith("meta.") && value !== previous.vars[name],
    );
    if (vars.length > 0)
      this.merge("vars", JSON.stringify(Object.fromEntries(vars)));

    const fresh = seenIn(commit).filter(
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
    const texts = [this.store.stored(key), this.store.unwritten.get(key), text];
    if (key.startsWith(READ_PREFIX)) return texts.reduce(uniteShards)!;

    const record = new Map<string, Json>();
    for (const [layer, each] of texts.entries()) {
      for (const [name, value] of Object.entries(parseRecord(each))) {
        const before = record.get(name);
        const variable = own(this.game.vars, name);
        const outdated = older && layer === 2 && before !== undefined;
        if (key === "seen")
          record.set(name, [
            ...new Set([...strings(before), ...strings(value)]),
          ]);
        else if (!(outdated && variable && keepsLatest(variable)))
          record.set(name, mergeValue(variable, before, value));
      }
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
