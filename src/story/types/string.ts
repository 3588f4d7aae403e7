import type { Declared, ValueType } from "../values.ts";

export const MAX_TEXT_LENGTH = 10_000;

export const type: ValueType<string> = {
  fit: (value, { values }) =>
    typeof value === "string" &&
    value.length <= MAX_TEXT_LENGTH &&
    (values?.includes(value) ?? true)
      ? value
      : undefined,
  parse: (text) => text,
  // Texts have an order only as an enum that asks for one.
  rank: (text, { merge, values }) => merge && values?.indexOf(text),
};

export const declared: Declared = {
  noun: "text",
  empty: "",
  isWritten: (value) => typeof value === "string",
  limits: "values",
  provedAs: "text",
};
