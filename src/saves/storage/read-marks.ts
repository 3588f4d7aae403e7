// The ids of every line read and option picked. A million words have some 90,000, so each takes two characters,
// and they are spread over 32 keys, so that marking a line rewrites only a few kilobytes.
//
// An id's first digit names the key. The value is the format's number and then 32 lists, parted by commas;
// the second digit names the list, and each three of the other six make one character.
import type { Store } from "./store.ts";

export const READ_PREFIX = "read:";

const EMPTY = `1${",".repeat(32)}`;
/** From here on, 32,768 characters in a row are neither surrogates nor escaped in JSON. */
const FIRST_CHARACTER = 0x3400;
const SHARD = /^1(?:,[\u3400-\ub3ff]*){32}$/;

export function shardKey(id: string): string {
  return READ_PREFIX + id[0];
}

export function isShard(text: string): boolean {
  return SHARD.test(text) && text.split(",").slice(1).every(isPairs);
}

function isPairs(list: string): boolean {
  return list.length % 2 === 0;
}

function split(id: string): [list: number, entry: string] {
  const character = (from: number): string =>
    String.fromCharCode(
      FIRST_CHARACTER + parseInt(id.slice(from, from + 3), 32),
    );
  return [1 + parseInt(id[1]!, 32), character(2) + character(5)];
}

function includes(list: string, entry: string): boolean {
  let at = list.indexOf(entry);
  while (at % 2 === 1) at = list.indexOf(entry, at + 1);
  return at >= 0;
}

export function hasMark(shard: string | undefined, id: string): boolean {
  const [list, entry] = split(id);
  return includes(shard?.split(",")[list] ?? "", entry);
}

/** The marks as they stand now, for asking about very many ids. */
export function readMarks(store: Store): (id: string) => boolean {
  const shards = new Map<string, string[]>();
  return (id) => {
    const key = shardKey(id);
    if (!shards.has(key)) shards.set(key, store.read(key)?.split(",") ?? []);
    const [list, entry] = split(id);
    return includes(shards.get(key)![list] ?? "", entry);
  };
}

/** A shard that holds this id alone. */
export function markOf(id: string): string {
  const [list, entry] = split(id);
  return EMPTY.split(",").with(list, entry).join(",");
}

/** A damaged shard counts as empty. */
export function uniteShards(
  a: string | undefined,
  b: string | undefined,
): string {
  const [lists, others] = [a, b].map((shard) =>
    (shard && isShard(shard) ? shard : EMPTY).split(","),
  ) as [string[], string[]];
  return lists
    .map((list, at) => {
      if (at === 0 || others[at] === "") return list;
      const entries = (list + others[at]).match(/../g)!;
      return [...new Set(entries)].join("");
    })
    .join(",");
}
