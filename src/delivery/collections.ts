// What a player collects, and the meters, as the page and the terminal are told of them.
import { own, type Value } from "../story/values.ts";

export interface Entry {
  name: string;
  text?: string;
  /** An asset's key. */
  picture?: string;
  secret?: boolean;
}

export interface Meter extends Entry {
  variable: string;
  min: number;
  max?: number;
  hud?: boolean;
  /** A variable that hides it while false. */
  if?: string;
}

export interface Collections extends Record<
  "items" | "glossary" | "achievements",
  Record<string, Entry>
> {
  /** The variables that hold what the player carries. */
  inventory: string[];
  meters: Meter[];
}

type Values = Readonly<Record<string, Value>>;

/** In the order in which they came. Only a list can hold several of one. */
export function carriedItems(
  { items, inventory }: Collections,
  vars: Values,
): [item: Entry, count: number][] {
  const counts = new Map<Entry, number>();
  for (const name of inventory)
    for (const key of (own(vars, name) ?? []) as string[]) {
      const item = own(items, key);
      if (item) counts.set(item, (counts.get(item) ?? 0) + 1);
    }
  return [...counts];
}

export const shownMeters = ({ meters }: Collections, vars: Values): Meter[] =>
  meters.filter((meter) => !meter.if || own(vars, meter.if));
