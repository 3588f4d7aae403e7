// A save as a load works on it.
import type { Screen } from "../../story/screen.ts";
import type { LeftToDo, PendingCall, Position } from "../../story/state.ts";
import type { Checkpoint, Save } from "../format.ts";
import { unpackCounts } from "../marks/counts.ts";
import { Origins } from "../marks/origins.ts";
import { tallyOfPages } from "../marks/pages.ts";
import { positionKey } from "../places/anchor.ts";
import type { Notes, Values } from "../trace/checkpoint.ts";

export interface Opened
  extends Notes, Omit<Save, "snapshot" | "bases" | "writes"> {
  snapshot: Checkpoint;
  bases: Checkpoint[];
  /** The variables that a migration has read, and so has dealt with. */
  migrated?: Set<unknown>;
}

export function open(save: Save): Opened {
  const marks = tallyOfPages(save.pages);
  const snapshot = unpackCounts(save.snapshot, { marks, streams: {} });
  const bases = save.bases.map((base) => unpackCounts(base, snapshot.state));
  const anchors = [snapshot, ...bases].flatMap((it) => it.anchors);
  const calls = new Map(anchors.map((it) => [positionKey(it), it]));
  const names = Object.keys(snapshot.state.vars);
  const writes = new Map<string, string>();
  save.writes.split(" ").forEach((it, at) => it && writes.set(names[at]!, it));
  return {
    ...save,
    snapshot,
    bases,
    calls,
    writes,
    origins: new Origins(save),
  };
}

interface Changes {
  place<T extends Position>(at: T): T;
  values(values: Values): Values;
  screen(screen: Screen): Screen;
  /** Given a call that waits in a queue, with its site changed already. */
  queued(call: PendingCall): PendingCall[];
}

/** Changes each part that names something of the story, but for `state.at` and the marks. */
export function mapCheckpoint(
  point: Checkpoint,
  { place, values, screen, queued }: Changes,
): Checkpoint {
  const duties = ({ queue: old = [], ...others }: LeftToDo): LeftToDo => {
    const queue = old.flatMap((it) => queued({ ...it, site: place(it.site) }));
    return queue.length > 0 ? { ...others, queue } : others;
  };
  const { state, seated } = point;
  const stack = state.stack.map((frame) => ({
    ...frame,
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
      duties: duties(state.duties),
      vars: values(state.vars),
      screen: screen(state.screen),
    },
  };
}
