// Everything that a player has, as one file.
import * as z from "zod/mini";
import type { Game } from "../../story/program.ts";
import { decode } from "../codec.ts";
import { FORMAT, valueSchema } from "../format.ts";
import { isMetaKey, type Meta } from "./meta.ts";
import { isShard, READ_PREFIX } from "./read-marks.ts";
import { UNSAVED, type Slots } from "./slots.ts";
import {
  parseRecord,
  readSettings,
  SLOT_PREFIX,
  stringifyRecord,
  type Store,
} from "./store.ts";

/** In characters. A browser stores half of this. */
const MAX_IMPORT_LENGTH = 10_000_000;
const MAX_ENTRIES = 1000;

export type Imported =
  | { ok: true; slots: number }
  | {
      ok: false;
      reason:
        "unreadable" | "other-game" | "newer-format" | "too-large" | "full";
    };

const fileSchema = z.object({
  paperstage: z.literal(FORMAT),
  game: z.string(),
  entries: z.record(z.string(), z.string()),
});
const RECORDS = new Map<string, z.ZodMiniType>([
  ["settings", z.union([z.number(), z.boolean(), z.string()])],
  ["vars", valueSchema],
  ["seen", z.array(z.string())],
]);

function isSound(key: string, text: string, game: Game): boolean {
  if (key.startsWith(SLOT_PREFIX))
    return /^slot:[\w-]{1,20}$/.test(key) && !("outcome" in decode(text, game));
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

/** What this release cannot read goes along under `unreadable`, where it cannot spoil an import. */
export function exportAll(store: Store, game: Game): string {
  const entries: Record<string, string> = {};
  const unreadable: Record<string, string> = {};
  for (const key of store.keys().sort()) {
    const stored = store.read(key) ?? "";
    const text = RECORDS.has(key)
      ? stringifyRecord(parseRecord(stored))
      : stored;
    (isSound(key, text, game) ? entries : unreadable)[key] = text;
  }
  const file = { paperstage: FORMAT, game: game.id, entries, unreadable };
  return JSON.stringify(file, undefined, 1);
}

/** It adds to what is stored and overwrites no slot. Unless all of the file is sound and fits, nothing changes. */
export function importAll(
  text: string,
  {
    store,
    game,
    meta,
    slots,
  }: { store: Store; game: Game; meta: Meta; slots: Slots },
): Imported {
  if (text.length > MAX_IMPORT_LENGTH)
    return { ok: false, reason: "too-large" };
  // An editor may have added a byte-order mark.
  const given = parseRecord(text.trim());
  if (typeof given.paperstage === "number" && given.paperstage > FORMAT)
    return { ok: false, reason: "newer-format" };
  const file = fileSchema.safeParse(given).data;
  if (!file) return { ok: false, reason: "unreadable" };
  if (file.game !== game.id) return { ok: false, reason: "other-game" };
  const entries = Object.entries(file.entries);
  if (entries.length > MAX_ENTRIES) return { ok: false, reason: "too-large" };
  if (!entries.every(([key, entry]) => isSound(key, entry, game)))
    return { ok: false, reason: "unreadable" };

  const writes = new Map<string, string>();
  const present = new Set(
    slots.list().map(({ name }) => name !== UNSAVED && slots.read(name)),
  );
  const homeless: string[] = [];
  for (const [key, entry] of entries) {
    if (isMetaKey(key)) {
      writes.set(key, meta.merged(key, entry, true));
    } else if (key === "settings") {
      writes.set(
        key,
        stringifyRecord({ ...readSettings(store), ...parseRecord(entry) }),
      );
    } else if (!present.has(entry)) {
      present.add(entry);
      const isFree =
        /^slot:([1-9]\d{0,2}|quick|auto-[1-9]\d?)$/.test(key) &&
        store.read(key) === undefined;
      if (isFree) writes.set(key, entry);
      else homeless.push(entry);
    }
  }
  for (const entry of homeless)
    writes.set(SLOT_PREFIX + slots.freeName("", writes), entry);

  if (!writeAll(store, writes)) return { ok: false, reason: "full" };
  const added = [...writes.keys()].filter((key) => key.startsWith(SLOT_PREFIX));
  return { ok: true, slots: added.length };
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
