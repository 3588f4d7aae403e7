import type { Parameter } from "../../../src/story/command.ts";
import { unknownWord } from "../diagnostics/suggest.ts";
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
  const message = `There is no ${KIND_OF_KEYS[table]} \`${key}\`.`;
  const otherwise = `Declare it under \`${table}\` in game.yaml.`;
  throw unknownWord(message, key, keys, otherwise);
}
