// Leaves out the effects that a game has tied to a setting, while the player has it off.
import { changeScreen, type Screen } from "../story/screen.ts";
import type { Effect } from "../story/story.ts";
import { own } from "../story/values.ts";
import { transitionOf } from "./beats.ts";
import type { StageOptions } from "./types.ts";

export interface Permissions {
  allows(command: string, word?: unknown): boolean;
  screen(screen: Screen): Screen;
  effects(effects: readonly Effect[]): Effect[];
}

/** The screen's entry that each of these commands sets. */
const ENTRIES = {
  filter: "filter",
  frame: "frame",
  weather: "weather",
  "audio-filter": "audioFilter",
  camera: "camera",
} as const;

export function createPermissions(options: StageOptions): Permissions {
  const isOff = (key: string): boolean => {
    const setting = own(options.config?.effectSettings, key);
    return setting !== undefined && options.setting?.(setting) === false;
  };
  const allows = (command: string, word?: unknown): boolean =>
    !isOff(command) &&
    !(typeof word === "string" && isOff(`${command} ${word}`));

  function screen(screen: Screen): Screen {
    const barred = Object.entries(ENTRIES)
      .filter(([command, entry]) => !allows(command, screen[entry]))
      .map(([, entry]) => [entry, undefined]);
    return changeScreen(screen, {
      ...Object.fromEntries(barred),
      music: allows("music", screen.music?.name) ? screen.music : undefined,
      ambience: screen.ambience.filter(({ name }) => allows("ambience", name)),
    });
  }

  function permitted(effect: Effect): Effect[] {
    const { command, args } = effect;
    const who = (args.who as { name?: string } | undefined)?.name;
    const words = [who, ...Object.values(args)];
    if (!words.every((word) => allows(command, word))) return [];
    if (allows("with", transitionOf(effect)?.name)) return [effect];
    // With its transition taken away, a change is a short dissolve.
    const { with: _, ...others } = args;
    return command === "with" ? [] : [{ ...effect, args: others }];
  }

  return { allows, screen, effects: (effects) => effects.flatMap(permitted) };
}
