import {
  fit,
  type Json,
  type Value,
  type Variable,
} from "../../story/values.ts";

/** Whether a `meta` variable simply holds its last value. Texts have an order only as an enum that asks for one. */
export function keepsLatest({ type, merge, values }: Variable): boolean {
  return merge === "latest" || (type === "string" && !(merge && values));
}

/** A variable that this build does not declare may be a newer build's, so it is kept. */
export function mergeValue(
  variable: Variable | undefined,
  stored: Json | undefined,
  given: Json,
): Json {
  if (!variable) return stored ?? given;
  const before = fit(variable, stored);
  const after = fit(variable, given);
  if (before === undefined || after === undefined) return before ?? given;
  if (keepsLatest(variable)) return after;

  const least = variable.merge === "min";
  if (typeof before === "object" && typeof after === "object") {
    return least
      ? before.filter((member) => after.includes(member))
      : [...new Set([...before, ...after])];
  }
  const rank = (value: Value): number =>
    typeof value === "string" ? variable.values!.indexOf(value) : Number(value);
  return rank(after) < rank(before) === least ? after : before;
}
