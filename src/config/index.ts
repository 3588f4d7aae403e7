// `paperstage/config`: what a game's paperstage.config.ts imports. That file is read by the build and by the page.
import type { LocaleConfig } from "../locale/config.ts";
import type { SavesConfig } from "../saves/config.ts";
import type { StageConfig } from "../stage/config.ts";
import type { Command } from "../story/command.ts";
import type { SystemConfig } from "../system/config.ts";
import type { TableConfig } from "../table/config.ts";

export { label } from "../locale/config.ts";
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
  extends SavesConfig, TableConfig, StageConfig, SystemConfig, LocaleConfig {
  /** Commands of the game's own. */
  commands?: Command[];
}

export function defineGame<const Config extends GameConfig>(
  config: Config,
): Config {
  return config;
}
