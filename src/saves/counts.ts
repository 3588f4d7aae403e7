// How a save holds marks and streams: flat, whatever the machine's sharding, and for a base only where
// they differ from the snapshot's. A long game has thousands.
import type { State } from "../story/state.ts";
import { countsOf, tallyOf, withCount, type Tally } from "../story/tally.ts";
import { own } from "../story/values.ts";
import type { Checkpoint, Opened, Save, StoredCheckpoint } from "./format.ts";
import { packSites, unpackSites, type Site } from "./sites.ts";

type Counts = Record<string, number>;
type Packed = Pick<Save, "snapshot" | "bases" | "sites">;

type Part = "marks" | "streams";

function withCounts<T>(
  point: Checkpoint | StoredCheckpoint,
  make: (part: Part) => T,
): Omit<Checkpoint, "state"> & { state: Omit<State, Part> & Record<Part, T> } {
  const counts = { marks: make("marks"), streams: make("streams") };
  return { ...point, state: { ...point.state, ...counts } };
}

/** No count is ever removed, so the later tally has every name, and one can go by its place in `order`. */
function differences(earlier: Tally, later: Tally, order: string[]): Counts {
  const changed = Object.entries(later).filter(
    ([at, shard]) => shard !== earlier[at],
  );
  const before = new Map<string, number>();
  for (const [at, shard] of changed)
    for (const name in shard) {
      const count = own(earlier[at], name) ?? 0;
      if (count !== shard[name]) before.set(name, count);
    }
  const counts: Counts = {};
  order.forEach((name, at) => {
    if (before.has(name)) counts[at] = before.get(name)!;
  });
  return counts;
}

export function packCounts(
  snapshot: Checkpoint,
  bases: Checkpoint[],
  sites: ReadonlyMap<string, Site>,
): Packed {
  const { state } = snapshot;
  // In the order in which they were first set, which keeps those of one file together.
  const counts = new Map(countsOf(state.marks));
  const marks: Counts = {};
  for (const name of sites.keys())
    if (counts.has(name)) marks[name] = counts.get(name)!;
  for (const [name, count] of counts) marks[name] = count;
  const flat = { marks, streams: Object.fromEntries(countsOf(state.streams)) };
  const order = {
    marks: Object.keys(marks),
    streams: Object.keys(flat.streams),
  };
  return {
    snapshot: withCounts(snapshot, (part) => flat[part]),
    bases: bases.map((base) =>
      withCounts(base, (part) =>
        differences(base.state[part], state[part], order[part]),
      ),
    ),
    sites: packSites(order.marks, sites),
  };
}

export function unpackCounts(save: Save): Opened {
  const stored = save.snapshot.state;
  const snapshot = withCounts(save.snapshot, (part) =>
    tallyOf(Object.entries(stored[part])),
  );
  const bases = save.bases.map((base) =>
    withCounts(base, (part) => {
      const names = Object.keys(stored[part]);
      const later = snapshot.state[part];
      return Object.entries(base.state[part]).reduce(
        (tally, [at, count]) =>
          withCount(tally, names[Number(at)] ?? at, count, later),
        later,
      );
    }),
  );
  const sites = unpackSites(Object.keys(stored.marks), save.sites);
  return { ...save, snapshot, bases, sites };
}
