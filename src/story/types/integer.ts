import type { Declared, ValueType } from "../values.ts";

export const type: ValueType<number> = {
  fit: (value, { min = -Infinity, max = Infinity }) =>
    Number.isSafeInteger(value)
      ? Math.min(Math.max(value as number, min), max)
      : undefined,
  parse(text) {
    // NFKC turns the full-width digits of an East Asian keyboard into ASCII.
    const digits = text.normalize("NFKC");
    return /^[+-]?\d+$/.test(digits) ? Number(digits) + 0 : undefined;
  },
  rank: Number,
};

export const declared: Declared = {
  noun: "a whole number",
  empty: 0,
  isWritten: Number.isInteger,
  limits: "bounds",
  provedAs: "number",
};
