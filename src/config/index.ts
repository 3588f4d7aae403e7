// `paperstage/config`: what a game's paperstage.config.ts imports. That file is read by the build and by the page.
import type { PluggableList } from "unified";
import type { SavesConfig } from "../saves/config.ts";
import type { StageConfig } from "../stage/config.ts";
import type { Command } from "../story/command.ts";
import type { SystemConfig } from "../system/config.ts";
import type { TableConfig } from "../table/config.ts";

export { label } from "../locale/words.ts";
export { defineTableFunction } from "../table/config.ts";
export { defineCommand } from "../story/command.ts";
export type { Command, CommandContext } from "../story/command.ts";
export type {
  ConfirmProps,
  GameProps,
  PageProps,
  ViewerProps,
} from "../system/config.ts";
export type { Register } from "../system/system-handle.ts";
export type { TransitionContext } from "../stage/config.ts";
export type { Migration } from "../saves/config.ts";
export type { Value } from "../story/values.ts";

export interface GameConfig
  extends SavesConfig, TableConfig, StageConfig, SystemConfig {
  /** Commands of the game's own. */
  commands?: Command[];
  /** Run on each scene's tree before it is compiled. They, and what only they use, are left out of the page. */
  remarkPlugins?: PluggableList;
  /** The words of the game's own screens and components, by key. `{name}` stands for a value. */
  strings?: Record<string, string>;
}

export function defineGame<const Config extends GameConfig>(
  config: Config,
): Config {
  return config;
}
