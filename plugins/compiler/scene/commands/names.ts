// What the words of a command name: characters, props, keys of game.yaml, and the files that a variable can mean.
import type { Expression } from "../../../../src/story/expression.ts";
import type { Parameter } from "../../../../src/story/command.ts";
import type { Figure } from "../../../../src/story/screen.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { unknownWord } from "../../diagnostics/suggest.ts";
import type { Context } from "../../project/context.ts";
import { memoise } from "../../../../src/story/maps.ts";
import { KIND_OF_KEYS } from "../../project/symbols.ts";
import type { Compilation } from "../compilation.ts";
import { compileExpression } from "../expressions/expression.ts";

/** Marks of direction and the like, which editors insert and nobody sees. */
const INVISIBLE = /[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/** A name apart from its letter case and the way it was typed. Upper case first makes ß and SS the same. */
export const fold = (name: string): string =>
  name
    .replace(INVISIBLE, "")
    .replace(/\\([*_])/g, "$1")
    .replaceAll("’", "'")
    .trim()
    .replace(/\s+/g, " ")
    .toUpperCase()
    .toLowerCase();

/** From each key and name, folded, to the characters that go by it. A key wins over another's name. */
export const speakerTable = memoise((context: Context) => {
  const table = new Map<string, string[]>();
  for (const [key, name] of Object.entries(context.names))
    table.set(fold(name), [...(table.get(fold(name)) ?? []), key]);
  for (const key of Object.keys(context.names)) table.set(fold(key), [key]);
  return table;
});

/** A folder under characters/ can be shown without being declared. */
export function characterKey(
  context: Context,
  written: string,
): string | undefined {
  if (Object.hasOwn(context.art, written)) return written;
  return speakerTable(context).get(fold(written))?.[0];
}

/** Any other name is a prop's, or one of `words`. */
export function readFigure(
  compilation: Compilation,
  written: string,
  words: readonly string[] = [],
): Pick<Figure, "kind" | "name"> {
  const name = characterKey(compilation.context, written);
  if (name) {
    compilation.use("character", name, written);
    return { kind: "character", name };
  }
  if (!words.includes(written))
    compilation.refer({ type: "asset", key: `props/${written}` });
  return { kind: "prop", name: written };
}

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

/** An expression that names a file. */
export function compileEnum(
  { scope }: Compilation,
  code: string,
): { values: string[]; expression: Expression } {
  const { type, values, expression } = compileExpression(code, scope);
  if (type === "string" && values) return { values: [...values], expression };
  throw new Mistake(
    "wrong-type",
    `\`{${code}}\` names a file, so every value that it can have must be known.`,
    "Declare the variable with `values`, one for each file.",
  );
}
