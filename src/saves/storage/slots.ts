import type { Game } from "../../story/program.ts";
import type { State } from "../../story/state.ts";
import { decodeHeader, encode } from "../codec.ts";
import type { SavesConfig } from "../config.ts";
import { MAX_TIME, type Header } from "../format.ts";
import { refuseVersion } from "../load/migrate.ts";
import type { Refusal } from "../load/outcome.ts";
import { capture, type Playing } from "../trace/capture.ts";
import { parseRecord, SLOT_PREFIX, type Store } from "./store.ts";

/** Holds, in memory, the latest save that did not fit. */
export const UNSAVED = "unsaved";
const AUTO = "auto-";
/** For this long, a tab that has gone quiet may still be open. */
const DAY = 24 * 60 * 60 * 1000;

export interface Slot {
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

export class Slots {
  private store: Store;
  private options: SlotOptions;
  private tab = Math.random().toString(36).slice(2, 10);
  private opened = Date.now();
  private known = new Map<string, { text: string; slot: Slot }>();
  /** The saves that this tab has loaded or written, by the state that they hold. */
  private held = new WeakMap<State, { name: string; text: string }>();
  /** Saves whose progress this tab has taken over, by loading them. */
  private continued = new WeakSet<Slot>();

  constructor(store: Store, options: SlotOptions) {
    this.store = store;
    this.options = options;
  }

  read(name: string): string | undefined {
    return this.store.read(SLOT_PREFIX + name);
  }

  /** Newest first. A slot that has not changed is the same object as before. */
  list(): Slot[] {
    return this.store
      .keys()
      .filter((key) => key.startsWith(SLOT_PREFIX))
      .flatMap((key) => this.describe(key.slice(SLOT_PREFIX.length)) ?? [])
      .sort((a, b) => b.time - a.time);
  }

  save(name: string, playing: Playing): boolean {
    const slots = this.list();
    const old = slots.find((slot) => slot.name === name);
    // Another tab's save gives way, but is not lost. Nor is a refused one, to a key pressed in haste.
    const spared =
      old?.refusal && name === "quick"
        ? this.freeName("")
        : old && this.isOthers(old, this.opened) && this.nextAutosave(slots);
    if (spared && !this.write(spared, this.read(name)!))
      return this.keepUnsaved(this.encode(playing, slots));
    return this.put(name, playing, slots);
  }

  autosave(playing: Playing): boolean {
    // A forgotten tab that is hidden once more must not pass for the latest progress.
    const held = this.held.get(playing.history.at(-1)!.state);
    if (held && this.read(held.name) === held.text) return true;
    if (this.options.autosaves === 0) return true;
    const slots = this.list();
    return this.put(this.nextAutosave(slots), playing, slots);
  }

  noteLoad(name: string, text: string, state: State): void {
    if (this.read(name) === text) this.continued.add(this.describe(name)!);
    if (name !== UNSAVED) this.held.set(state, { name, text });
  }

  /** The first of `1`, `2` and so on, after the prefix, that is neither stored nor `taken`. */
  freeName(prefix: string, taken?: { has(key: string): boolean }): string {
    for (let number = 1; ; number++) {
      const name = prefix + number;
      if (this.read(name) === undefined && !taken?.has(SLOT_PREFIX + name))
        return name;
    }
  }

  private describe(name: string): Slot | undefined {
    const text = this.read(name);
    if (text === undefined) return undefined;
    if (this.known.get(name)?.text !== text) {
      const { game } = this.options;
      const header = decodeHeader(text, game);
      const { time } = parseRecord("outcome" in header ? text : undefined);
      const slot: Slot =
        "outcome" in header
          ? { name, time: isTime(time) ? time : 0, refusal: header }
          : {
              name,
              time: header.time,
              preview: header.preview,
              tab: header.tab,
              refusal: refuseVersion(header.saveVersion, game, this.options),
            };
      this.known.set(name, { text, slot });
    }
    return this.known.get(name)!.slot;
  }

  private isOthers(slot: Slot, since: number): boolean {
    return (
      slot.tab !== this.tab && slot.time >= since && !this.continued.has(slot)
    );
  }

  /** Never one that is refused, or that is the latest progress of another tab; rather than that, one more. */
  private nextAutosave(slots: Slot[]): string {
    const autosaves = slots.filter(({ name }) => name.startsWith(AUTO));
    const usable = autosaves.filter(({ refusal }) => !refusal);
    if (usable.length < (this.options.autosaves ?? 3))
      return this.freeName(AUTO);

    const isLatest = (slot: Slot): boolean =>
      slots.find(({ tab }) => tab === slot.tab) === slot;
    const oldest = (since: number): Slot | undefined =>
      usable.findLast(
        (slot) => !(isLatest(slot) && this.isOthers(slot, since)),
      );
    return (
      (oldest(this.opened - DAY) ?? oldest(this.opened))?.name ??
      this.freeName(AUTO)
    );
  }

  /** It is the newest even if the clock has been set back. */
  private encode(playing: Playing, slots: Slot[]): string {
    const time = Math.max(Date.now(), (slots[0]?.time ?? 0) + 1);
    return encode(capture(playing, Math.min(time, MAX_TIME), this.tab));
  }

  private put(name: string, playing: Playing, slots: Slot[]): boolean {
    const text = this.encode(playing, slots);
    if (!this.write(name, text)) return this.keepUnsaved(text);
    this.store.remove(SLOT_PREFIX + UNSAVED);
    this.held.set(playing.history.at(-1)!.state, { name, text });
    return true;
  }

  /** If it does not fit, the slot goes on showing what is really stored. */
  private write(name: string, text: string): boolean {
    const fits = this.store.write(SLOT_PREFIX + name, text);
    if (!fits) this.store.unwritten.delete(SLOT_PREFIX + name);
    return fits;
  }

  private keepUnsaved(text: string): false {
    this.store.unwritten.set(SLOT_PREFIX + UNSAVED, text);
    return false;
  }
}

function isTime(time: unknown): time is number {
  return typeof time === "number" && time >= 0 && time <= MAX_TIME;
}
