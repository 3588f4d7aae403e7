import type { Expression } from "./expression.ts";
import { type as boolean } from "./types/boolean.ts";
import type * as all from "./types/index.ts";
import { type as integer } from "./types/integer.ts";
import { type as set } from "./types/set.ts";
import { type as string } from "./types/string.ts";

export type Json =
  | null
  | boolean
  | number
  | string
  | readonly Json[]
  | { readonly [key: string]: Json };

export type Item = number | boolean | string;
export type Value = Item | readonly Item[] | { readonly [key: string]: Item };
export type TypeName = keyof typeof all;

export interface Variable {
  type: TypeName;
  default: Value;
  /** What a list or a map holds. The limits below are then those of each item. */
  items?: TypeName;
  min?: number;
  max?: number;
  /** The allowed strings of an enum, or the allowed members of a set. */
  values?: string[];
  /** The table of game.yaml whose keys are the `values`, as in `one: characters`. */
  keysOf?: string;
  /** A `for` loop made it, and no declaration. */
  loop?: true;
  /** For `meta` variables: which of a new value and the stored one stays. Without it, every write takes effect. */
  merge?: "max" | "min" | "latest";
}

/** What the machine and saves know of a type. A value is stored as the JSON that `fit` gives. */
export interface ValueType<T extends Value = Value> {
  /** The value as the variable would hold it (clamped), or undefined when it cannot hold it. */
  fit(value: unknown, variable: Variable): T | undefined;
  /** Reads what a person typed. The result goes through `fit`. */
  parse(text: string, variable: Variable): unknown;
  /** How a text shows it, where `String` will not do. `point` is the language's decimal mark. */
  print?(value: T, language: string, point: string): string;
  /** The work of going through it, in ops, which counts against the limit of a step. */
  cost?(value: T): number;
  /**
   * For `meta`: how two values combine, or else their order. With neither, the latest stays.
   * With `before`, only what differs between that and `given` changes `stored`.
   */
  merge?(
    stored: T,
    given: T,
    variable: Variable,
    before: T | undefined,
    mergeItem: (
      variable: Variable,
      stored: Value,
      given: Value,
      before?: Value,
    ) => Value,
  ): T;
  rank?(value: T, variable: Variable): number | undefined;
}

/** What only the compiler and the checker know of a type. */
export interface Declared {
  /** As an error message names it. */
  noun: string;
  /** The default of a declaration that gives none. */
  empty: Value;
  /** Whether a default like this means the type, in a declaration that names none. */
  isWritten?(value: unknown): boolean;
  /** Whether a declaration may have `min` and `max`, or `values`, or whatever its items may have. */
  limits?: "bounds" | "values" | "items";
  /** An expression that gives this value, where the value is not one itself. */
  literal?(value: never): Expression;
  /** What proofs may take it for. Without this they assume nothing about it. */
  provedAs?:
    "number" | "decimal" | "flag" | "text" | "members" | "items" | "entries";
}

/** `install` adds the others. */
export const types = { boolean, integer, set, string } as Record<
  TypeName,
  ValueType
>;

export function fit(variable: Variable, value: unknown): Value | undefined {
  return types[variable.type].fit(value, variable);
}

export function parseValue(
  variable: Variable,
  text: string,
): Value | undefined {
  return fit(variable, types[variable.type].parse(text, variable));
}

/** A record's own entry, so that a name such as `constructor` is only a name. */
export function own<T>(
  record: Readonly<Record<string, T>> | undefined,
  key: string,
): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, change(value, key)]),
  );
}

/** Freezes JSON in depth. Parts shared with an earlier snapshot are already frozen, and are not walked again. */
export function freeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    // The parts go first, since a frozen array is slower to read.
    if (Array.isArray(value)) for (const item of value) freeze(item);
    else for (const key in value) freeze(value[key]);
    Object.freeze(value);
  }
  return value;
}
