// The modes of this game: the built-in ones that it uses, and its own.
import builtIn from "virtual:paperstage/screens";
import { config } from "../delivery/index.ts";
import { label, pageWords } from "../locale/words.ts";
import { own } from "../story/values.ts";
import { isListedIn, withOwnModes, type Menu } from "./mode.ts";

export const modes = withOwnModes(builtIn, config);

export const listedIn = (menu: Menu): string[] =>
  Object.keys(modes).filter((name) => isListedIn(menu, modes[name]!));

/** Reactive. */
export const modeTitle = (name: string): string =>
  own(config.modes, name) ? (pageWords()[`mode.${name}`] ?? name) : label(name);
