// Turns `vars`, as written in YAML, into typed variables.
import * as types from "../../../../src/story/types/index.ts";
import {
  fit,
  own,
  type Item,
  type TypeName,
  type Value,
  type Variable,
} from "../../../../src/story/values.ts";
import type { Mistake } from "../../diagnostics/diagnostic.ts";
import type { Context } from "../../project/context.ts";
import type { Declaration, Declarations } from "../../project/game-schema.ts";
import { findMistake } from "./declaration-mistakes.ts";
import { emptyOf, isCollection } from "./types.ts";

const TYPE_NAMES = Object.keys(types) as TypeName[];

export interface DeclareOptions {
  /** Makes a key into the variable's full name. */
  prefix: string;
  keys: Context["keys"];
  /** Whether a number in this declaration is written with a point, as `1.0` is. */
  hasPoint(key: string): boolean;
  report(mistake: Mistake, key: string): void;
}

/** One with a mistake is still declared, so its uses add no errors. */
export function declareVariables(
  declarations: Declarations,
  { prefix, keys, hasPoint, report }: DeclareOptions,
): Record<string, Variable> {
  const variables: Record<string, Variable> = {};
  for (const [key, written] of Object.entries(declarations)) {
    const isBare = typeof written !== "object" || Array.isArray(written);
    const declaration = isBare ? { default: written } : written;
    const variable = variableOf(declaration, keys, hasPoint(key));
    const mistake = findMistake(key, declaration, variable, { prefix, keys });
    if (mistake) report(mistake, key);
    variable.default = fit(variable, variable.default) ?? emptyOf(variable);
    variables[prefix + key] = variable;
  }
  return variables;
}

/** A writer says `text`. */
const typeNamed = (name: string | undefined): TypeName | undefined =>
  name === "text" ? "string" : TYPE_NAMES.find((type) => type === name);

function typeOf(value: unknown, hasPoint: boolean): TypeName {
  if (typeof value === "number" && hasPoint) return "decimal";
  return TYPE_NAMES.find((name) => types[name].declared.isWritten?.(value))!;
}

function variableOf(
  { default: given, type: named, of, one, ...written }: Declaration,
  keys: Context["keys"],
  hasPoint: boolean,
): Variable {
  const itemType = typeNamed(of);
  const holdsItems = itemType && !isCollection({ type: itemType });
  const keysOf = one ?? (holdsItems ? undefined : of);
  const known = own(keys, keysOf ?? "");
  // It starts as no item, or the player would have shown the first without ever finding it.
  const startsEmpty = one === "items" && !!known?.length;
  const limits = {
    ...written,
    ...(keysOf !== undefined && {
      values: startsEmpty ? [...known, ""] : known,
      keysOf,
    }),
  };
  const { values, min = -Infinity, max = Infinity } = limits;
  const implied =
    values?.at(startsEmpty ? -1 : 0) ?? Math.min(Math.max(0, min), max);
  const type =
    typeNamed(named) ?? typeOf(given ?? (of ? [] : implied), hasPoint);
  const empty = emptyOf({ type });
  const value = given ?? (typeof implied === typeof empty ? implied : empty);
  if (types[type].declared.limits !== "items")
    return {
      type,
      default: type === "set" ? asTexts(value) : value,
      ...limits,
    };

  const found = Object.values(value).map((item) => typeOf(item, hasPoint));
  const isPlainList =
    type === "list" && (limits.min ?? limits.max) === undefined;
  const items =
    (holdsItems ? itemType : undefined) ??
    // One of these among whole numbers decides for all.
    (["string", "decimal"] as const).find((it) => found.includes(it)) ??
    found[0] ??
    (isPlainList ? "string" : typeOf(implied, hasPoint));
  return {
    type,
    items,
    default: items === "string" ? asTexts(value) : value,
    ...limits,
  };
}

/** YAML reads the 7 of `[7, key]` as a number, but the writer meant the text. */
function asTexts(value: Value): Value {
  if (!Array.isArray(value)) return value;
  return value.map((it: Item) => (typeof it === "number" ? String(it) : it));
}
