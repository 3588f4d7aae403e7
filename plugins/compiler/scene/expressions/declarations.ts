// Turns `vars`, as written in YAML, into typed variables.
import * as types from "../../../../src/story/types/index.ts";
import {
  fit,
  type TypeName,
  type Value,
  type Variable,
} from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import type { Declarations } from "../../project/game-schema.ts";
import { unknownValue } from "./scope.ts";

const RESERVED = /^(true|false|null|this|and|or|not|meta)$/;

/** `prefix` makes a key into the variable's full name. One with a mistake is still declared, so its uses add no errors. */
export function declareVariables(
  declarations: Declarations,
  prefix: string,
  report: (mistake: Mistake, key: string) => void,
): Record<string, Variable> {
  const variables: Record<string, Variable> = {};
  for (const [key, written] of Object.entries(declarations)) {
    const isBare = typeof written !== "object" || Array.isArray(written);
    const { default: given, ...limits } = isBare
      ? { default: written }
      : written;
    const value = given ?? impliedDefault(limits);
    const variable = { type: typeOf(value), default: value, ...limits };
    const mistake = findMistake(key, variable, prefix);
    if (mistake) report(mistake, key);
    variable.default = fit(variable, value) ?? value;
    variables[prefix + key] = variable;
  }
  return variables;
}

function impliedDefault({ values, min, max }: Partial<Variable>): Value {
  return values?.[0] ?? Math.min(Math.max(0, min ?? 0), max ?? Infinity);
}

function typeOf(value: Value): TypeName {
  const names = Object.keys(types) as TypeName[];
  return names.find((name) => types[name].declared.isWritten?.(value))!;
}

function findMistake(
  key: string,
  { type, default: value, min, max, values, merge }: Variable,
  prefix: string,
): Mistake | undefined {
  const bad = (message: string, hint: string): Mistake =>
    new Mistake("bad-setting", `\`${key}\` ${message}.`, hint);
  const { limits } = types[type].declared;
  if (RESERVED.test(key))
    return bad("is a word of the expression language", "Choose another name.");
  if (merge && prefix !== "meta.")
    return bad("is not under `meta`, so nothing is merged", "Remove `merge`.");
  if ((min ?? max) !== undefined && limits !== "bounds")
    return bad("has bounds, but is not a number", "Remove `min` and `max`.");
  if (
    typeof value === "number" &&
    (value < (min ?? value) || value > (max ?? value))
  )
    return bad(
      "starts outside its bounds",
      "Change `default`, `min` or `max`.",
    );
  if (!values) return undefined;

  if (limits !== "values")
    return bad("has `values`, but is not text", "Put the default in quotes.");
  const members = [value].flat() as string[];
  const stray = members.find((member) => !values.includes(member));
  return stray === undefined
    ? undefined
    : unknownValue(stray, `\`${key}\``, values);
}
