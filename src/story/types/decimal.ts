// A number with a fraction. Every result is rounded, so that 0.1 + 0.2 equals 0.3, by steps that all browsers share.
import { builtins } from "../builtins.ts";
import { StoryFault } from "../fault.ts";
import type { Declared, ValueType } from "../values.ts";

/** A few more are kept than shown, so that a third times three shows as 1. */
export const PLACES_KEPT = 9;
const PLACES_SHOWN = 6;
const LIMIT = 1e15;
/** Written out, since browsers need not agree on `10 ** 9`. */
const SCALES = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];

/** Halves go away from zero, by the digits as written: 1.005 is 1.01. */
function round(value: number, places = 0): number {
  const size = Math.abs(value);
  if (!(size < LIMIT))
    throw new StoryFault(
      "number-too-large",
      "A number in the story grew too large.",
    );
  // Far from a half, plain arithmetic gives the same, and many times sooner.
  const scale = SCALES[places]!;
  const near = Math.round(size * scale);
  if (near < 1e13 && Math.abs(size * scale - near) < 0.4)
    return (Math.sign(value) * near) / scale + 0;
  const [digits, power] = size.toExponential(14).split("e");
  const whole = Math.round(Number(`${digits}e${Number(power) + places}`));
  const [rounded, shift] = whole.toExponential(14).split("e");
  // Adding 0 turns a negative zero, which JSON lacks, into the plain one.
  return Math.sign(value) * Number(`${rounded}e${Number(shift) - places}`) + 0;
}

const tidy = (value: number): number => round(value, PLACES_KEPT);

function divide(left: number, right: number): number {
  if (right === 0)
    throw new StoryFault("division-by-zero", "The story divided by zero.");
  return left / right;
}

function requirePlaces(places: number): number {
  if (places >= 0 && places <= PLACES_KEPT) return places;
  throw new StoryFault(
    "out-of-range",
    `A number has from 0 to ${PLACES_KEPT} places, not ${places}.`,
  );
}

export const type: ValueType<number> = {
  fit: (value, { min = -Infinity, max = Infinity }) =>
    typeof value === "number" && Math.abs(value) < LIMIT
      ? Math.min(Math.max(tidy(value), min), max)
      : undefined,
  parse(text) {
    const digits = text.normalize("NFKC").replace(/[,٫]/, ".");
    return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : undefined;
  },
  print: (value, _, point) =>
    String(round(value, PLACES_SHOWN)).replace(".", point),
  rank: Number,
};

export const functions = builtins({
  // The compiler puts this around each literal and each whole sum, so 1 / 3.0 * 3 is 1.
  of: (value: number | string) => tidy(Number(value)),
  "+": (left: number, right: number) => left + right,
  "-": (left: number, right: number) => left - right,
  "*": (left: number, right: number) => left * right,
  "/": divide,
  "%": (left: number, right: number) =>
    left - Math.trunc(tidy(divide(left, right))) * right,
  round: (value: number, places = 0) => round(value, requirePlaces(places)),
  abs: Math.abs,
  floor: (value: number) => Math.floor(value) + 0,
  ceil: (value: number) => Math.ceil(value) + 0,
  fixed(value: number, places: number, point: string) {
    const rounded = round(value, requirePlaces(places));
    // `toFixed` shows noise in a large number, and `String` an exponent in a small one.
    const text = Math.abs(rounded) < 1 ? rounded.toFixed(places) : `${rounded}`;
    const [whole, fraction = ""] = text.split(".");
    return places ? whole + point + fraction.padEnd(places, "0") : whole!;
  },
});

export const declared: Declared = {
  noun: "a decimal",
  empty: 0,
  isWritten: (value) => typeof value === "number" && !Number.isInteger(value),
  limits: "bounds",
  provedAs: "decimal",
  // As text, so that proofs never take it for a whole number.
  literal: (value: number) => ["call", "decimal.of", [String(value)]],
};
