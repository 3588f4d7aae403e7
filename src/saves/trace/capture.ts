import type { Playthrough } from "../../story/playthrough.ts";
import type { State } from "../../story/state.ts";
import { plainText } from "../../story/text.ts";
import { FORMAT, type Header, type Save, type TraceEvent } from "../format.ts";
import { packCounts } from "../marks/counts.ts";
import { checkpointOf } from "./checkpoint.ts";
import { encodePath } from "./path.ts";
import { basesOf, linkOf, record, startTrace, type Link } from "./trace.ts";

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
  const end = linkOf(state) ?? startTrace(story, state);
  const bases = basesOf(end);

  const events: TraceEvent[] = [];
  const path: Link[] = [];
  let answered = false;
  for (let link = end; link !== bases[0]; link = link.previous!) {
    if (link.event) events.push(link.event);
    if (!answered) path.push(link);
    answered ||= link.event?.answer !== undefined;
  }

  const drawn = end.event?.drawn ?? end.checkpoint?.drawn;
  return {
    format: FORMAT,
    game: story.game.id,
    saveVersion: story.game.saveVersion,
    time,
    tab,
    preview: previewOf(state),
    hash: story.game.hash,
    ...packCounts(
      checkpointOf(story, state, end.notes, drawn),
      bases.map((link) => link.checkpoint!),
      end.notes.sites,
    ),
    events: events.reverse(),
    path: encodePath(path.reverse()),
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
