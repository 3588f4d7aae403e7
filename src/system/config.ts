// The system's part of paperstage.config.ts.
import type { Component } from "solid-js";
import type { Bindings } from "./bindings.ts";
import type { Narrative } from "./narrative-handle.ts";
import type { Setting } from "./settings.ts";
import type { GameSystem, System } from "./system-handle.ts";

export interface PageProps {
  system: System;
}

/** Only the game and the overlays over it get the narrative handle. */
export interface GameProps {
  system: GameSystem;
  narrative: Narrative;
}

/** A dialog answers with `system.back(answer)`. */
export interface ConfirmProps extends PageProps {
  question: string;
  /** The label of the button that answers `true`. */
  yes: string;
}

export interface ViewerProps extends PageProps {
  title: string;
  url: string;
  video?: boolean;
  /** For an event picture: those of its variants that have been seen, starting with this one. */
  variants?: { title: string; url: string }[];
}

/** Written `() => import("./my-screen.tsx")`. */
export type Lazy<Props extends object> = () => Promise<{
  default: Component<Props>;
}>;

export interface ModeLinks {
  /** The modes that it opens or goes to, and `back` if it closes. The build checks the graph that these make. */
  leadsTo?: readonly string[];
}

type Replacement<Props extends object> =
  Lazy<Props> | ({ component: Lazy<Props> } & Required<ModeLinks>);

export interface Screens {
  title?: Replacement<PageProps>;
  extras?: Replacement<PageProps>;
  credits?: Replacement<PageProps>;
  settings?: Replacement<PageProps>;
  load?: Replacement<PageProps>;
  game?: Replacement<GameProps>;
  menu?: Replacement<GameProps>;
  save?: Replacement<GameProps>;
  backlog?: Replacement<GameProps>;
  inventory?: Replacement<GameProps>;
  status?: Replacement<GameProps>;
  /** With `term` when a word in the story has opened it. */
  glossary?: Replacement<PageProps & { term?: string }>;
  achievements?: Replacement<PageProps>;
  confirm?: Replacement<ConfirmProps>;
  viewer?: Replacement<ViewerProps>;
  /** Drawn over the default game screen. */
  hud?: Lazy<GameProps>;
}

export type OwnMode = ModeLinks & {
  /** Its accessible name. With one, a page or an overlay also gets a button in the menus that may open it. */
  title?: string;
} & (
    | { kind: "page" | "overlay"; component: Lazy<PageProps> }
    | { kind: "game-overlay"; component: Lazy<GameProps> }
    | { kind: "dialog"; component: Lazy<never> }
  );

export type ModeKind = OwnMode["kind"];

export interface SystemConfig {
  /** Components that replace the default screens. */
  screens?: Screens;
  /** More pages, overlays and dialogs, by name. */
  modes?: Record<string, OwnMode>;
  /** More settings, by name. */
  settings?: Record<string, Setting & { label: string }>;
  /** The inputs for each action. A list replaces the action's default one. */
  bindings?: Bindings;
  /** How many slots there are. By default 20 and 3. */
  slots?: { manual?: number; auto?: number };
}
