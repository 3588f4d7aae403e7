// Counts by name. A long game has thousands, and a step that changes one copies only its shard.
import { hash } from "./hash.ts";
import { own } from "./values.ts";

const SHARDS = 128;

export type Tally = Readonly<Record<string, Readonly<Record<string, number>>>>;

const shardOf = (name: string): number => hash(name) % SHARDS;

export function countIn(tally: Tally, name: string): number {
  return own(tally[shardOf(name)], name) ?? 0;
}

export function countsOf(tally: Tally): [string, number][] {
  return Object.values(tally).flatMap((shard) => Object.entries(shard));
}

export function tallyOf(counts: [string, number][]): Tally {
  return counts.reduce(
    (tally, [name, count]) => withCount(tally, name, count),
    {},
  );
}

/** A count of 0 is no entry. Parts that are not shared with `original` are changed in place. */
export function withCount(
  tally: Tally,
  name: string,
  count: number,
  original?: Tally,
): Tally {
  const at = shardOf(name);
  const changed = (tally === original ? { ...tally } : tally) as Record<
    string,
    Record<string, number>
  >;
  if (changed[at] === original?.[at]) changed[at] = { ...changed[at] };
  if (count) changed[at]![name] = count;
  else Reflect.deleteProperty(changed[at]!, name);
  return changed;
}
