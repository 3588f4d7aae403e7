import type { Command } from "../command.ts";
import * as files from "./files.ts";

export const builtInCommands: ReadonlyMap<string, Command> = new Map(
  Object.values(files)
    .flatMap((file) => file.commands)
    .map((command) => [command.name, command]),
);

export const findCommand = (
  name: string,
  own?: readonly Command[],
): Command | undefined =>
  own?.find((command) => command.name === name) ?? builtInCommands.get(name);
