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

type Problem = [cause: string, hint: string] | undefined;

export function findMistake(
  key: string,
  written: Declaration,
  variable: Variable,
  { prefix, keys }: { prefix: string; keys: Context["keys"] },
): Mistake | undefined {
  const bad = (problem: Problem): Mistake | undefined =>
    problem &&
    new Mistake("bad-setting", `\`${key}\` ${problem[0]}.`, problem[1]);
  const { default: value, values } = variable;
  const members = typeof value === "object" ? Object.values(value) : [value];
  const stray = values && members.find((it) => !values.includes(it as string));
  return (
    bad(inNameOrMerge(key, variable, prefix)) ??
    bad(inWhatItHolds(written, variable, Object.keys(keys))) ??
    bad(inLimits(variable, members)) ??
    (stray === undefined
      ? bad(inDefault(variable))
      : unknownValue(String(stray), `\`${key}\``, values!))
  );
}

function inNameOrMerge(
  key: string,
  { type, merge }: Variable,
  prefix: string,
): Problem {
  if (RESERVED.test(key))
    return ["is a word of the expression language", "Choose another name."];
  if (merge && prefix !== "meta.")
    return ["is not under `meta`, so nothing is merged", "Remove `merge`."];
  if (merge && merge !== "latest" && type === "list")
    return [
      "is a list, which has no greater or less",
      "Remove `merge`, or use a set.",
    ];
}

function inWhatItHolds(
  { of, one, values: listed }: Declaration,
  { type, items, keysOf, values }: Variable,
  tables: string[],
): Problem {
  if (keysOf !== undefined && !values?.length) {
    const known = [...(one ? [] : ITEM_TYPES), ...tables];
    const others = known.filter((it) => it !== keysOf);
    return [
      `takes its values from \`${keysOf}\`, and game.yaml has none`,
      suggest(keysOf, others),
    ];
  }
  if ((one && of) || (keysOf && listed))
    return [
      "says twice what it may hold",
      "Keep one of `of`, `one` and `values`.",
    ];
  if (one && type !== "string")
    return ["has `one`, but is not text", "For several, write `of`."];
  const isSetOfTexts = type === "set" && (keysOf || of === "text");
  if (of && !items && !isSetOfTexts)
    return [
      `is ${nounOf(type)}, which cannot hold that`,
      "Add `type: list` or `type: map`.",
    ];
}

function inLimits(
  { type, items = type, min, max, values }: Variable,
  members: unknown[],
): Problem {
  const { limits } = types[items].declared;
  if ((min ?? max) !== undefined && limits !== "bounds")
    return ["has bounds, but is not a number", "Remove `min` and `max`."];
  if (values && limits !== "values")
    return ["has `values`, but is not text", "Put the default in quotes."];
  if (items === "integer" && ![min ?? 0, max ?? 0].every(Number.isSafeInteger))
    return [
      "has a bound that is not a whole number",
      "Add `type: decimal`, or round the bound.",
    ];
  const [low, high] = [min ?? -Infinity, max ?? Infinity];
  const numbers = members.filter((it) => typeof it === "number");
  if (low > high || numbers.some((it) => it < low || it > high))
    return ["starts outside its bounds", "Change `default`, `min` or `max`."];
}

function inDefault(variable: Variable): Problem {
  const { type, items } = variable;
  if (fit(variable, variable.default) !== undefined) return undefined;
  return [
    `has a default that is not ${nounOf(type)} that the story can hold`,
    items
      ? `Its items must all be ${nounOf(items)}: ${MAX_LIST_SIZE} at most in a list, and ${MAX_MAP_SIZE} in a map.`
      : "Change `default` or `type`. A number has up to 15 digits.",
  ];
}
