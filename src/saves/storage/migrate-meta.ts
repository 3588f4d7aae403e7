// Runs a game's renames and migrations over what outlasts every playthrough.
import { EMPTY_SCREEN } from "../../story/screen.ts";
import { own, type Json } from "../../story/values.ts";
import { decode } from "../codec.ts";
import type { OldSave } from "../config.ts";
import { valueSchema } from "../format.ts";
import { renamed, renamedValue } from "../places/renamed.ts";
import { sameValue } from "../trace/checkpoint.ts";
import type { SlotOptions } from "./slot-list.ts";
import {
  parseRecord,
  SLOT_PREFIX,
  stringifyRecord,
  stringsIn,
} from "./store.ts";

type Records = Record<"vars" | "seen", Record<string, Json>>;

/** Takes a player's keys and a way to read them. Gives the texts that change. */
export function migrateMeta(
  keys: string[],
  read: (key: string) => string | undefined,
  options: SlotOptions,
): Record<string, string> {
  const old = {
    vars: parseRecord(read("vars")),
    seen: parseRecord(read("seen")),
  };
  let now = withRenames(old, options);
  if (Number(old.vars.$version ?? 1) < options.game.saveVersion) {
    const slots = keys.filter((key) => key.startsWith(SLOT_PREFIX));
    // A new player has nothing to migrate, and only gets the version.
    const config =
      read("vars") || read("seen") ? options : { game: options.game };
    now = withMigrations(now, slots.map(read), config);
  }
  const changes = (["vars", "seen"] as const).flatMap((key) =>
    sameValue(now[key], old[key]) ? [] : [[key, stringifyRecord(now[key])]],
  );
  return Object.fromEntries(changes);
}

/** A variable or an item moves only from a name that the game no longer has, and what is unlocked keeps its old name too, so this can run at every start. */
function withRenames({ vars, seen }: Records, { game }: SlotOptions): Records {
  const { renames = [] } = game;
  const now: Records = { vars: {}, seen: { ...seen } };
  for (const [old, value] of Object.entries(vars)) {
    const name = own(game.vars, old) ? old : renamed(renames, "variable", old);
    const variable = own(game.vars, name);
    const gone = renames.filter(([, it]) => !variable?.values?.includes(it));
    now.vars[name in vars ? old : name] = renamedValue(gone, variable, value);
  }
  for (const kind of ["asset", "term", "achievement"] as const) {
    const old = stringsIn(seen[`${kind}s`]);
    const all = new Set(
      old.concat(old.map((it) => renamed(renames, kind, it))),
    );
    if (all.size > old.length) now.seen[`${kind}s`] = [...all];
  }
  return now;
}

function withMigrations(
  { vars: { $version, ...stored }, seen }: Records,
  slots: (string | undefined)[],
  { game, migrations = {} }: SlotOptions,
): Records {
  // The latest save gives the version where meta has none, and the story's variables, which a migration may read.
  const [save] = slots
    .map((text) => decode(text!, game))
    .flatMap((decoded) => ("outcome" in decoded ? [] : [decoded]))
    .sort((a, b) => b.saveVersion - a.saveVersion || b.time - a.time);
  const from = Number($version ?? save?.saveVersion ?? 1);
  const given = { ...save?.snapshot.state.vars, ...stored };
  const old = structuredClone({
    vars: given,
    screen: EMPTY_SCREEN,
    seen: { endings: [], assets: [], terms: [], achievements: [], ...seen },
  }) as OldSave;
  try {
    for (let version = from + 1; version <= game.saveVersion; version++)
      migrations[version]?.(old);
  } catch (error) {
    // Meta stays as it is, for a release that mends the migration.
    console.error(error);
    return { vars: { ...stored, $version: from }, seen };
  }

  const vars: Records["vars"] = { $version: Math.max(from, game.saveVersion) };
  for (const [name, value] of Object.entries(old.vars)) {
    const isSound =
      name.startsWith("meta.") && valueSchema.safeParse(value).success;
    if (isSound && !sameValue(value, given[name])) vars[name] = value;
    else if (Object.hasOwn(stored, name)) vars[name] = stored[name]!;
  }
  return { vars, seen: { ...seen, ...old.seen } };
}
