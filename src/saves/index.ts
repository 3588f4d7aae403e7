// Slots, meta and their export, for the page. It is downloaded after the first line.
import type { Story } from "../story/story.ts";
import { loadText } from "./load/load.ts";
import type { Loaded, LoadOptions } from "./load/outcome.ts";
import { isMetaKey, Meta } from "./storage/meta.ts";
import { migrateMeta } from "./storage/migrate-meta.ts";
import { UNSAVED, type SlotOptions } from "./storage/slot-list.ts";
import { Slots } from "./storage/slots.ts";
import { SLOT_PREFIX, type Store } from "./storage/store.ts";
import { exportAll, importAll, type Imported } from "./storage/transfer.ts";
import type { Journal } from "./trace/journal.ts";
import { record } from "./trace/trace.ts";

export class Saves extends Slots {
  readonly meta: Meta;
  readonly options: SlotOptions & LoadOptions;
  private prepared?: {
    text: string;
    story: Story;
    loaded: Promise<Loaded | undefined>;
  };

  constructor(store: Store, journal: Journal, options: Saves["options"]) {
    super(store, options);
    this.options = options;
    const migrated = migrateMeta(store.keys(), store.read, options);
    for (const [key, text] of Object.entries(migrated)) store.write(key, text);
    this.meta = new Meta(store, options.game);

    this.subscribe(() => this.retryUnwritten());
    journal.open((commit, story) => {
      this.prepared = undefined;
      record(commit, story);
      if (commit.state.rest.type === "ending") this.finish();
      if (this.meta.note(commit)) this.changed();
    });
    globalThis.addEventListener?.("storage", ({ key, oldValue, newValue }) => {
      if (key !== null && !key.startsWith(store.prefix)) return;
      const name = key?.slice(store.prefix.length) ?? "";
      if (isMetaKey(name) && oldValue && newValue)
        this.meta.reconcile(name, newValue, oldValue);
      this.changed();
    });
  }

  /** Rejects only when a download fails. */
  async load(name: string, story: Story): Promise<Loaded> {
    const { prepared, slots } = this;
    const [slot, text = ""] = [slots.get(name), slots.read(name)];
    const isReady = prepared?.text === text && prepared.story === story;
    const loaded =
      (isReady && (await prepared.loaded)) ||
      (await loadText(text, story, this.options));
    if (loaded.outcome !== "refused" && loaded.outcome !== "earlier")
      this.origins.set(loaded.history.at(-1)!.state, slot!);
    return loaded;
  }

  /** Loads the first slot ahead of time, downloads and all, so that Continue need not wait. It changes nothing. */
  prepare(story: Story): void {
    const [first] = this.list();
    if (!first) return;
    const text = this.slots.read(first.name)!;
    // After a failed download, `load` simply tries for itself.
    const loaded = loadText(text, story, this.options).catch(() => undefined);
    this.prepared = { text, story, loaded };
  }

  exportAll(): string {
    return exportAll(this);
  }

  /** With `continues`, Continue opens what it opened where the text is from. */
  importAll(text: string, how?: { continues: true }): Imported {
    return this.changed(importAll(text, this, how?.continues));
  }

  /** After any change there may be room for what did not fit. */
  private retryUnwritten(): void {
    const { store, meta } = this;
    if (store.fault !== "full") return;
    for (const [key, text] of [...store.unwritten])
      if (isMetaKey(key)) meta.reconcile(key, text, store.stored(key));
      else if (key !== SLOT_PREFIX + UNSAVED) store.write(key, text);
  }
}
