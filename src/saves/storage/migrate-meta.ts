// Runs a game's migrations over what outlasts every playthrough.
import { EMPTY_SCREEN } from "../../story/screen.ts";
import { own, type Json } from "../../story/values.ts";
import { decode } from "../codec.ts";
import type { OldSave } from "../config.ts";
import { valueSchema } from "../format.ts";
import { renamed, renamedValue } from "../places/renamed.ts";
import type { SlotOptions } from "./slot-list.ts";
import { SEEN_KINDS, type SeenKind } from "./seen.ts";
import {
  parseRecord,
  SLOT_PREFIX,
  stringifyRecord,
  stringsIn,
} from "./store.ts";

type Read = (key: string) => string | undefined;

/** Takes a player's keys and a way to read them. Gives the texts that change. */
export function migrateMeta(
  keys: string[],
  read: Read,
  options: SlotOptions,
): Record<string, string> {
  const renames = renameMeta(read, options);
  return {
    ...renames,
    ...runMigrations(keys, (key) => renames[key] ?? read(key), options),
  };
}

/** A variable or an item moves only from a name that the game no longer has, and what is unlocked keeps its old name too, so this can run at every start. */
function renameMeta(read: Read, { game }: SlotOptions): Record<string, string> {
  const { renames = [] } = game;
  const [vars, seen] = [parseRecord(read("vars")), parseRecord(read("seen"))];
  const moved = Object.entries(vars).map(([name, value]) => {
    const now = own(game.vars, name)
      ? name
      : renamed(renames, "variable", name);
    const variable = own(game.vars, now);
    const gone = renames.filter(
      ([, from]) => !variable?.values?.includes(from),
    );
    return [now in vars ? name : now, renamedValue(gone, variable, value)];
  });
  const unlocked = (["asset", "term", "achievement"] as const).flatMap(
    (kind) => {
      const old = stringsIn(seen[`${kind}s`]);
      const all = new Set([
        ...old,
        ...old.map((it) => renamed(renames, kind, it)),
      ]);
      return all.size > old.length ? [[`${kind}s`, [...all]]] : [];
    },
  );
  const now = stringifyRecord(Object.fromEntries(moved));
  return {
    ...(now !== stringifyRecord(vars) && { vars: now }),
    ...(unlocked.length > 0 && {
      seen: stringifyRecord({ ...seen, ...Object.fromEntries(unlocked) }),
    }),
  };
}

function runMigrations(
  keys: string[],
  read: Read,
  { game, migrations = {} }: SlotOptions,
): Record<string, string> {
  const { $version, ...stored } = parseRecord(read("vars"));
  if (Number($version ?? 1) >= game.saveVersion) return {};

  // The latest save gives the version where meta has none, and the story's variables, which a migration may read.
  const [save] = keys
    .filter((key) => key.startsWith(SLOT_PREFIX))
    .map((key) => decode(read(key)!, game))
    .flatMap((decoded) => ("outcome" in decoded ? [] : [decoded]))
    .sort((a, b) => b.saveVersion - a.saveVersion || b.time - a.time);
  const from = Number($version ?? save?.saveVersion ?? 1);
  const stamped = (vars: object, version = game.saveVersion): string =>
    stringifyRecord({ ...vars, $version: Math.max(from, version) });
  if (!read("vars") && !read("seen")) return { vars: stamped({}) };

  const given: Record<string, Json> = {
    ...save?.snapshot.state.vars,
    ...stored,
  };
  const seen = parseRecord(read("seen"));
  const lists = SEEN_KINDS.map((kind) => [kind, stringsIn(seen[kind])]);
  const old = structuredClone({
    vars: given as OldSave["vars"],
    screen: EMPTY_SCREEN,
    seen: Object.fromEntries(lists) as Record<SeenKind, string[]>,
  });
  try {
    for (let version = from + 1; version <= game.saveVersion; version++)
      migrations[version]?.(old);
  } catch (error) {
    // Meta stays as it is, for a release that mends the migration.
    console.error(error);
    return { vars: stamped(stored, from) };
  }

  const vars = Object.entries(old.vars).flatMap(([name, value]) => {
    const isSound =
      name.startsWith("meta.") && valueSchema.safeParse(value).success;
    if (isSound && JSON.stringify(value) !== JSON.stringify(given[name]))
      return [[name, value]];
    return Object.hasOwn(stored, name) ? [[name, stored[name]]] : [];
  });
  return {
    vars: stamped(Object.fromEntries(vars)),
    seen: stringifyRecord({ ...seen, ...old.seen }),
  };
}
