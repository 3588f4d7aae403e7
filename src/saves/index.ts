// Slots, meta and their export, for the page. It is downloaded after the first line.
import type { Story } from "../story/story.ts";
import { loadText } from "./load/load.ts";
import type { Loaded, LoadOptions } from "./load/outcome.ts";
import { isMetaKey, Meta } from "./storage/meta.ts";
import {
  Slots,
  UNSAVED,
  type Slot,
  type SlotOptions,
} from "./storage/slots.ts";
import { SLOT_PREFIX, type Store } from "./storage/store.ts";
import { exportAll, importAll, type Imported } from "./storage/transfer.ts";
import type { Playing } from "./trace/capture.ts";
import type { Journal } from "./trace/journal.ts";
import { record } from "./trace/trace.ts";

export type { Imported, Slot };

export interface SavesOptions extends SlotOptions, LoadOptions {
  store: Store;
  journal: Journal;
}

export interface Saves {
  readonly meta: Pick<Meta, "has" | "seen">;
  /** Newest first. */
  list(): Slot[];
  /** False when it did not fit. The slot is then as it was, and the save is in the slot `unsaved` for export. */
  save(name: string, playing: Playing): boolean;
  autosave(playing: Playing): boolean;
  /** Rejects only when a download fails. */
  load(name: string, story: Story): Promise<Loaded>;
  /** Loads the newest slot ahead of time, downloads and all, so that Continue need not wait. It changes nothing. */
  prepare(story: Story): void;
  remove(name: string): void;
  exportAll(): string;
  importAll(text: string): Imported;
  /** Hears changes to slots, extras and settings, here or in another tab. Returns the function that stops listening. */
  subscribe(listener: () => void): () => void;
}

export function openSaves(options: SavesOptions): Saves {
  const { store, journal, game } = options;
  const meta = new Meta(store, game);
  const slots = new Slots(store, options);
  const listeners = new Set<() => void>();
  const notify = (): void => listeners.forEach((listener) => listener());
  let askedToPersist = false;
  let prepared:
    | { text: string; story: Story; loaded: Promise<Loaded | undefined> }
    | undefined;

  /** A slot was written or removed, so there may be room for what did not fit. */
  function retryUnwritten(): void {
    if (store.fault !== "full") return;
    for (const [key, text] of [...store.unwritten]) {
      if (isMetaKey(key)) meta.merge(key, undefined);
      else if (key !== SLOT_PREFIX + UNSAVED) store.write(key, text);
    }
  }

  function saved(fits: boolean): boolean {
    if (fits) retryUnwritten();
    if (!askedToPersist && store.unwritten.size === 0) {
      askedToPersist = true;
      // Absent outside a secure context. A refusal changes nothing that we could act on.
      globalThis.navigator?.storage?.persist().catch(() => {});
    }
    notify();
    return fits;
  }

  journal.open((commit, story) => {
    prepared = undefined;
    record(commit, story);
    if (meta.note(commit)) notify();
  });

  globalThis.addEventListener?.("storage", ({ key, oldValue, newValue }) => {
    if (key !== null && !key.startsWith(store.prefix)) return;
    const name = key?.slice(store.prefix.length) ?? "";
    // localStorage has no locks: the other tab may have merged with a copy that lacked our last write.
    if (isMetaKey(name) && oldValue && newValue)
      meta.merge(name, oldValue, true);
    notify();
  });

  return {
    meta,
    list: () => slots.list(),
    save: (name, playing) => saved(slots.save(name, playing)),
    autosave: (playing) => saved(slots.autosave(playing)),
    async load(name, story) {
      const text = slots.read(name) ?? "";
      const ready = prepared?.text === text && prepared.story === story;
      const loaded =
        (ready && (await prepared!.loaded)) ||
        (await loadText(text, story, options));
      if (loaded.outcome !== "refused" && loaded.outcome !== "earlier")
        slots.noteLoad(name, text, loaded.history.at(-1)!.state);
      return loaded;
    },
    prepare(story) {
      const [newest] = slots.list();
      if (!newest) return;
      const text = slots.read(newest.name)!;
      // After a failed download, `load` simply tries for itself.
      const loaded = loadText(text, story, options).catch(() => undefined);
      prepared = { text, story, loaded };
    },
    remove(name) {
      store.remove(SLOT_PREFIX + name);
      retryUnwritten();
      notify();
    },
    exportAll: () => exportAll(store, game),
    importAll(text) {
      const result = importAll(text, { store, game, meta, slots });
      if (result.ok) notify();
      return result;
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
