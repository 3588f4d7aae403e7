import type { Declared, ValueType } from "../values.ts";

export const type: ValueType<boolean> = {
  fit: (value) => (typeof value === "boolean" ? value : undefined),
  parse: (text) => text === "true" || (text === "false" ? false : undefined),
  rank: Number,
};

export const declared: Declared = {
  noun: "true or false",
  empty: false,
  isWritten: (value) => typeof value === "boolean",
  provedAs: "flag",
};
