// The ids of every line read and option picked. A million words have some 90,000, so each takes two characters,
// and they are spread over 32 keys, so that marking a line rewrites only a few kilobytes.
//
// An id's first digit names the key. The value is the format's number and then 32 lists, parted by commas;
// the second digit names the list, and each three of the other six make one character.
import { memoise } from "../../story/maps.ts";
import type { Store } from "./store.ts";

export const READ_PREFIX = "read:";

const EMPTY = `1${",".repeat(32)}`;
/** From here on, 32,768 characters in a row are neither surrogates nor escaped in JSON. */
const FIRST_CHARACTER = 0x3400;
const SHARD = /^1(?:,(?:[\u3400-\ub3ff]{2})*){32}$/;

export const shardKey = (id: string): string => READ_PREFIX + id[0];

export const isShard = (text: string): boolean => SHARD.test(text);

function split(id: string): [list: number, entry: string] {
  const character = (from: number): string =>
    String.fromCharCode(
      FIRST_CHARACTER + parseInt(id.slice(from, from + 3), 32),
    );
  return [1 + parseInt(id[1]!, 32), character(2) + character(5)];
}

/** Says whether an id is among the marks as they stand now. */
export function readMarks(store: Pick<Store, "read">): (id: string) => boolean {
  const listsIn = memoise((key: string) => store.read(key)?.split(",") ?? []);
  return (id) => {
    const [number, entry] = split(id);
    const list = listsIn(shardKey(id))[number] ?? "";
    let at = list.indexOf(entry);
    while (at % 2 === 1) at = list.indexOf(entry, at + 1);
    return at >= 0;
  };
}

/** A shard that holds this id alone. */
export function markOf(id: string): string {
  const [list, entry] = split(id);
  return EMPTY.split(",").with(list, entry).join(",");
}

/** A damaged shard counts as empty. */
export function uniteShards(a = "", b = ""): string {
  const [lists, others] = [a, b].map((it) =>
    (isShard(it) ? it : EMPTY).split(","),
  );
  const united = lists!.map((list, at) =>
    at > 0 && others![at]
      ? [...new Set((list + others![at]).match(/../g))].join("")
      : list,
  );
  return united.join(",");
}
