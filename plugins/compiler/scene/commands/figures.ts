// Characters, by the names that a writer gives them.
import type { Figure } from "../../../../src/story/screen.ts";
import type { Context } from "../../project/context.ts";
import { memoise } from "../../../../src/story/maps.ts";
import type { Compilation } from "../compilation.ts";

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
