// Puts the game's own functions, and known values, in their place in an expression.
import { isDeepStrictEqual } from "node:util";
import { operandsOf } from "../../../../src/story/contents.ts";
import type { Expression } from "../../../../src/story/expression.ts";

/** Functions that pass an argument on twice double at each call, so past this many parts one is left as a call. */
const MAX_PARTS = 2000;

/** A recursive call stays, and so does one that would be too large. */
export function inlined(expression: Expression): Expression {
  let parts = 0;
  const inline = (
    part: Expression,
    args: readonly (() => Expression)[],
  ): Expression => {
    parts++;
    if (typeof part !== "object" || part[0] !== "call")
      return mapOperands(part, (one) => inline(one, args));
    const [, name, operands] = part;
    if (name === "function.argument") return args[operands[0] as number]!();
    if (name !== "function.call")
      return mapOperands(part, (one) => inline(one, args));
    if (parts > MAX_PARTS) return ["call", "function.again", []];
    return inline(
      operands[1]!,
      operands.slice(2).map((arg) => () => inline(arg, args)),
    );
  };
  return inline(expression, []);
}

export function replaced(
  expression: Expression,
  part: Expression,
  by: Expression,
): Expression {
  return isDeepStrictEqual(expression, part)
    ? by
    : mapOperands(expression, (operand) => replaced(operand, part, by));
}

function mapOperands(
  expression: Expression,
  change: (operand: Expression) => Expression,
): Expression {
  if (typeof expression !== "object" || expression[0] === "set")
    return expression;
  const operands = operandsOf(expression).map(change);
  if (expression[0] === "call") return ["call", expression[1], operands];
  return [
    expression[0],
    ...operands,
    ...expression.slice(1 + operands.length),
  ] as Expression;
}
