// What the slots hold, and in which order the player last used them.
import * as z from "zod/mini";
import { hash } from "../../story/hash.ts";
import type { Game } from "../../story/program.ts";
import { readHeader, type Refusal } from "../codec.ts";
import type { SavesConfig } from "../config.ts";
import { headerSchema, type Header } from "../format.ts";
import { refuseVersion } from "../load/migrate.ts";
import {
  parseRecord,
  SLOT_PREFIX,
  stringifyRecord,
  stringsIn,
  type Store,
} from "./store.ts";

/** Holds, in memory, the latest save that did not fit. */
export const UNSAVED = "unsaved";
export const ORDER_KEY = "order";
export const MAX_LABEL_LENGTH = 40;

/** Stored beside a save's header. */
const notesSchema = z.object({
  /** Stays with the save when it moves to another slot or device. */
  id: z.string(),
  /** Shared by all saves that go back to one press of Start. */
  playthrough: z.string(),
  steps: z.int(),
  /** The step of the last save that the player made by hand on the way here. */
  savedAt: z.int(),
  /** The name that the player gave it. */
  label: z.optional(z.string().check(z.maxLength(MAX_LABEL_LENGTH))),
});
export type Notes = z.infer<typeof notesSchema>;

export interface Slot extends Notes {
  name: string;
  /** In milliseconds since 1970; 0 if it cannot be read. */
  time: number;
  preview?: Header["preview"];
  /** Set if it is already known not to load. */
  refusal?: Refusal;
  tab?: string;
}

export interface SlotOptions extends SavesConfig {
  game: Game;
  /** How many autosaves rotate. */
  autosaves?: number;
}

export const withNotes = (text: string, notes: Notes): string =>
  JSON.stringify({ ...JSON.parse(text), notes: notesSchema.parse(notes) });

/** A save from before there were notes counts as a playthrough of its own, so that nothing passes it by. */
export function notesOf(text: string): Notes {
  const stored = notesSchema.safeParse(parseRecord(text).notes).data;
  const id = stored?.id ?? hash(text).toString(36);
  return stored ?? { id, playthrough: id, steps: 2, savedAt: 0 };
}

export class SlotList {
  private store: Store;
  private options: SlotOptions;
  private known = new Map<string, { text: string; slot: Slot }>();

  constructor(store: Store, options: SlotOptions) {
    this.store = store;
    this.options = options;
  }

  read(name: string): string | undefined {
    return this.store.read(SLOT_PREFIX + name);
  }

  /** The same object for as long as the slot is unchanged. */
  get(name: string): Slot | undefined {
    const text = this.read(name);
    if (text === undefined) return undefined;
    if (this.known.get(name)?.text !== text)
      this.known.set(name, { text, slot: this.describe(name, text) });
    return this.known.get(name)!.slot;
  }

  /** The last used comes first. Clocks can be wrong, so the time orders only those never used here. */
  all(): Slot[] {
    const used = this.order("used");
    const rank = ({ name, id }: Slot): number =>
      name === UNSAVED ? -1 : [...used, id].indexOf(id);
    return this.store
      .keys()
      .filter((key) => key.startsWith(SLOT_PREFIX))
      .flatMap((key) => this.get(key.slice(SLOT_PREFIX.length)) ?? [])
      .sort((a, b) => rank(a) - rank(b) || b.time - a.time);
  }

  /** Whether play went on from this save, to another save or to an ending. */
  isPassed({ id }: Slot): boolean {
    return this.order("passed").includes(id);
  }

  /** Makes it the one that Continue opens. */
  use(first: string, passed?: string): void {
    const ids = this.all().map(({ id }) => id);
    const old = this.order("passed").filter((id) => id !== first);
    const order = {
      used: [...new Set([first, ...ids])],
      passed: ids.filter((id) => id === passed || old.includes(id)),
    };
    this.store.write(ORDER_KEY, stringifyRecord(order));
  }

  /** The first of `1`, `2` and so on, after the prefix, that is neither stored nor `taken`. */
  freeName(prefix: string, taken?: { has(key: string): boolean }): string {
    for (let number = 1; ; number++) {
      const name = prefix + number;
      if (this.read(name) === undefined && !taken?.has(SLOT_PREFIX + name))
        return name;
    }
  }

  private order(list: "used" | "passed"): string[] {
    return stringsIn(parseRecord(this.store.read(ORDER_KEY))[list]);
  }

  private describe(name: string, text: string): Slot {
    const { game } = this.options;
    const stored = parseRecord(text);
    const header = readHeader(stored, game);
    const time = headerSchema.shape.time.safeParse(stored.time).data ?? 0;
    const slot = { name, time, ...notesOf(text) };
    if ("outcome" in header) return { ...slot, refusal: header };
    const { preview, tab, saveVersion } = header;
    const refusal = refuseVersion(saveVersion, game, this.options);
    return { ...slot, preview, tab, refusal };
  }
}
