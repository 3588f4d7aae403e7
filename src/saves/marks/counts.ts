// How a save holds marks and streams: flat, whatever the machine's sharding. The snapshot has the counts
// that differ from its pages, and a base those that differ from the snapshot's. The start of a game has none.
import { countIn, withCount, type Tally } from "../../story/tally.ts";
import type { Checkpoint, StoredCheckpoint } from "../format.ts";
import { differing } from "./differing.ts";

export type Tallies = Record<"marks" | "streams", Tally>;

export function packCounts(point: Checkpoint, from: Tallies): StoredCheckpoint {
  const { state, fresh } = point;
  const flat = (part: keyof Tallies): Record<string, number> => {
    const names = fresh ? [] : differing(from[part], state[part]);
    return Object.fromEntries(
      names.map((name) => [name, countIn(state[part], name)]),
    );
  };
  return {
    ...point,
    state: { ...state, marks: flat("marks"), streams: flat("streams") },
  };
}

export function unpackCounts(
  point: StoredCheckpoint,
  from: Tallies,
): Checkpoint {
  const { state, fresh } = point;
  const tally = (part: keyof Tallies): Tally =>
    Object.entries(fresh ? {} : state[part]).reduce(
      (sum, [name, count]) => withCount(sum, name, count, from[part]),
      fresh ? {} : from[part],
    );
  return {
    ...point,
    state: { ...state, marks: tally("marks"), streams: tally("streams") },
  };
}
