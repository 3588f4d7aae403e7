// Type-checks an expression and lowers it to what the machine evaluates. Every mistake is thrown as a `Mistake`.
import type jsep from "jsep";
import type { Expression } from "../../../../src/story/expression.ts";
import { extensions } from "../../../../src/story/extensions/index.ts";
import type { TypeName, ValueType } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { compileCall } from "./calls.ts";
import { compileItem, compileList, compileProperty } from "./collections.ts";
import { decimalMark, numberLiteral } from "./numbers.ts";
import { binary, unary } from "./operators.ts";
import { lookUp, type Scope } from "./scope.ts";
import {
  dottedName,
  MAX_EXPRESSION_DEPTH,
  NO_OPERAND,
  parseExpression,
  tooComplex,
  unsupported,
} from "./syntax.ts";
import { call, isCollection, unite, wrongType, type Typed } from "./types.ts";

export function compileExpression(source: string, scope: Scope): Typed {
  const typed = lower(parseExpression(source), scope);
  return scope.inText ? printed(typed, scope) : typed;
}

export function compileCondition(source: string, scope: Scope): Expression {
  return lowerAs(
    "boolean",
    `the condition \`${source.trim()}\``,
    parseExpression(source),
    scope,
  );
}

export function lowerAs(
  type: TypeName,
  what: string,
  node: jsep.Expression,
  scope: Scope,
): Expression {
  const typed = lower(node, scope);
  if (typed.type !== type) throw wrongType(what, typed.type, type);
  return typed.expression;
}

export function lower(tree: jsep.Expression, scope: Scope): Typed {
  const node = tree as jsep.CoreExpression;
  switch (node.type) {
    case "Literal":
      if (typeof node.value === "string") return quoted(node, scope);
      return typeof node.value === "boolean"
        ? { type: "boolean", expression: node.value }
        : numberLiteral(node);
    case "Identifier":
    case "MemberExpression":
      return reference(node, scope);
    case "ArrayExpression":
      return compileList(node, scope);
    case "UnaryExpression":
      return unary(node.operator, lower(node.argument, scope));
    case "BinaryExpression":
      if (node.operator === "not" && node.left.type === NO_OPERAND)
        return unary("!", lower(node.right, scope));
      return binary(
        node.operator,
        lower(node.left, scope),
        lower(node.right, scope),
      );
    case "ConditionalExpression": {
      const test = lowerAs("boolean", "the part before `?`", node.test, scope);
      const yes = lower(node.consequent, scope);
      const no = lower(node.alternate, scope);
      return {
        ...unite(yes, no, "the part after `:`"),
        expression: ["?", test, yes.expression, no.expression],
      };
    }
    case "CallExpression":
      return compileCall(node, scope);
    default:
      throw new Mistake(
        "bad-expression",
        "Expected one expression here.",
        'Join its parts with operators, typed in ASCII, such as `and`, `>=` or `-`. Text goes in "quotes", a set is asked with `.has("key")`, and in prose a plain brace is `\\{`.',
      );
  }
}

/** As a text shows it. The machine shows the four basic types by itself. */
export function printed(typed: Typed, { language = "en" }: Scope): Typed {
  const { type, expression } = typed;
  const { print } = extensions[type].type as ValueType;
  if (!print || type === "set") return typed;
  return {
    type: "string",
    expression: call(
      `${type}.print`,
      expression,
      language,
      decimalMark(language),
    ),
  };
}

const BRACES = /(?<=(?<!\\)(?:\\\\)*)\{([^{}]+)\}/;

/** Text in quotes, with the values in its braces filled in. */
function quoted({ value, raw }: jsep.Literal, scope: Scope): Typed {
  const parts = raw.includes("{") ? raw.slice(1, -1).split(BRACES) : [];
  if (parts.length <= 1) {
    const text = value as string;
    return { type: "string", values: [text], expression: text };
  }
  if (parts.length > MAX_EXPRESSION_DEPTH) throw tooComplex();
  const pieces = parts.map((part, at): Expression => {
    const source = at % 2 === 0 ? raw[0] + part + raw[0] : part;
    const typed = lower(parseExpression(source), scope);
    if (isCollection(typed))
      throw wrongType(`\`{${part}}\``, typed.type, "string");
    return printed(typed, scope).expression;
  });
  const expression = pieces.reduce((left, right) => ["+", left, right]);
  return { type: "string", expression };
}

function reference(
  node: jsep.Identifier | jsep.MemberExpression,
  scope: Scope,
): Typed {
  const written = dottedName(node);
  const given = written !== undefined && scope.parameters?.get(written);
  if (given) return given;
  if (node.type === "MemberExpression" && node.computed)
    return compileItem(lower(node.object, scope), lower(node.property, scope));
  if (node.type === "MemberExpression" && !scope.variables.has(written ?? "")) {
    const property = compileProperty(node, scope);
    if (property) return property;
  }
  if (written === undefined) throw unsupported("This kind of lookup");
  const { name, variable } = lookUp(written, scope);
  const { type, items, values, keysOf } = variable;
  const expression: Expression = ["var", name];
  return keysOf === "items" && type === "string"
    ? { type, values: values?.filter(Boolean), mayBeUnset: true, expression }
    : { type, ...(items && { items }), values, expression };
}
