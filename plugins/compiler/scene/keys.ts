import type { Parameter } from "../../../src/story/command.ts";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import { KIND_OF_KEYS } from "../project/symbols.ts";
import type { Compilation } from "./compilation.ts";

/** Throws unless that table of game.yaml has the key. */
export function useKey(
  compilation: Compilation,
  table: NonNullable<Parameter["keyOf"]>,
  key: string,
): string {
  const keys = compilation.context.keys[table]!;
  compilation.use(KIND_OF_KEYS[table]!, key);
  if (keys.includes(key)) return key;
  throw new Mistake(
    "unknown-value",
    `There is no ${KIND_OF_KEYS[table]} \`${key}\`.`,
    suggest(key, keys, `Declare it under \`${table}\` in game.yaml.`),
  );
}
