import { isCallOf, partsOf } from "../../../../src/story/contents.ts";
import type {
  BinaryOperator,
  Expression,
} from "../../../../src/story/expression.ts";
import type { TypeName } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { arithmetic, requireNumber } from "./numbers.ts";
import { unsupported } from "./syntax.ts";
import {
  isCollection,
  isNumber,
  nounOf,
  unknownValue,
  wrongType,
  type Typed,
} from "./types.ts";

const ALIASES: Record<string, string> = {
  and: "&&",
  or: "||",
  "===": "==",
  "!==": "!=",
};

export function unary(operator: string, operand: Typed): Typed {
  const { type, expression } = operand;
  if (operator === "!") {
    if (type !== "boolean") throw wrongType("what is negated", type, "boolean");
    return { type, expression: ["!", expression] };
  }
  if (operator !== "-" && operator !== "+")
    throw unsupported(`The operator \`${operator}\``);
  requireNumber(operand, `what follows \`${operator}\``);
  if (operator === "+") return operand;
  return typeof expression === "number"
    ? { type, expression: 0 - expression }
    : arithmetic("-", { type: "integer", expression: 0 }, operand);
}

export function binary(written: string, left: Typed, right: Typed): Typed {
  const operator = (ALIASES[written] ?? written) as
    BinaryOperator | "&&" | "||";
  const what = `each side of \`${written}\``;
  const result = (type: TypeName): Typed => ({
    type,
    expression: [operator, left.expression, right.expression],
  });
  const requireBoth = (type: TypeName): void => {
    for (const side of [left, right])
      if (isNumber({ type })) requireNumber(side, what);
      else if (side.type !== type) throw wrongType(what, side.type, type);
  };

  if (operator === "&&" || operator === "||") {
    requireBoth("boolean");
    return result("boolean");
  }
  if (operator === "+" && left.type === "string") {
    requireBoth("string");
    return result("string");
  }
  if (/^([-+*/%]|[<>]=?)$/.test(operator)) {
    requireBoth("integer");
    return /[<>]/.test(operator)
      ? result("boolean")
      : arithmetic(operator, left, right);
  }
  if (operator !== "==" && operator !== "!=")
    throw unsupported(`The operator \`${written}\``);

  if (isCollection(left))
    throw new Mistake(
      "wrong-type",
      `\`${written}\` cannot compare ${nounOf(left.type)}.`,
      'Use `.size` or `.has("key")`.',
    );
  requireBoth(left.type);
  requirePossible(left, right.expression);
  requirePossible(right, left.expression);
  return result("boolean");
}

/** Comparing an enum with a text that it can never be is a misspelling. */
export function requirePossible(
  { values, mayBeUnset, expression }: Typed,
  other: Expression,
): void {
  if (typeof other !== "string" || typeof expression !== "object") return;
  if (isCallOf(expression, "text.lower") && other !== other.toLowerCase())
    throw unknownValue(other, "`lower(…)`", [other.toLowerCase()]);
  if (isCallOf(expression, "text.upper") && other !== other.toUpperCase())
    throw unknownValue(other, "`upper(…)`", [other.toUpperCase()]);
  if (!values || values.includes(other) || (mayBeUnset && !other)) return;
  // What a function is given differs from call to call.
  if (partsOf(expression).some((part) => isCallOf(part, "function.argument")))
    if (!isCallOf(expression, "function.call")) return;
  const name = expression[0] === "var" && expression[1].replace(/^.*[:@]/, "");
  throw unknownValue(other, name ? `\`${name}\`` : "the other side", values);
}
