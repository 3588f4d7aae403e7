// What a mode is, for the page that shows it and for the build that checks it.
import type { Lazy, ModeKind, ModeLinks, SystemConfig } from "./config.ts";

export interface Mode extends ModeLinks {
  /** A `hud` is never opened. It is drawn over the default game screen. */
  kind: ModeKind | "game" | "hud";
  /** It has a button in the menus that may open it. */
  listed?: boolean;
  /** The default title and game screens have none, since they are in the page. */
  component?: Lazy<never>;
  /** It is downloaded after the first line, and not only when it is opened. */
  preload?: boolean;
}

export type Menu = "title" | "menu";

/** A base stands at the bottom of the stack; any other mode is pushed on top of one. */
export const isBase = ({ kind }: Mode): boolean =>
  kind === "page" || kind === "game";

export const isListedIn = (menu: Menu, { kind, listed }: Mode): boolean =>
  !!listed &&
  (kind === "overlay" || kind === (menu === "title" ? "page" : "game-overlay"));

export function withOwnModes(
  builtIn: Record<string, Mode>,
  { screens: { hud, ...screens } = {}, modes = {} }: SystemConfig,
): Record<string, Mode> {
  const all = { ...builtIn };
  for (const [name, screen] of Object.entries(screens))
    if (screen && all[name])
      all[name] = {
        ...all[name],
        preload: false,
        ...("component" in screen ? screen : { component: screen }),
      };
  if (hud) all.hud = { kind: "hud", component: hud };
  for (const [name, mode] of Object.entries(modes))
    all[name] = { ...mode, listed: !!mode.title };
  return all;
}
