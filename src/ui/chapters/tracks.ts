// Lays a run of stops out as a railway map does: one stop a row, with the tracks between them in lanes at the side.
import type { Visited } from "./explored.ts";

/** With more at once, a phone would have no room for the words. Any other way is written as a link. */
const MAX_TRACKS = 4;

/** A piece of track in one row, from one lane to another. */
export interface Piece {
  part: "through" | "in" | "out";
  from: number;
  to: number;
  isDashed?: boolean;
}

export interface Row {
  stop: Visited;
  /** This row stands for all that the stop leads to and the player has not found. */
  isUnexplored: boolean;
  lane: number;
  pieces: Piece[];
  /** The stops that it leads to by a track, and those that it leads to with none. */
  drawn: number[];
  linked: number[];
}

/** The stops that a track has yet to serve. */
type Track = Set<number>;

export function layTracks(stops: readonly Visited[]): Row[] {
  const lanes: (Track | undefined)[] = [];
  const later = new Set(stops.map(({ id }) => id));
  const freeLane = (): number => {
    const free = lanes.findIndex((track) => !track);
    return free < 0 ? lanes.length : free;
  };
  const passing = (): Piece[] =>
    lanes.flatMap((track, lane) =>
      track ? { part: "through", from: lane, to: lane } : [],
    );

  return stops.flatMap((stop) => {
    later.delete(stop.id);
    const arriving = lanes.flatMap((track, lane) =>
      track?.delete(stop.id) ? lane : [],
    );
    const ended = arriving.filter((lane) => lanes[lane]!.size === 0);
    for (const lane of ended) lanes[lane] = undefined;
    const lane = ended[0] ?? freeLane();
    const pieces = passing();
    for (const from of arriving) pieces.push({ part: "in", from, to: lane });

    // A way joins a track only if that serves the very same stops, so no track says more than is true.
    let drawn = stop.next.filter((id) => later.has(id));
    const shared = lanes.findIndex(
      (track) =>
        track?.size === drawn.length && drawn.every((id) => track.has(id)),
    );
    if (shared < 0 && lanes.filter(Boolean).length >= MAX_TRACKS) drawn = [];
    if (drawn.length > 0) {
      if (shared < 0) lanes[lane] = new Set(drawn);
      pieces.push({ part: "out", from: lane, to: shared < 0 ? lane : shared });
    }
    const isDrawn = new Set(drawn);
    const linked = stop.next.filter((id) => !isDrawn.has(id));
    const row: Row = { stop, isUnexplored: false, lane, pieces, drawn, linked };
    if (stop.unexplored === 0) return row;

    const spur = lanes[lane] ? freeLane() : lane;
    pieces.push({ part: "out", from: lane, to: spur, isDashed: true });
    const end: Piece = { part: "in", from: spur, to: spur, isDashed: true };
    const rest = { stop, isUnexplored: true, drawn: [], linked: [] };
    return [row, { ...rest, lane: spur, pieces: [...passing(), end] }];
  });
}
