// The one rule for `meta` variables, which the page and the checker share.
import { types, type Value, type Variable } from "../../story/values.ts";

/** Whether the variable simply holds its last value. */
export function keepsLatest(variable: Variable): boolean {
  const { merge, rank } = types[variable.type];
  const combines = merge ?? rank?.(variable.default, variable);
  return variable.merge === "latest" || combines === undefined;
}

/**
 * What is stored once a playthrough has changed its own copy from `before` to `after`.
 * `stored` differs from `before` after a load or a rewind, or when another tab has written.
 * Another device's value comes in as a change from the default.
 */
export function mergeValue(
  variable: Variable,
  stored: Value,
  after: Value,
  before: Value = variable.default,
): Value {
  if (after === before) return stored;
  if (keepsLatest(variable)) return after;

  const { merge, rank } = types[variable.type];
  const base = variable.merge ? undefined : before;
  if (merge) return merge(stored, after, variable, base, mergeValue);

  const isLess = (a: Value, b: Value): boolean =>
    rank!(a, variable)! < rank!(b, variable)!;
  if (variable.merge === "min") return isLess(after, stored) ? after : stored;
  if (variable.merge === "max" || isLess(before, after))
    return isLess(stored, after) ? after : stored;
  // It takes nothing of what this playthrough has not seen, and gives nothing back.
  return isLess(before, stored) || isLess(stored, after) ? stored : after;
}

/** `merged`, with whatever it took from `stored` put back. For a flag, the unlock is the opposite of its default. */
export function withoutLoss(
  variable: Variable,
  stored: Value,
  merged: Value,
): Value {
  if (variable.merge || keepsLatest(variable)) return merged;
  const merge = variable.default === true ? "min" : "max";
  return mergeValue({ ...variable, merge }, stored, merged, stored);
}
