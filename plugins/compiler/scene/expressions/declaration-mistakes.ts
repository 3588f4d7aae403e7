// What can be wrong with the declaration of a variable.
import * as types from "../../../../src/story/types/index.ts";
import { MAX_LIST_SIZE } from "../../../../src/story/types/list.ts";
import { MAX_MAP_SIZE } from "../../../../src/story/types/map.ts";
import { fit, type Variable } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { suggest } from "../../diagnostics/suggest.ts";
import type { Context } from "../../project/context.ts";
import type { Declaration } from "../../project/game-schema.ts";
import { nounOf, unknownValue } from "./types.ts";

const RESERVED = /^(true|false|null|this|and|or|not|meta)$/;
const ITEM_TYPES = ["text", "integer", "decimal", "boolean"];

const bad = (key: string, cause: string, hint: string): Mistake =>
  new Mistake("bad-setting", `\`${key}\` ${cause}.`, hint);

export function findMistake(
  key: string,
  written: Declaration,
  variable: Variable,
  { prefix, keys }: { prefix: string; keys: Context["keys"] },
): Mistake | undefined {
  const { type, merge } = variable;
  if (RESERVED.test(key))
    return bad(
      key,
      "is a word of the expression language",
      "Choose another name.",
    );
  if (merge && prefix !== "meta.")
    return bad(
      key,
      "is not under `meta`, so nothing is merged",
      "Remove `merge`.",
    );
  if (merge && merge !== "latest" && type === "list")
    return bad(
      key,
      "is a list, which has no greater or less",
      "Remove `merge`, or use a set.",
    );
  return (
    inWhatItHolds(key, written, variable, Object.keys(keys)) ??
    inLimits(key, variable) ??
    inDefault(key, variable)
  );
}

function inWhatItHolds(
  key: string,
  { of, one, values: listed }: Declaration,
  { type, items, keysOf, values }: Variable,
  tables: string[],
): Mistake | undefined {
  if (keysOf !== undefined && !values?.length) {
    const known = [...(one ? [] : ITEM_TYPES), ...tables];
    return bad(
      key,
      `takes its values from \`${keysOf}\`, and game.yaml has none`,
      suggest(
        keysOf,
        known.filter((it) => it !== keysOf),
      ),
    );
  }
  if ((one && of) || (keysOf && listed))
    return bad(
      key,
      "says twice what it may hold",
      "Keep one of `of`, `one` and `values`.",
    );
  if (one && type !== "string")
    return bad(key, "has `one`, but is not text", "For several, write `of`.");
  const isSetOfTexts = type === "set" && (keysOf || of === "text");
  if (of && !items && !isSetOfTexts)
    return bad(
      key,
      `is ${nounOf(type)}, which cannot hold that`,
      "Add `type: list` or `type: map`.",
    );
  return undefined;
}

function inLimits(
  key: string,
  { type, items = type, min, max, values }: Variable,
): Mistake | undefined {
  const { limits } = types[items].declared;
  if ((min ?? max) !== undefined && limits !== "bounds")
    return bad(
      key,
      "has bounds, but is not a number",
      "Remove `min` and `max`.",
    );
  if (values && limits !== "values")
    return bad(
      key,
      "has `values`, but is not text",
      "Put the default in quotes.",
    );
  if (items === "integer" && ![min ?? 0, max ?? 0].every(Number.isSafeInteger))
    return bad(
      key,
      "has a bound that is not a whole number",
      "Add `type: decimal`, or round the bound.",
    );
  return undefined;
}

function inDefault(key: string, variable: Variable): Mistake | undefined {
  const { type, items, default: value, values } = variable;
  const { min = -Infinity, max = Infinity } = variable;
  const members = typeof value === "object" ? Object.values(value) : [value];
  const numbers = members.filter((it) => typeof it === "number");
  if (min > max || numbers.some((it) => it < min || it > max))
    return bad(
      key,
      "starts outside its bounds",
      "Change `default`, `min` or `max`.",
    );
  const stray = values && members.find((it) => !values.includes(it as string));
  if (stray !== undefined)
    return unknownValue(String(stray), `\`${key}\``, values!);
  if (fit(variable, value) !== undefined) return undefined;
  return bad(
    key,
    `has a default that is not ${nounOf(type)} that the story can hold`,
    items
      ? `Its items must all be ${nounOf(items)}: ${MAX_LIST_SIZE} at most in a list, and ${MAX_MAP_SIZE} in a map.`
      : "Change `default` or `type`. A number has up to 15 digits.",
  );
}
