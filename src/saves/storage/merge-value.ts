import { fit, types, type Json, type Variable } from "../../story/values.ts";

/** Whether a `meta` variable simply holds its last value. */
export function keepsLatest(variable: Variable): boolean {
  const { merge, rank } = types[variable.type];
  const combines = merge ?? rank?.(variable.default, variable);
  return variable.merge === "latest" || combines === undefined;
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

  const { merge, rank } = types[variable.type];
  if (merge) return merge(before, after, variable);
  const isLess = rank!(after, variable)! < rank!(before, variable)!;
  return isLess === (variable.merge === "min") ? after : before;
}
