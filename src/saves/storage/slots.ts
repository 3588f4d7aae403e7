// Where each save goes, and what becomes of the one that was there.
import type { State } from "../../story/state.ts";
import { encode } from "../codec.ts";
import { capture, type Playing } from "../trace/capture.ts";
import {
  SlotList,
  UNSAVED,
  withNotes,
  type Notes,
  type Slot,
  type SlotOptions,
} from "./slot-list.ts";
import { SLOT_PREFIX, type Store } from "./store.ts";

const AUTO = "auto-";
/** Where a game stood when the player left it. */
const LEFT = "left-";
/** Of the places at which one playthrough was left: the latest, and those with the most play that was not saved by hand. */
const KEPT = { latest: 2, longest: 3 };

/** False when it did not fit. `movedTo` is the slot that now holds the save which gave way. */
export type Saved = false | { movedTo?: string };

const newId = (): string => Math.random().toString(36).slice(2, 10);
const stateOf = ({ history }: Playing): State => history.at(-1)!.state;
const isByHand = (name: string): boolean =>
  !name.startsWith(AUTO) && !name.startsWith(LEFT);

const newGame = (playthrough = newId(), steps = 0): Notes => ({
  id: "",
  playthrough,
  steps,
  savedAt: steps,
});

export class Slots {
  readonly slots: SlotList;
  readonly store: Store;
  private listeners: (() => void)[] = [];
  private autosaves: number;
  private tab = newId();
  private atOpening: Set<string>;
  /** The saves that this tab has gone on from. */
  private continued = new Set<string>();
  /** The save that each loaded state came from. */
  protected origins = new WeakMap<State, Notes & { name?: string }>();
  /** The save that the game in progress last wrote or came from, and the state that it holds. */
  private last = newGame();
  private stored: State | undefined;

  constructor(store: Store, options: SlotOptions) {
    this.store = store;
    this.slots = new SlotList(store, options);
    this.autosaves = options.autosaves ?? 3;
    this.atOpening = new Set(this.list().map(({ id }) => id));
  }

  /** Hears changes to slots, extras and settings, here or in another tab. */
  subscribe(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** The last used first: that is the one for Continue. */
  list(): Slot[] {
    return this.slots.all();
  }

  /** If it does not fit, the slot is as it was, and the save is in the slot `unsaved` for export. */
  save(name: string, playing: Playing): Saved {
    const { steps } = stateOf(playing);
    const { id: passed, playthrough } = this.last;
    const savedAt = isByHand(name) ? steps : this.last.savedAt;
    const notes = { id: newId(), playthrough, steps, savedAt };
    const save = capture(playing, Date.now(), this.tab);
    const text = withNotes(encode(save), notes);

    const old = this.slots.get(name);
    const movedTo = old && this.refugeFor(old);
    const isRoom = !movedTo || this.write(movedTo, this.slots.read(name)!);
    if (!isRoom || !this.write(name, text)) {
      if (movedTo) this.store.remove(SLOT_PREFIX + movedTo);
      this.store.unwritten.set(SLOT_PREFIX + UNSAVED, text);
      return this.changed(false);
    }
    this.store.remove(SLOT_PREFIX + UNSAVED);
    [this.last, this.stored] = [notes, stateOf(playing)];
    this.slots.use(notes.id, passed);
    if ([name, movedTo].some((it) => it?.startsWith(LEFT))) this.thinOut();
    return this.changed({ movedTo });
  }

  /** An unchanged game is not saved again: a forgotten tab that is hidden once more must not pass for the latest. */
  autosave(playing: Playing): Saved {
    if (this.autosaves === 0 || this.stored === stateOf(playing)) return {};
    const rotating = this.list().filter(
      ({ name, refusal }) => name.startsWith(AUTO) && !refusal,
    );
    const name = rotating.slice(this.autosaves - 1).at(-1)?.name;
    return this.save(name ?? this.slots.freeName(AUTO), playing);
  }

  /** The player leaves this game, for the title or for another. */
  leave(playing: Playing): Saved {
    if (this.stored !== stateOf(playing) || !this.holds(this.last))
      return this.save(this.slots.freeName(LEFT), playing);
    this.slots.use(this.last.id);
    return this.changed({});
  }

  /** From now on, saves are of this game: one that was loaded, or else a new one. */
  enter(playing: Playing): void {
    const origin = this.origins.get(stateOf(playing));
    const isStored = origin && origin.name !== UNSAVED && this.holds(origin);
    this.last = origin ?? newGame();
    this.stored = isStored ? stateOf(playing) : undefined;
    if (!isStored) return;
    this.continued.add(origin.id);
    this.slots.use(origin.id);
    this.changed();
  }

  /** A game that has reached an ending need not be kept. */
  protected finish(): void {
    this.stored = undefined;
    if (this.holds(this.last)) this.slots.use(this.last.id, this.last.id);
  }

  /** The game from which a chapter was saved keeps its own place. All that go on from chapters count as one other, and are thinned out as one. */
  noteChapter(state: State): void {
    this.origins.set(state, newGame("chapters", state.steps));
  }

  remove(name: string): void {
    if (this.slots.get(name)?.id === this.last.id) this.stored = undefined;
    this.store.remove(SLOT_PREFIX + name);
    this.changed();
  }

  /** False when it did not fit. */
  label(slot: Slot, label: string | undefined): boolean {
    const text = withNotes(this.slots.read(slot.name)!, { ...slot, label });
    return this.changed(this.write(slot.name, text));
  }

  /** Tells the listeners, and passes a result on. */
  protected changed<Result>(result?: Result): Result {
    for (const listener of this.listeners) listener();
    return result!;
  }

  private holds({ id }: Notes): boolean {
    return this.list().some((slot) => slot.id === id);
  }

  /** Where a save goes when its slot is written, unless nothing is lost with it. */
  private refugeFor(old: Slot): string | undefined {
    const { name, id, tab, playthrough, steps, refusal } = old;
    const isOthers = tab !== this.tab && !this.continued.has(id);
    const isNews = isOthers && !this.atOpening.has(id);
    const isOtherGame = playthrough !== this.last.playthrough;
    // A key is pressed in haste, and shows nothing of what it replaces.
    if (name === "quick" && (refusal || isNews || (isOthers && isOtherGame)))
      return this.slots.freeName("");

    const isLastOfItsGame =
      id !== this.last.id && steps > 1 && !this.slots.isPassed(old);
    const isChosen = isByHand(name) && name !== "quick";
    return (isChosen ? isNews : isLastOfItsGame)
      ? this.slots.freeName(LEFT)
      : undefined;
  }

  /** A player who loads again and again must not fill the storage. */
  private thinOut(): void {
    const left = this.list().filter(
      ({ name, refusal }) => name.startsWith(LEFT) && !refusal,
    );
    const open = left.filter((slot) => !this.slots.isPassed(slot));
    const unsaved = ({ steps, savedAt }: Slot): number => steps - savedAt;
    for (const slot of left) {
      const same = open.filter((it) => it.playthrough === slot.playthrough);
      const longest = same.toSorted((a, b) => unsaved(b) - unsaved(a));
      const isLatest = same.slice(0, KEPT.latest).includes(slot);
      if (!isLatest && !longest.slice(0, KEPT.longest).includes(slot))
        this.remove(slot.name);
    }
  }

  /** If it does not fit, the slot goes on showing what is really stored. */
  private write(name: string, text: string): boolean {
    const fits = this.store.write(SLOT_PREFIX + name, text);
    if (!fits) this.store.unwritten.delete(SLOT_PREFIX + name);
    return fits;
  }
}
