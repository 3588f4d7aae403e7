// Slots, meta and their export, for the page. It is downloaded after the first line.
import type { State } from "../story/state.ts";
import type { Story } from "../story/story.ts";
import { loadText } from "./load/load.ts";
import type { Loaded, LoadOptions } from "./load/outcome.ts";
import { isMetaKey, Meta } from "./storage/meta.ts";
import { migrateMeta } from "./storage/migrate-meta.ts";
import { UNSAVED, type Slot, type SlotOptions } from "./storage/slot-list.ts";
import { Slots, type Saved } from "./storage/slots.ts";
import { SLOT_PREFIX, type Store } from "./storage/store.ts";
import { exportAll, importAll, type Imported } from "./storage/transfer.ts";
import type { Playing } from "./trace/capture.ts";
import type { Journal } from "./trace/journal.ts";
import { record } from "./trace/trace.ts";

export type { Imported, Saved, Slot };

export interface SavesOptions extends SlotOptions, LoadOptions {
  store: Store;
  journal: Journal;
}

export interface Saves {
  readonly meta: Pick<Meta, "has" | "seen" | "earned">;
  /** The last used first: that is the one for Continue. */
  list(): Slot[];
  /** False when it did not fit. The slot is then as it was, and the save is in the slot `unsaved` for export. */
  save(name: string, playing: Playing): Saved;
  autosave(playing: Playing): Saved;
  /** Call it when a new or loaded game takes the screen. */
  enter(playing: Playing): void;
  /** Call it when a game gives way to the title or to another. It is kept, unless a save holds it already. */
  leave(playing: Playing): Saved;
  /** Rejects only when a download fails. */
  load(name: string, story: Story): Promise<Loaded>;
  /** Loads a save that is in no slot. */
  loadText(text: string, story: Story): Promise<Loaded>;
  /** Call it on a state from the save of a chapter, before it is played. */
  noteChapter(state: State): void;
  /** Loads the first slot ahead of time, downloads and all, so that Continue need not wait. It changes nothing. */
  prepare(story: Story): void;
  remove(name: string): void;
  /** False when it did not fit. */
  label(slot: Slot, label: string | undefined): boolean;
  exportAll(): string;
  /** With `continues`, Continue opens what it opened where the text is from. */
  importAll(text: string, how?: { continues: true }): Imported;
  /** Hears changes to slots, extras and settings, here or in another tab. Returns the function that stops listening. */
  subscribe(listener: () => void): () => void;
}

export function openSaves(options: SavesOptions): Saves {
  const { store, journal, game } = options;
  const migrated = migrateMeta(store.keys(), store.read, options);
  for (const [key, text] of Object.entries(migrated)) store.write(key, text);
  const meta = new Meta(store, game);
  const slots = new Slots(store, options);
  const { list } = slots;
  const listeners = new Set<() => void>();
  const notify = (): void => listeners.forEach((listener) => listener());
  let prepared:
    | { text: string; story: Story; loaded: Promise<Loaded | undefined> }
    | undefined;

  /** A slot was written or removed, so there may be room for what did not fit. */
  function retryUnwritten(): void {
    if (store.fault !== "full") return;
    for (const [key, text] of [...store.unwritten]) {
      if (isMetaKey(key)) meta.reconcile(key, text, store.stored(key));
      else if (key !== SLOT_PREFIX + UNSAVED) store.write(key, text);
    }
  }

  function changed<Result>(result: Result): Result {
    if (result !== false) retryUnwritten();
    notify();
    return result;
  }

  journal.open((commit, story) => {
    prepared = undefined;
    record(commit, story);
    if (commit.state.rest.type === "ending") slots.finish();
    if (meta.note(commit)) notify();
  });

  globalThis.addEventListener?.("storage", ({ key, oldValue, newValue }) => {
    if (key !== null && !key.startsWith(store.prefix)) return;
    const name = key?.slice(store.prefix.length) ?? "";
    if (isMetaKey(name) && oldValue && newValue)
      meta.reconcile(name, newValue, oldValue);
    notify();
  });

  return {
    meta,
    list: () => list.all(),
    save: (name, playing) => changed(slots.save(name, playing)),
    autosave: (playing) => changed(slots.autosave(playing)),
    enter: (playing) => changed(slots.enter(playing)),
    leave: (playing) => changed(slots.leave(playing)),
    async load(name, story) {
      const [slot, text = ""] = [list.get(name), list.read(name)];
      const ready = prepared?.text === text && prepared.story === story;
      const loaded =
        (ready && (await prepared!.loaded)) ||
        (await loadText(text, story, options));
      if (loaded.outcome !== "refused" && loaded.outcome !== "earlier")
        slots.noteLoad(slot!, loaded.history.at(-1)!.state);
      return loaded;
    },
    loadText: (text, story) => loadText(text, story, options),
    noteChapter: (state) => slots.noteChapter(state),
    prepare(story) {
      const [first] = list.all();
      if (!first) return;
      const text = list.read(first.name)!;
      // After a failed download, `load` simply tries for itself.
      const loaded = loadText(text, story, options).catch(() => undefined);
      prepared = { text, story, loaded };
    },
    remove: (name) => changed(slots.remove(name)),
    label: (slot, label) => changed(slots.label(slot, label)),
    exportAll: () => exportAll({ ...options, meta, list }),
    importAll(text, how) {
      const result = importAll(
        text,
        { ...options, meta, list },
        how?.continues,
      );
      if (result.ok) notify();
      return result;
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
