import { partsOf } from "../../../../src/story/contents.ts";
import type { Expression } from "../../../../src/story/expression.ts";

const EVENTFUL = new Set(["random", "roll", "/", "%"]);

/** Whether evaluating it can draw or fault, and so matters even where its value does not. */
export function isEventful(expression: Expression): boolean {
  return partsOf(expression).some(
    (part) => typeof part === "object" && EVENTFUL.has(part[0]),
  );
}
