// The one seam to storage. It loads before the first line, so it stays small.
import type { Game } from "../../story/program.ts";
import type { Json, Value } from "../../story/values.ts";

/** localStorage, or anything of its shape. */
export type Provider = Pick<
  Storage,
  "getItem" | "setItem" | "removeItem" | "key" | "length"
>;

/** `blocked`: nothing outlasts the page. `full`: a write did not fit. */
export type StorageFault = "blocked" | "full";

/** One game's keys. No method throws. */
export interface Store {
  readonly prefix: string;
  /** The latest fault. `full` is cleared when everything that failed has been written. */
  fault?: StorageFault;
  /** Called when `fault` changes to a fault, so not again for every line read while storage is full. */
  onFault?: (fault: StorageFault) => void;
  /** What storage did not take. It lasts as long as the page. */
  readonly unwritten: Map<string, string>;
  /** What storage holds, leaving out `unwritten`. */
  stored(key: string): string | undefined;
  read(key: string): string | undefined;
  /** False when it did not fit. The stored value is then as it was. */
  write(key: string, text: string): boolean;
  remove(key: string): void;
  keys(): string[];
}

/** With `null` for the provider, the store is in memory by choice, and that is no fault. */
export function openStore(
  gameId: string,
  provide: (() => Provider) | null = () => localStorage,
): Store {
  // A game with no id goes by its folder. Neither has a colon, so no game's prefix starts another's.
  const folder =
    provide && !gameId ? location.pathname.replace(/[^/]*$/, "") : "";
  const prefix = `paperstage:${gameId || encodeURIComponent(folder)}:`;
  const unwritten = new Map<string, string>();

  function touch<T>(use: (provider: Provider) => T): T | undefined {
    try {
      return provide ? use(provide()) : undefined;
    } catch (error) {
      const full = (error as Error)?.name === "QuotaExceededError";
      const fault = full ? "full" : "blocked";
      if (fault !== store.fault) {
        store.fault = fault;
        store.onFault?.(fault);
      }
      return undefined;
    }
  }

  const store: Store = {
    prefix,
    unwritten,
    stored: (key) =>
      touch((provider) => provider.getItem(prefix + key)) ?? undefined,
    read: (key) => unwritten.get(key) ?? store.stored(key),
    write(key, text) {
      // First, so that `onFault` can already export it.
      unwritten.set(key, text);
      return (
        touch((provider) => {
          provider.setItem(prefix + key, text);
          unwritten.delete(key);
          if (unwritten.size === 0) store.fault = undefined;
          return true;
        }) ?? store.fault !== "full"
      );
    },
    remove(key) {
      unwritten.delete(key);
      touch((provider) => {
        provider.removeItem(prefix + key);
        if (unwritten.size === 0) store.fault = undefined;
      });
    },
    keys() {
      const keys = new Set(unwritten.keys());
      touch((provider) => {
        for (let index = 0; index < provider.length; index++) {
          const key = provider.key(index);
          if (key?.startsWith(prefix)) keys.add(key.slice(prefix.length));
        }
      });
      return [...keys];
    },
  };
  // So that `fault` is known from the start.
  store.stored("settings");
  return store;
}

/** Settings and meta are flat records. `$format` is there for a later release to tell them from its own. */
export function stringifyRecord(record: Record<string, Json>): string {
  return JSON.stringify({ $format: 1, ...record });
}

/** A JSON object, or an empty one for anything else. */
export function parseRecord(text: string | undefined): Record<string, Json> {
  try {
    const { $format, ...record } = JSON.parse(text!);
    return /^\s*\{/.test(text!) ? record : {};
  } catch {
    return {};
  }
}

export function stringsIn(list: Json | undefined): string[] {
  return Array.isArray(list) ? list.filter((it) => typeof it === "string") : [];
}

/** Unchecked: the caller knows which values each setting takes. */
export function readSettings(store: Store): Record<string, Json> {
  return parseRecord(store.read("settings"));
}

/** Give it only what changed, so that another tab's changes stay. */
export function writeSettings(
  store: Store,
  changes: Record<string, Json>,
): void {
  const settings = { ...readSettings(store), ...changes };
  store.write("settings", stringifyRecord(settings));
}

/** The stored `meta.*` variables, for `begin`, which checks each against its declaration. */
export function readMetaVars(store: Store): Record<string, Value> {
  const { $version, $over, ...vars } = parseRecord(store.read("vars"));
  return vars as Record<string, Value>;
}

/** Whether they wait for migrations or renames, which run when the rest of src/saves has arrived. */
export function isMetaOlder(
  store: Store,
  { saveVersion, renames = [] }: Game,
): boolean {
  const text = store.read("vars");
  const stored = parseRecord(text);
  return (
    (!!text && Number(stored.$version ?? 1) < saveVersion) ||
    renames.some(([, from]) => from in stored)
  );
}

export const SLOT_PREFIX = "slot:";

export function hasSaves(store: Store): boolean {
  return store.keys().some((key) => key.startsWith(SLOT_PREFIX));
}
