// Leaves out the effects that a game has tied to a setting, while the player has it off.
import { filterScreen } from "../story/commands/parts.ts";
import { nameOf, type Screen } from "../story/screen.ts";
import type { Effect } from "../story/story.ts";
import { own } from "../story/values.ts";
import { transitionOf } from "./beats.ts";
import type { StageOptions } from "./types.ts";

export interface Permissions {
  allows(command: string, word?: unknown): boolean;
  screen(screen: Screen): Screen;
  effects(effects: readonly Effect[]): Effect[];
}

export function createPermissions(
  options: Pick<StageOptions, "config" | "setting">,
): Permissions {
  const isOff = (key: string): boolean => {
    const setting = own(options.config?.effectSettings, key);
    return setting !== undefined && options.setting?.(setting) === false;
  };
  const allows = (command: string, word?: unknown): boolean =>
    !isOff(command) &&
    !(typeof word === "string" && isOff(`${command} ${word}`));

  function screen(whole: Screen): Screen {
    const screen = filterScreen(
      whole,
      ({ command }, value) => !command || allows(command, nameOf(value)),
    );
    const figures = screen.figures.map(({ motion, ...figure }) =>
      motion && allows("motion", motion) ? { ...figure, motion } : figure,
    );
    return { ...screen, figures };
  }

  function permitted(effect: Effect): Effect[] {
    const { command, args } = effect;
    const words = [nameOf(args.who), ...Object.values(args)];
    if (!words.every((word) => allows(command, word))) return [];
    if (allows("with", transitionOf(effect)?.name)) return [effect];
    // With its transition taken away, a change is a short dissolve.
    const { with: _, ...others } = args;
    return command === "with" ? [] : [{ ...effect, args: others }];
  }

  return { allows, screen, effects: (effects) => effects.flatMap(permitted) };
}
