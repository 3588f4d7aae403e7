// How a save holds marks and streams: flat, whatever the machine's sharding. The snapshot has the marks
// that differ from its pages, and a base has the counts that differ from the snapshot's.
import type { State } from "../../story/state.ts";
import { countIn, withCount, type Tally } from "../../story/tally.ts";
import type { Checkpoint, Opened, Save, StoredCheckpoint } from "../format.ts";
import { readPage, tallyOfPages } from "./pages.ts";
import { SiteBook } from "./site-book.ts";

type Counts = Record<string, number>;
type Packed = Pick<Save, "snapshot" | "bases" | "sites" | "pages" | "sheets">;
type Part = "marks" | "streams";

function withCounts<T>(
  point: Checkpoint | StoredCheckpoint,
  make: (part: Part) => T,
): Omit<Checkpoint, "state"> & { state: Omit<State, Part> & Record<Part, T> } {
  const counts = { marks: make("marks"), streams: make("streams") };
  return { ...point, state: { ...point.state, ...counts } };
}

const NO_COUNTS: Counts = {};
/** Few shards change from one save to the next. */
const compared = new WeakMap<Counts, { other: Counts; names: string[] }>();

/** The names whose counts are not the same. */
export function differing(earlier: Tally, later: Tally): string[] {
  return Object.keys({ ...earlier, ...later }).flatMap((at) => {
    const [shard = NO_COUNTS, other = NO_COUNTS] = [earlier[at], later[at]];
    if (shard === other) return [];
    const known = compared.get(shard);
    if (known?.other === other) return known.names;
    const names: string[] = [];
    for (const name in other) if (shard[name] !== other[name]) names.push(name);
    for (const name in shard) if (other[name] === undefined) names.push(name);
    compared.set(shard, { other, names: names.sort() });
    return names;
  });
}

function countsIn(tally: Tally, names: string[]): Counts {
  const counts: Counts = {};
  for (const name of names) counts[name] = countIn(tally, name);
  return counts;
}

function changedBy(original: Tally, counts: [string, number][]): Tally {
  return counts.reduce(
    (tally, [name, count]) => withCount(tally, name, count, original),
    original,
  );
}

/** An id has eight digits. */
const PLACE = /^\d{1,7}$/;

/** A base names a count by its place in this list, which is shorter: the snapshot's own, then the pages from the last back. */
function namesInOrder(
  snapshot: Counts,
  pages: readonly string[],
  isNeeded: (page: string[], place: number) => boolean,
): string[] {
  const order = Object.keys(snapshot);
  for (const page of pages.toReversed()) {
    const names = readPage(page).map(([name]) => name);
    if (!isNeeded(names, order.length)) break;
    order.push(...names);
  }
  return order;
}

export function packCounts(
  snapshot: Checkpoint,
  bases: Checkpoint[],
  book: SiteBook,
): Packed {
  const { marks, streams } = snapshot.state;
  const { pages } = book;
  const flat = {
    marks: countsIn(marks, [
      ...book.unpaged().keys(),
      ...differing(tallyOfPages(pages), marks),
    ]),
    streams: countsIn(streams, differing({}, streams)),
  };
  return {
    snapshot: withCounts(snapshot, (part) => flat[part]),
    bases: bases.map((base) =>
      withCounts(base, (part) => {
        const names = new Set(
          differing(base.state[part], snapshot.state[part]),
        );
        const order = namesInOrder(flat[part], pages, (page) =>
          page.some((name) => names.has(name)),
        );
        const places = new Map(order.map((name, at) => [name, at]));
        const counts: Counts = {};
        for (const name of names)
          counts[places.get(name) ?? name] = countIn(base.state[part], name);
        return counts;
      }),
    ),
    ...book.pack(Object.keys(flat.marks)),
  };
}

export function unpackCounts(save: Save): Opened {
  const stored = save.snapshot.state;
  const { pages = [] } = save;
  const paged = { marks: tallyOfPages(pages), streams: {} };
  const snapshot = withCounts(save.snapshot, (part) =>
    changedBy(paged[part], Object.entries(stored[part])),
  );
  const bases = save.bases.map((base) =>
    withCounts(base, (part) => {
      const counts = Object.entries(base.state[part]);
      const furthest = counts.findLast(([at]) => PLACE.test(at))?.[0];
      const order = namesInOrder(
        stored[part],
        pages,
        (_, first) => first <= Number(furthest),
      );
      return changedBy(
        snapshot.state[part],
        counts.map(([at, count]) => [
          PLACE.test(at) ? (order[Number(at)] ?? at) : at,
          count,
        ]),
      );
    }),
  );
  const sites = SiteBook.unpack(Object.keys(stored.marks), save);
  return { ...save, snapshot, bases, sites };
}
