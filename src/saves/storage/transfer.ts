// Everything that a player has, as one file.
import * as z from "zod/mini";
import type { Game } from "../../story/program.ts";
import type { Json } from "../../story/values.ts";
import { decode } from "../codec.ts";
import { valueSchema } from "../format.ts";
import { isMetaKey, type Meta } from "./meta.ts";
import { LOSSES_KEY } from "./meta-vars.ts";
import { migrateMeta } from "./migrate-meta.ts";
import { isShard, READ_PREFIX } from "./read-marks.ts";
import {
  notesOf,
  ORDER_KEY,
  UNSAVED,
  type SlotList,
  type SlotOptions,
} from "./slot-list.ts";
import {
  parseRecord,
  SLOT_PREFIX,
  stringifyRecord,
  type Store,
} from "./store.ts";

/** Of the keys of chapters.ts, which only some games download. */
export const CHAPTER_PREFIX = "chapter:";

/** Of the file. Each save in it has its own. */
const FORMAT = 1;
/** In characters. A browser stores half of this. */
const MAX_IMPORT_LENGTH = 10_000_000;
const MAX_ENTRIES = 1000;

export type Imported =
  | {
      ok: true;
      /** The saves that were not here yet: their slot in the file, and their slot now. */
      added: { from: string; to: string }[];
      /** The file's. Whether to use them is for the player to say. */
      settings: Record<string, Json>;
    }
  | {
      ok: false;
      reason:
        "unreadable" | "other-game" | "newer-format" | "too-large" | "full";
    };

const fileSchema = z.object({
  paperstage: z.literal(FORMAT),
  game: z.string(),
  entries: z.record(z.string(), z.string()),
  /** The save that Continue opened there. */
  latest: z.optional(z.string()),
});
const RECORDS = new Map<string, z.ZodMiniType>([
  ["settings", z.union([z.number(), z.boolean(), z.string()])],
  ["vars", valueSchema],
  ["seen", z.array(z.string())],
]);

function isSound(key: string, text: string, game: Game): boolean {
  if (key.startsWith(SLOT_PREFIX) || key.startsWith(CHAPTER_PREFIX))
    return /^\w+:[\w-]{1,20}$/.test(key) && !("outcome" in decode(text, game));
  if (key.startsWith(READ_PREFIX))
    return /^read:[0-9a-v]$/.test(key) && isShard(text);
  const schema = RECORDS.get(key);
  const record = parseRecord(text);
  return (
    schema !== undefined &&
    stringifyRecord(record) === text &&
    Object.values(record).every((value) => schema.safeParse(value).success)
  );
}

interface Parts {
  store: Store;
  meta: Meta;
  slots: SlotList;
  options: SlotOptions;
}

/** What this release cannot read goes along under `unreadable`, where it cannot spoil an import. */
export function exportAll({ store, slots, options: { game } }: Parts): string {
  const entries: Record<string, string> = {};
  const unreadable: Record<string, string> = {};
  for (const key of store.keys().sort()) {
    if (key === ORDER_KEY || key === LOSSES_KEY) continue;
    const stored = store.read(key) ?? "";
    const text = RECORDS.has(key)
      ? stringifyRecord(parseRecord(stored))
      : stored;
    (isSound(key, text, game) ? entries : unreadable)[key] = text;
  }
  const latest = slots.all()[0]?.id;
  const file = { paperstage: FORMAT, game: game.id, latest, entries };
  return JSON.stringify({ ...file, unreadable }, undefined, 1);
}

/** It adds to what is stored and overwrites no slot. Unless all of the file is sound and fits, nothing changes. */
export function importAll(
  text: string,
  { store, meta, slots, options }: Parts,
  continues = false,
): Imported {
  const { game } = options;
  if (text.length > MAX_IMPORT_LENGTH)
    return { ok: false, reason: "too-large" };
  // An editor may have added a byte-order mark.
  const given = parseRecord(text.trim());
  if (typeof given.paperstage === "number" && given.paperstage > FORMAT)
    return { ok: false, reason: "newer-format" };
  const file = fileSchema.safeParse(given).data;
  if (!file) return { ok: false, reason: "unreadable" };
  if (file.game !== game.id) return { ok: false, reason: "other-game" };
  const keys = Object.keys(file.entries);
  if (keys.length > MAX_ENTRIES) return { ok: false, reason: "too-large" };
  if (!keys.every((key) => isSound(key, file.entries[key]!, game)))
    return { ok: false, reason: "unreadable" };

  const migrated = migrateMeta(keys, (key) => file.entries[key], options);
  const writes = new Map<string, string>();
  for (const [key, entry] of Object.entries({ ...file.entries, ...migrated }))
    if (isMetaKey(key)) writes.set(key, meta.merged(key, entry));
    else if (key.startsWith(CHAPTER_PREFIX) && !store.read(key))
      writes.set(key, entry);

  const before = slots.all();
  const added = placeSaves(file.entries, slots, writes);
  if (!writeAll(store, writes)) return { ok: false, reason: "full" };
  // Continue stays where it was, if it led anywhere.
  const latest = continues ? file.latest : (before[0]?.id ?? file.latest);
  if (latest && added.length > 0) slots.use(latest);
  return { ok: true, added, settings: parseRecord(file.entries.settings) };
}

/** Each new save gets its own slot where that is free, and otherwise a numbered one. */
function placeSaves(
  entries: Record<string, string>,
  slots: SlotList,
  writes: Map<string, string>,
): { from: string; to: string }[] {
  const stored = slots.all().filter(({ name }) => name !== UNSAVED);
  const present = new Set(stored.map(({ id }) => id));
  const isFree = (name: string): boolean =>
    /^(quick|(auto-|left-)?[1-9]\d{0,2})$/.test(name) && !slots.get(name);
  return Object.keys(entries)
    .filter((key) => key.startsWith(SLOT_PREFIX))
    .map((key) => key.slice(SLOT_PREFIX.length))
    .sort((a, b) => Number(isFree(b)) - Number(isFree(a)))
    .flatMap((from) => {
      const text = entries[SLOT_PREFIX + from]!;
      const { id } = notesOf(text);
      if (present.has(id)) return [];
      present.add(id);
      const to = isFree(from) ? from : slots.freeName("", writes);
      writes.set(SLOT_PREFIX + to, text);
      return { from, to };
    });
}

function writeAll(store: Store, writes: Map<string, string>): boolean {
  const unwritten = new Map(store.unwritten);
  const undo: [string, string | undefined][] = [];
  for (const [key, text] of writes) {
    undo.unshift([key, store.stored(key)]);
    if (store.write(key, text)) continue;

    for (const [key, before] of undo) {
      if (before === undefined) store.remove(key);
      else store.write(key, before);
    }
    store.unwritten.clear();
    for (const entry of unwritten) store.unwritten.set(...entry);
    return false;
  }
  return true;
}
