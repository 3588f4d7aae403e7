import type { Command } from "../command.ts";
import { moodCommands } from "./moods.ts";
import { pacingCommands } from "./pacing.ts";
import { pictureCommands } from "./picture.ts";
import { soundCommands } from "./sound.ts";

export const builtInCommands: ReadonlyMap<string, Command> = new Map(
  [
    ...pictureCommands,
    ...soundCommands,
    ...moodCommands,
    ...pacingCommands,
  ].map((command) => [command.name, command]),
);

export function findCommand(
  name: string,
  gameCommands: readonly Command[] = [],
): Command | undefined {
  return (
    builtInCommands.get(name) ??
    gameCommands.find((command) => command.name === name)
  );
}
