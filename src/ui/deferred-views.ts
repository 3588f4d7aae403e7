// The pieces of the page that arrive after the first line.
import type { Rest } from "../story/state.ts";
import { isCreditsRoll } from "../system/playback/auto-and-skip.ts";
import type { Runtime } from "../system/runtime.ts";
import type { Views, QuestionView } from "./context.ts";
import { formatTime, formatUnit } from "./format.ts";
import { Activity } from "./game/activity.tsx";
import { Hud } from "./game/hud.tsx";
import { createSceneComponents } from "./game/scene-components.tsx";
import { OfflineNotes } from "./offline-notes.tsx";
import { keepChapters, Roll, Spots, withReplies } from "./optional.ts";
import { markOverflow } from "./overflow.ts";
import { Overlay } from "./overlays/overlay.tsx";
import "./pieces.css";

function questionFor(rest: Rest): QuestionView | undefined {
  if (rest.type === "choice" && rest.options.some(({ spot }) => spot))
    return Spots;
  return isCreditsRoll(rest) ? Roll : undefined;
}

export function createViews(runtime: Runtime): Views {
  const { whenStill } = runtime.deferred()!;
  // The first use of each format is slow, and would delay the opening of a screen.
  whenStill(() => formatUnit(0, "percent"));
  whenStill(() => formatUnit(0, "millisecond"));
  whenStill(() => formatTime(0));
  markOverflow();
  keepChapters?.(runtime);
  return {
    Activity,
    Hud,
    OfflineNotes,
    Overlay,
    questionFor,
    withReplies,
    sceneComponent: createSceneComponents(runtime),
  };
}
