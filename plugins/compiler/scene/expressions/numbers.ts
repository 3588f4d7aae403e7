// Whole numbers and decimals. A decimal is never a bare number in an expression, so proofs can take every such number for whole.
import type jsep from "jsep";
import { hasDraw, isCallOf, partsOf } from "../../../../src/story/contents.ts";
import type {
  BinaryOperator,
  Expression,
} from "../../../../src/story/expression.ts";
import { PLACES_KEPT } from "../../../../src/story/types/decimal.ts";
import { fit } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { memoise } from "../../../../src/story/maps.ts";
import type { Builtins } from "./calls.ts";
import {
  call,
  isNumber,
  literalOf,
  requireFit,
  wrongType,
  type Typed,
} from "./types.ts";

export function numberLiteral({ value, raw }: jsep.Literal): Typed {
  const type = raw.includes(".") ? "decimal" : "integer";
  if (fit({ type, default: 0 }, value) === value)
    return { type, expression: literalOf(type, value as number) };
  throw new Mistake(
    "wrong-type",
    `\`${raw}\` is not a number that the story can hold.`,
    `A number has up to 15 digits, and up to ${PLACES_KEPT} of them after the point.`,
  );
}

export function requireNumber(typed: Typed, what: string): void {
  if (!isNumber(typed)) throw wrongType(what, typed.type, "integer");
}

export function arithmetic(
  operator: BinaryOperator,
  left: Typed,
  right: Typed,
): Typed {
  if (left.type === "integer" && right.type === "integer")
    return {
      type: "integer",
      expression: [operator, left.expression, right.expression],
    };
  const operands = [unrounded(left), unrounded(right)] as const;
  const exact: Expression = /^m/.test(operator)
    ? [operator, ...operands]
    : call(`decimal.${operator}`, ...operands);
  return { type: "decimal", expression: call("decimal.of", exact) };
}

/** A sum is rounded once, at its end. */
function unrounded({ expression }: Typed): Expression {
  const inner = isCallOf(expression, "decimal.of") && expression[2][0];
  return typeof inner === "object" ? inner : expression;
}

/** It is looked up in the build, since browsers differ in the languages that they know. */
export const decimalMark = memoise((language: string) => {
  const digits = { numberingSystem: "latn" };
  return (1.5).toLocaleString([language, "en"], digits)[1]!;
});

function places(typed: Typed): Expression {
  const { expression } = typed;
  requireFit(typed, { type: "integer" }, "the number of places");
  if (
    typeof expression === "number" &&
    !(expression >= 0 && expression <= PLACES_KEPT)
  )
    throw new Mistake(
      "bad-expression",
      `A number cannot have ${expression} places.`,
      `Ask for 0 to ${PLACES_KEPT}.`,
    );
  return expression;
}

const whole = (name: string, number: Typed): Typed =>
  number.type === "integer"
    ? number
    : { type: "integer", expression: call(name, number.expression) };

const least = (...numbers: Typed[]): Typed =>
  numbers.reduce((left, right) => arithmetic("min", left, right));
const greatest = (...numbers: Typed[]): Typed =>
  numbers.reduce((left, right) => arithmetic("max", left, right));

export const NUMBER_FUNCTIONS: Builtins = {
  min: {
    usage: "min(a, b)",
    takes: ["number", 2, Infinity],
    compile: (numbers) => least(...numbers),
  },
  max: {
    usage: "max(a, b)",
    takes: ["number", 2, Infinity],
    compile: (numbers) => greatest(...numbers),
  },
  clamp: {
    usage: "clamp(x, 0, 9)",
    takes: ["number", 3, 3],
    compile([number, low, high]) {
      const [from, to] = [low!.expression, high!.expression];
      if (typeof from === "number" && typeof to === "number" && from > to)
        return undefined;
      return least(greatest(number, low!), high!);
    },
  },
  abs: {
    usage: "abs(x)",
    takes: ["number", 1, 1],
    compile([{ type, expression }]) {
      // Proofs follow the first, which works its number out twice.
      const isPlain =
        type === "integer" &&
        !hasDraw(expression) &&
        partsOf(expression).length < 50;
      return isPlain
        ? { type, expression: ["max", expression, ["-", 0, expression]] }
        : { type, expression: call("decimal.abs", expression) };
    },
  },
  round: {
    usage: "round(x)` or `round(x, 2)",
    takes: ["number", 1, 2],
    compile: ([number, count]) =>
      count
        ? {
            type: "decimal",
            expression: call("decimal.round", number.expression, places(count)),
          }
        : whole("decimal.round", number),
  },
  floor: {
    usage: "floor(x)",
    takes: ["number", 1, 1],
    compile: ([number]) => whole("decimal.floor", number),
  },
  ceil: {
    usage: "ceil(x)",
    takes: ["number", 1, 1],
    compile: ([number]) => whole("decimal.ceil", number),
  },
  fixed: {
    usage: "fixed(x, 2)",
    takes: ["number", 2, 2],
    compile: ([number, count], { language = "en" }) => ({
      type: "string",
      expression: call(
        "decimal.fixed",
        number.expression,
        places(count!),
        decimalMark(language),
      ),
    }),
  },
};
