// What a screen may ask of the system.
import type { Slot } from "../saves/storage/slot-list.ts";
import type { Value } from "../story/values.ts";
import type { Settings } from "./settings.ts";

/** The build fills this in with the game's `ending` ids, entries, exposed and `meta` variables and unlocks, and the names of its game overlays. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Register {}

export type Ending = Register extends { ending: infer Id } ? Id : string;

type GameOverlay =
  | "menu"
  | "save"
  | "backlog"
  | (Register extends { gameOverlay: infer Name } ? Name : never);

export interface StartOptions {
  /** One of game.yaml's `entries`. By default, the story's beginning. */
  at?: Register extends { entry: infer At } ? At : string;
  /** Starting values, by the names that the entry's file uses. */
  args?: Record<string, Value>;
  /**
   * The page to go to when the player leaves an ending, or one for each ending; by default, the title. Saves hold it.
   * They cannot hold a function, which lasts through loads only until the game's page is closed.
   */
  onExit?:
    string | Partial<Record<Ending, string>> | ((ending: Ending) => void);
}

export interface System {
  readonly settings: Settings;
  /** Opens an overlay, and resolves when it closes. */
  call<Name extends string>(
    name: Name extends GameOverlay ? "an overlay that needs no game" : Name,
  ): Promise<unknown>;
  /** Opens a dialog. It resolves to the answer, or to undefined when the dialog is dismissed. */
  dialog(name: string, props?: object): Promise<unknown>;
  /** Closes the top overlay or dialog. */
  back(answer?: unknown): void;
  /** Replaces the stack by a page. From over the game, `game` closes every overlay. */
  goto(page: string): void;
  start(options?: StartOptions): void;
  /** Loads a slot; by default, the one where the player last was. */
  load(slot?: string): void;
  /** Reactive, the last used first. It is empty until the code for saves has arrived. */
  slots(): Slot[];
  /** Autosaves, then goes to the title. */
  quit(): void;
  /** Reactive: whether `load()` has something to load. */
  canContinue(): boolean;
}

export interface GameSystem extends System {
  call(name: string): Promise<unknown>;
}
