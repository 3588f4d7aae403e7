import type { Moment, Playthrough } from "../../story/playthrough.ts";
import type { State } from "../../story/state.ts";
import { plainText } from "../../story/text.ts";
import { SAVE_FORMAT, type Header, type Save } from "../format.ts";
import { packCounts } from "../marks/counts.ts";
import { positionKey } from "../places/anchor.ts";
import { checkpointOf } from "./checkpoint.ts";
import { record, traceOf, trimmed } from "./trace.ts";

const PREVIEW_LENGTH = 120;

export type Playing = Pick<Playthrough, "story" | "history">;

/** The save of a game as it stands. */
export function capture({ story, history }: Playing, time = 0, tab = ""): Save {
  // Nothing to do if the playthrough was followed. If not, its history is all the trace there is.
  history.forEach((moment, at) => {
    const previous = history[at - 1]?.state;
    if (previous) record({ ...moment, previous }, story);
  });
  const { state } = history.at(-1)!;
  const trace = traceOf(story, state);
  const { notes } = trace;
  const { events, bases } = trimmed(trace, state.steps);
  const snapshot = checkpointOf(story, state, trace);
  const answered = events.findLast(({ answer }) => answer)?.step ?? 1;
  const isRepeat = ({ state: { at, steps } }: Moment): boolean =>
    steps >= answered && positionKey(at) === positionKey(state.at);
  const { game } = story;
  return {
    format: SAVE_FORMAT,
    game: game.id,
    saveVersion: game.saveVersion,
    time,
    tab,
    preview: previewOf(state),
    hash: game.hash,
    renames: game.renames?.length ?? 0,
    snapshot: packCounts(snapshot, { marks: notes.origins.paged, streams: {} }),
    bases: bases.map((it) => packCounts(it, state)),
    events,
    repeated: history.slice(0, -1).some(isRepeat),
    writes: Object.keys(state.vars)
      .map((name) => notes.writes.get(name) ?? "")
      .join(" "),
    ...notes.origins.stored(),
  };
}

function previewOf({ messages, screen }: State): Header["preview"] {
  const message = messages.at(-1);
  const letters = [...plainText(message?.text ?? "")];
  const more = letters.length > PREVIEW_LENGTH ? "…" : "";
  return {
    speaker: message?.speaker,
    text: letters.slice(0, PREVIEW_LENGTH).join("") + more,
    screen,
  };
}
