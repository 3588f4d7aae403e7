// A save as a load works on it.
import type { Screen } from "../../story/screen.ts";
import type { LeftToDo, PendingCall, Position } from "../../story/state.ts";
import type { Checkpoint, Save } from "../format.ts";
import { unpackCounts } from "../marks/counts.ts";
import { Origins } from "../marks/origins.ts";
import { byPosition } from "../places/anchor.ts";
import type { Notes, Values } from "../trace/checkpoint.ts";

export interface Opened extends Notes, Pick<Save, "events" | "repeated"> {
  /** The snapshot, then the bases. */
  points: Checkpoint[];
  /** The variables that `renames` has given their names. */
  declared?: Set<string>;
  /** The variables that a migration has read, and so has dealt with. */
  migrated?: Set<unknown>;
}

export function open(save: Save): Opened {
  const origins = new Origins(save);
  const snapshot = unpackCounts(save.snapshot, {
    marks: origins.paged,
    streams: {},
  });
  const bases = save.bases.map((base) => unpackCounts(base, snapshot.state));
  const points = [snapshot, ...bases];
  const anchors = points.flatMap((it) => it.anchors);
  const names = Object.keys(snapshot.state.vars);
  const writes = new Map<string, string>();
  save.writes.split(" ").forEach((it, at) => it && writes.set(names[at]!, it));
  return { ...save, points, calls: byPosition(anchors), writes, origins };
}

interface Changes {
  place?<T extends Position>(at: T): T;
  values?(values: Values): Values;
  screen(screen: Screen): Screen;
  /** Given a call that waits in a queue, with its site changed already. */
  queued?(call: PendingCall): PendingCall | [];
}

const same = <T>(it: T): T => it;

/** Changes each part that names something of the story, but for the marks. */
export function mapCheckpoint(
  point: Checkpoint,
  { place = same, values = same, queued = same, screen }: Changes,
): Checkpoint {
  const duties = ({ queue: old = [], ...others }: LeftToDo): LeftToDo => {
    const queue = old.flatMap((it) => queued({ ...it, site: place(it.site) }));
    return queue.length > 0 ? { ...others, queue } : others;
  };
  const { state, seated } = point;
  const stack = state.stack.map((frame) => ({
    site: place(frame.site),
    back: frame.back && place(frame.back),
    saved: values(frame.saved),
    screen: frame.screen && screen(frame.screen),
    duties: duties(frame.duties),
  }));
  return {
    ...point,
    seated: seated && values(seated),
    state: {
      ...state,
      stack,
      at: place(state.at),
      duties: duties(state.duties),
      vars: values(state.vars),
      screen: screen(state.screen),
    },
  };
}
