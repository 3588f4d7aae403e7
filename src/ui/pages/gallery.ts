import { groupBy } from "../../story/maps.ts";
import type { Item } from "./collections.ts";

/** `rope` for `rope/answered`. */
const eventOf = ({ id }: Item): string => id.split("/")[0]!;

/** One item for each event, which looks like the first of its pictures that has been seen. A picture comes before its variants. */
export function byEvent(pictures: readonly Item[]): Item[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const sorted = pictures.toSorted((a, b) => compare(a.id, b.id));
  const events = groupBy(sorted, eventOf);
  return [...events.values()].map((variants) => ({
    ...(variants.find(({ found }) => found) ?? variants[0]!),
    variants,
  }));
}
