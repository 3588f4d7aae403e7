// What outlasts every playthrough. Read marks and extras only ever unite, so neither an old save nor a second tab can undo them.
import { hash } from "../../story/hash.ts";
import type { Commit } from "../../story/playthrough.ts";
import type { Game } from "../../story/program.ts";
import type { SeenKind } from "../config.ts";
import { changedVars, gainedFrom, noteWrites } from "./meta-vars.ts";
import {
  markOf,
  READ_PREFIX,
  readMarks,
  shardKey,
  uniteShards,
} from "./read-marks.ts";
import { seenIn } from "./seen.ts";
import {
  parseRecord,
  stringifyRecord,
  stringsIn,
  type Store,
} from "./store.ts";

export const isMetaKey = (key: string): boolean =>
  key === "vars" || key === "seen" || key.startsWith(READ_PREFIX);

export class Meta {
  private store: Store;
  private game: Game;
  /** Spares reading storage for a picture that is shown again. */
  private noted = new Set<string>();
  /** Achievements that no tab had before. Whoever announces them takes them out. */
  readonly earned: string[] = [];

  constructor(store: Store, game: Game) {
    this.store = store;
    this.game = game;
  }

  /** Whether this line has been read, or this option picked. A line is read once the player leaves it. */
  has(id: string): boolean {
    return readMarks(this.store)(id);
  }

  seen(kind: SeenKind): string[] {
    return stringsIn(parseRecord(this.store.read("seen"))[kind]);
  }

  /** True if it changed more than read marks. */
  note(commit: Commit): boolean {
    const { cause, previous, input } = commit;
    if (cause !== "step" || input?.type === "resume") return false;
    if (previous.rest.type === "line") this.mark(previous.messages.at(-1)!.id);
    if (input?.type === "choose") this.mark(input.id);

    const { size } = this.noted;
    for (const [kind, name] of seenIn(commit)) {
      if (this.noted.has(`${kind} ${name}`)) continue;
      this.noted.add(`${kind} ${name}`);
      if (kind === "achievements" && !this.seen(kind).includes(name))
        this.earned.push(name);
      this.merge("seen", JSON.stringify({ [kind]: [name] }));
    }
    return noteWrites(this.store, this.game, commit) || this.noted.size > size;
  }

  /** What a key would hold with the `text` of another device or tab merged in. */
  merged(key: string, text: string | undefined): string {
    const { store, game } = this;
    if (key === "vars") {
      const gained = gainedFrom(store, game, text);
      const same = Object.keys(gained).length === 0 && store.read(key);
      return same || changedVars(store, game, gained);
    }
    const texts = [store.stored(key), store.unwritten.get(key), text];
    if (key.startsWith(READ_PREFIX)) return texts.reduce(uniteShards)!;

    const seen: Record<string, string[]> = Object.create(null);
    for (const [kind, names] of texts.map(parseRecord).flatMap(Object.entries))
      seen[kind] = [...new Set((seen[kind] ?? []).concat(stringsIn(names)))];
    return stringifyRecord(seen);
  }

  /** localStorage has no locks: `latest` may have been made from a copy that lacked `replaced`. */
  reconcile(key: string, latest: string, replaced: string | undefined): void {
    const isLost =
      key !== "vars" || parseRecord(latest).$over !== hash(replaced ?? "");
    this.merge(key, isLost ? replaced : undefined);
  }

  private merge(key: string, text: string | undefined): void {
    const merged = this.merged(key, text);
    if (merged !== this.store.stored(key)) this.store.write(key, merged);
  }

  private mark(id: string): void {
    if (!this.has(id)) this.merge(shardKey(id), markOf(id));
  }
}
