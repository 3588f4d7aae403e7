// How a save holds marks and streams: flat, whatever the machine's sharding. The snapshot has the counts
// that differ from its pages, and a base those that differ from the snapshot's. The start of a game has none.
import { countIn, withCount, type Tally } from "../../story/tally.ts";
import type { Checkpoint, StoredCheckpoint } from "../format.ts";

type Tallies = Record<"marks" | "streams", Tally>;
type Shard = Tally<unknown>[string];

const PARTS = ["marks", "streams"] as const;
const EMPTY: Shard = {};
/** Few shards change from one save to the next. */
const compared = new WeakMap<Shard, { other: Shard; names: string[] }>();

/** The names whose counts are not the same. */
export function differing(
  earlier: Tally<unknown>,
  later: Tally<unknown>,
): string[] {
  return Object.keys({ ...earlier, ...later }).flatMap((at) => {
    const [shard = EMPTY, other = EMPTY] = [earlier[at], later[at]];
    if (shard === other) return [];
    if (compared.get(shard)?.other !== other) {
      const names = Object.keys({ ...shard, ...other }).filter(
        (it) => shard[it] !== other[it],
      );
      compared.set(shard, { other, names: names.sort() });
    }
    return compared.get(shard)!.names;
  });
}

export function packCounts(point: Checkpoint, from: Tallies): StoredCheckpoint {
  const state: StoredCheckpoint["state"] = {
    ...point.state,
    marks: {},
    streams: {},
  };
  for (const part of point.fresh ? [] : PARTS)
    for (const name of differing(from[part], point.state[part]))
      state[part][name] = countIn(point.state[part], name);
  return { ...point, state };
}

export function unpackCounts(
  point: StoredCheckpoint,
  from: Tallies,
): Checkpoint {
  const tallies: Tallies = { marks: {}, streams: {} };
  for (const part of point.fresh ? [] : PARTS)
    tallies[part] = Object.entries(point.state[part]).reduce(
      (sum, [name, count]) => withCount(sum, name, count, from[part]),
      from[part],
    );
  return { ...point, state: { ...point.state, ...tallies } };
}
