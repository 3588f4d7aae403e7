// The pieces of the page that arrive after the first line.
import type { Runtime } from "../system/runtime.ts";
import { formatTime, formatUnit } from "./format.ts";
import { Activity } from "./game/activity.tsx";
import { Hud } from "./game/hud.tsx";
import {
  createSceneComponents,
  type SceneComponents,
} from "./game/scene-components.tsx";
import { OfflineNotes } from "./offline-notes.tsx";
import { markOverflow } from "./overflow.ts";
import { Overlay } from "./overlays/overlay.tsx";
import "./pieces.css";

const PIECES = { Activity, Hud, OfflineNotes, Overlay };

export type Views = typeof PIECES & { sceneComponent: SceneComponents };

export function createViews(runtime: Runtime): Views {
  const { whenStill } = runtime.deferred()!;
  // The first use of each format is slow, and would delay the opening of a screen.
  whenStill(() => formatUnit(0, "percent"));
  whenStill(() => formatUnit(0, "millisecond"));
  whenStill(() => formatTime(0));
  markOverflow();
  return { ...PIECES, sceneComponent: createSceneComponents(runtime) };
}
