// The screens and pieces of screens that arrive after the first line.
import type { Component } from "solid-js";
import type { SceneComponent } from "../delivery/index.ts";
import type { WhenStill } from "../frames/chores.ts";
import type { GameProps } from "../system/config.ts";
import type { Shell } from "../system/shell.ts";
import { formatTime, formatUnit } from "./format.ts";
import { Hud } from "./game/hud.tsx";
import { createInterlude } from "./game/interlude.tsx";
import { createSceneComponents } from "./game/scene-components.tsx";
import { Backlog } from "./overlays/backlog.tsx";
import { Confirm, Viewer } from "./overlays/dialogs.tsx";
import { Menu } from "./overlays/menu.tsx";
import { Overlay } from "./overlays/overlay.tsx";
import { Settings } from "./overlays/settings.tsx";
import { Load, Save } from "./overlays/slots.tsx";
import { Credits } from "./pages/credits.tsx";
import { Extras } from "./pages/extras.tsx";
import { OfflineNotes } from "./pages/offline-notes.tsx";
import type { Screen } from "./screens.ts";
import { ENGLISH } from "./strings/english.ts";
import { setKnownEnglish } from "./strings/index.ts";
import "./theme/late/frame.css";
import "./theme/late/dialogs.css";
import "./theme/late/menu.css";
import "./theme/late/backlog.css";
import "./theme/late/hud.css";
import "./theme/late/notes.css";
import "./theme/late/slots.css";
import "./theme/late/settings.css";
import "./theme/late/extras.css";

setKnownEnglish(ENGLISH);

export interface Views {
  screens: Record<string, Screen>;
  Overlay: typeof Overlay;
  Interlude: Component;
  Hud: Component<GameProps>;
  OfflineNotes: Component;
  inlineComponent(file: string, name: string): SceneComponent | undefined;
}

export function createViews(shell: Shell, whenStill: WhenStill): Views {
  const components = createSceneComponents(shell);
  // The first use of each format is slow, and would delay the opening of a screen.
  whenStill(() => formatUnit(0, "percent"));
  whenStill(() => formatUnit(0, "millisecond"));
  whenStill(() => formatTime(0));
  return {
    screens: {
      extras: Extras,
      credits: Credits,
      settings: Settings,
      load: Load,
      save: Save,
      menu: Menu,
      backlog: Backlog,
      confirm: Confirm,
      viewer: Viewer,
    },
    Overlay,
    Interlude: createInterlude(shell, components),
    Hud,
    OfflineNotes,
    inlineComponent: components,
  };
}
