import { builtInCommands, installCommands, type Command } from "../command.ts";
import * as files from "./files.ts";

installCommands(files);

export { builtInCommands };

export const findCommand = (
  name: string,
  own?: readonly Command[],
): Command | undefined =>
  own?.find((command) => command.name === name) ?? builtInCommands.get(name);
