// What the parts of the page offer each other. `create-runtime.ts` puts them together.
import type { Imported } from "../saves/storage/transfer.ts";
import type { Loaded } from "../saves/load/outcome.ts";
import type { Slot } from "../saves/storage/slot-list.ts";
import type { Story } from "../story/story.ts";
import { Playthrough, type Moment } from "../story/playthrough.ts";
import type { WhenStill } from "../frames/chores.ts";
import type { Saves } from "../saves/index.ts";
import type { Actions } from "./actions.ts";
import type { Narrative, BacklogEntry } from "./narrative-handle.ts";
import type { Operations } from "./operations.ts";
import type { Core } from "./core.ts";

/** The whole running page. */
export interface Runtime extends Core {
  system: Operations;
  narrative: Narrative;
  actions: Actions;
}

/** What arrives after the first line. */
export interface Deferred extends Saving {
  saves: Saves;
  whenStill: WhenStill;
  /** A game's present and backlog in another language. Rejects when a download fails. */
  translateHistory(playing: Playthrough, story: Story): Promise<Moment[]>;
  backlog(): BacklogEntry[];
  pickedBefore(optionId: string): boolean;
}

export interface Saving {
  /** Reactive, the last used first. */
  slots(): Slot[];
  /** False at an ending and in a replay, where there is nothing to continue. */
  canSave(): boolean;
  autosave(): void;
  save(slot?: string): void;
  load(slot?: string): Promise<void>;
  /** As `load`, for a save that is in no slot. */
  resume(load: () => Promise<Loaded>): Promise<void>;
  /** All that is stored, with the game in progress. */
  exportText(): string;
  /** Downloads it. */
  exportAll(): void;
  /** Undefined when it failed, which the player is told. */
  importAll(text: string): (Imported & { ok: true }) | undefined;
  /** Set where the browser may forget what this page stores. */
  openOwnTab?(): void;
}
