// What a game's own screens can read of the player's progress, in the game or outside it.
import { createMemo } from "solid-js";
import { loadAssets } from "../delivery/index.ts";
import { isScenery } from "../delivery/manifest.ts";
import { titleFrom } from "../locale/title-from.ts";
import {
  isMetaOlder,
  parseRecord,
  readMetaVars,
  stringsIn,
} from "../saves/storage/store.ts";
import { fit, own, type Value } from "../story/values.ts";
import type { Register } from "../system/system-handle.ts";
import { useRuntime } from "./context.ts";
import { fetched, useCatalogue } from "./fetched.ts";

type Meta = Register extends { meta: infer Types }
  ? Types
  : Record<string, Value | undefined>;

export type UnlockKind = "endings" | "pictures" | "achievements" | "terms";

type KeyOf<Kind extends UnlockKind> = Register extends {
  unlocks: Record<Kind, infer Key>;
}
  ? Key
  : string;

export interface Unlock<Key = string> {
  key: Key;
  /** In the player's language. It may give the story away while the thing is locked. */
  name: string;
  unlocked: boolean;
}

/** Every member is reactive. */
export interface Progress {
  /** The stored value of a variable that game.yaml declares under `meta`, or its default. */
  meta<Name extends keyof Meta>(name: Name): Meta[Name];
  isUnlocked<Kind extends UnlockKind>(kind: Kind, key: KeyOf<Kind>): boolean;
  /** All that the game has of a kind. It is empty until their names have been downloaded. */
  unlocks<Kind extends UnlockKind>(kind: Kind): Unlock<KeyOf<Kind>>[];
}

let users = 0;

export function useProgress(): Progress {
  const { store, story, deferred, withDeferred } = useRuntime();
  // Migrations come with the code for saves.
  if (isMetaOlder(store, story().game)) withDeferred("progress", () => {});
  // Read straight from storage, so that a title need not wait for that code. Once here, it tells of each change.
  const stored = createMemo(() => {
    deferred()?.slots();
    return { vars: readMetaVars(store), seen: parseRecord(store.read("seen")) };
  });
  const seen = (kind: UnlockKind): string[] =>
    stringsIn(stored().seen[kind === "pictures" ? "assets" : kind]);

  const user = `progress ${users++}`;
  const catalogue = useCatalogue(user);
  const assets = createMemo(() => {
    story();
    return fetched(`${user} pictures`, loadAssets);
  });

  function namesOf(
    kind: UnlockKind,
  ): [key: string, name: string | undefined][] {
    if (kind === "pictures")
      return Object.entries(assets()()?.files ?? {})
        .filter(([key]) => isScenery(key))
        .map(([key, { alt }]) => [key, alt]);
    const { endings = [], collections } = catalogue() ?? {};
    if (kind === "endings") return endings.map(({ id, title }) => [id, title]);
    const entries = collections?.[kind === "terms" ? "glossary" : kind] ?? {};
    return Object.entries(entries).map(([key, { name }]) => [key, name]);
  }

  return {
    meta(name) {
      const full = `meta.${name as string}`;
      const variable = own(story().game.vars, full);
      const value =
        variable && (fit(variable, stored().vars[full]) ?? variable.default);
      return value as never;
    },
    isUnlocked: (kind, key) => seen(kind).includes(key as string),
    unlocks(kind) {
      const unlocked = new Set(seen(kind));
      return namesOf(kind).map(([key, name = titleFrom(key)]) => ({
        key: key as never,
        name,
        unlocked: unlocked.has(key),
      }));
    },
  };
}
