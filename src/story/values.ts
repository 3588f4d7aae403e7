export type Json =
  | null
  | boolean
  | number
  | string
  | readonly Json[]
  | { readonly [key: string]: Json };

/** A set is an array of distinct strings, in the order in which they were added. */
export type Value = number | boolean | string | readonly string[];
export type ValueType = "integer" | "boolean" | "string" | "set";

export interface Variable {
  type: ValueType;
  default: Value;
  min?: number;
  max?: number;
  /** The allowed strings of an enum, or the allowed members of a set. */
  values?: string[];
  /** For `meta` variables: how a new value meets the stored one. By default the greater wins and sets unite. */
  merge?: "max" | "min" | "latest";
}

const MAX_TEXT_LENGTH = 10_000;

/** The value as the variable would hold it (clamped), or undefined when it cannot hold it. */
export function fit(variable: Variable, value: unknown): Value | undefined {
  const allowed = (text: unknown): boolean =>
    typeof text === "string" &&
    text.length <= MAX_TEXT_LENGTH &&
    (variable.values?.includes(text) ?? true);

  switch (variable.type) {
    case "integer":
      if (!Number.isSafeInteger(value)) return undefined;
      return Math.min(
        Math.max(value as number, variable.min ?? -Infinity),
        variable.max ?? Infinity,
      );
    case "boolean":
      return typeof value === "boolean" ? value : undefined;
    case "string":
      return allowed(value) ? (value as string) : undefined;
    case "set":
      return Array.isArray(value) && value.every(allowed)
        ? [...new Set<string>(value)]
        : undefined;
  }
}

/** Reads what a person typed as a value for the variable. Sets are comma-separated. */
export function parseValue(
  variable: Variable,
  text: string,
): Value | undefined {
  switch (variable.type) {
    case "integer": {
      // NFKC turns the full-width digits of an East Asian keyboard into ASCII.
      const digits = text.normalize("NFKC");
      return /^[+-]?\d+$/.test(digits)
        ? fit(variable, Number(digits) + 0)
        : undefined;
    }
    case "boolean":
      return text === "true" || text === "false" ? text === "true" : undefined;
    case "string":
      return fit(variable, text);
    case "set":
      return fit(variable, text.split(/\s*,\s*/).filter(Boolean));
  }
}

/** A record's own entry, so that a name such as `constructor` is only a name. */
export function own<T>(
  record: Readonly<Record<string, T>> | undefined,
  key: string,
): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Freezes JSON in depth. Parts shared with an earlier snapshot are already frozen, and are not walked again. */
export function freeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.freeze(value);
    if (Array.isArray(value)) for (const item of value) freeze(item);
    else for (const key in value) freeze(value[key]);
  }
  return value;
}
