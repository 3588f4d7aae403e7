// For code that follows the first line: in a built page, the commands of index.ts have no `params`.
import type { Parameters } from "../command.ts";
import * as files from "./files.ts";

export const builtInParameters: ReadonlyMap<string, Parameters> = new Map(
  Object.values(files)
    .flatMap((file) => file.commands)
    .map(({ name, params = {} }) => [name, params]),
);
