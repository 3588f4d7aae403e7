// Counts, or other values, by name. A long game has thousands, and a step that changes one copies only its shard.
import { hash } from "./hash.ts";
import { own } from "./values.ts";

const SHARDS = 128;

export type Tally<T = number> = Readonly<
  Record<string, Readonly<Record<string, T>>>
>;

const shardOf = (name: string): number => hash(name) % SHARDS;

export function entryIn<T>(tally: Tally<T>, name: string): T | undefined {
  return own(tally[shardOf(name)], name);
}

export function countIn(tally: Tally, name: string): number {
  return entryIn(tally, name) ?? 0;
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

/** A count of 0 is no entry. */
export function withCount(
  tally: Tally,
  name: string,
  count: number,
  original?: Tally,
): Tally {
  return withEntry(tally, name, count || undefined, original);
}

/** Parts that are not shared with `original` are changed in place. */
export function withEntry<T>(
  tally: Tally<T>,
  name: string,
  value: T | undefined,
  original?: Tally<T>,
): Tally<T> {
  const at = shardOf(name);
  const changed = (tally === original ? { ...tally } : tally) as Record<
    string,
    Record<string, T>
  >;
  if (changed[at] === original?.[at]) changed[at] = { ...changed[at] };
  if (value === undefined) Reflect.deleteProperty(changed[at]!, name);
  else changed[at]![name] = value;
  return changed;
}
