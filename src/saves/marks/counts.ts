// How a save holds marks and streams: flat, whatever the machine's sharding. The snapshot has the marks
// that differ from its pages, and a base has the counts that differ from the snapshot's.
import type { State } from "../../story/state.ts";
import { countIn, withCount, type Tally } from "../../story/tally.ts";
import type { Checkpoint, Opened, Save, StoredCheckpoint } from "../format.ts";
import { differing } from "./differing.ts";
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

function packBase(
  base: Tally,
  snapshot: Tally,
  stored: Counts,
  pages: readonly string[],
): Counts {
  const names = new Set(differing(base, snapshot));
  const order = namesInOrder(stored, pages, (page) =>
    page.some((name) => names.has(name)),
  );
  const places = new Map(order.map((name, at) => [name, at]));
  const counts: Counts = {};
  for (const name of names)
    counts[places.get(name) ?? name] = countIn(base, name);
  return counts;
}

function unpackBase(
  base: Counts,
  snapshot: Tally,
  stored: Counts,
  pages: readonly string[],
): Tally {
  const furthest = Number(Object.keys(base).findLast((key) => PLACE.test(key)));
  const order = namesInOrder(stored, pages, (_, first) => first <= furthest);
  const nameOf = (key: string): string =>
    (PLACE.test(key) && order[Number(key)]) || key;
  return changedBy(
    snapshot,
    Object.entries(base).map(([key, count]) => [nameOf(key), count]),
  );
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
      withCounts(base, (part) =>
        packBase(base.state[part], snapshot.state[part], flat[part], pages),
      ),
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
  const bases = save.bases.map((base): Checkpoint => {
    const unpack = (part: Part): Tally =>
      unpackBase(base.state[part], snapshot.state[part], stored[part], pages);
    let marks: Tally | undefined;
    const state = {
      ...base.state,
      streams: unpack("streams"),
      // A load into the same story never looks at those of the first base, which differ the most.
      get marks(): Tally {
        return (marks ??= unpack("marks"));
      },
    };
    return { ...base, state };
  });
  const sites = SiteBook.unpack(Object.keys(stored.marks), save);
  return { ...save, snapshot, bases, sites };
}
