import { partsOf } from "../../../../src/story/contents.ts";
import type { Expression } from "../../../../src/story/expression.ts";

/** For taking operands by their places. The name of the operation says how many there are. */
export type Operands = [Expression, Expression, Expression];

export const OPPOSITES = {
  "==": "!=",
  "!=": "==",
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
} as const;
export type Comparison = keyof typeof OPPOSITES;

const EVENTFUL = new Set([
  ...["random", "roll", "/", "%", "function.again", "map.put"],
  ...["list.at", "list.put", "list.add", "list.shuffle"],
  ...["decimal./", "decimal.%", "decimal.round", "decimal.fixed"],
]);

/** Whether evaluating it can draw or fault, and so matters even where its value does not. */
export function isEventful(expression: Expression): boolean {
  return partsOf(expression).some(
    (part) =>
      typeof part === "object" &&
      EVENTFUL.has(part[0] === "call" ? part[1] : part[0]),
  );
}
