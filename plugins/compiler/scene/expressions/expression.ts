// Type-checks an expression and lowers it to what the machine evaluates. Every mistake is thrown as a `Mistake`.
import type jsep from "jsep";
import type {
  BinaryOperator,
  Expression,
} from "../../../../src/story/expression.ts";
import type { TypeName } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { compileCall } from "./calls.ts";
import {
  MAX_EXPRESSION_DEPTH,
  NO_OPERAND,
  parseExpression,
  tooComplex,
} from "./syntax.ts";
import {
  lookUp,
  unknownValue,
  wrongType,
  type Scope,
  type Typed,
} from "./scope.ts";

const ALIASES: Record<string, string> = {
  and: "&&",
  or: "||",
  "===": "==",
  "!==": "!=",
};

export function compileExpression(source: string, scope: Scope): Typed {
  return lower(parseExpression(source), scope);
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
      return typeof node.value === "string"
        ? quoted(node, scope)
        : literal(node);
    case "Identifier":
    case "MemberExpression":
      return reference(node, scope);
    case "ArrayExpression": {
      const members = node.elements.map(
        (element) => element && lower(element, scope).expression,
      );
      if (!members.every((member) => typeof member === "string"))
        throw unsupported("A set of anything but quoted texts");
      return {
        type: "set",
        values: members,
        expression: ["set", [...new Set(members)]],
      };
    }
    case "UnaryExpression":
      return unary(node.operator, node.argument, scope);
    case "BinaryExpression":
      if (node.operator === "not" && node.left.type === NO_OPERAND)
        return unary("!", node.right, scope);
      return binary(node, scope);
    case "ConditionalExpression": {
      const test = lowerAs("boolean", "the part before `?`", node.test, scope);
      const [yes, no] = [
        lower(node.consequent, scope),
        lower(node.alternate, scope),
      ];
      if (yes.type !== no.type)
        throw wrongType("the part after `:`", no.type, yes.type);
      const values = yes.values &&
        no.values && [...new Set([...yes.values, ...no.values])];
      return {
        type: yes.type,
        values,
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
    const { type, expression } = compileExpression(source, scope);
    if (type === "set") throw wrongType(`\`{${part}}\``, type, "string");
    return expression;
  });
  const expression = pieces.reduce((left, right) => ["+", left, right]);
  return { type: "string", expression };
}

function literal({ value, raw }: jsep.Literal): Typed {
  if (typeof value === "boolean") return { type: "boolean", expression: value };
  if (Number.isSafeInteger(value))
    return { type: "integer", expression: value as number };
  throw new Mistake(
    "wrong-type",
    `\`${raw}\` is not a whole number that the story can hold.`,
    "Count in whole numbers, of up to 15 digits.",
  );
}

/** `mio.trust` for a chain of names, and undefined for anything else. */
export function dottedName(tree: jsep.Expression): string | undefined {
  const node = tree as jsep.CoreExpression;
  if (node.type === "Identifier") return node.name;
  if (node.type !== "MemberExpression" || node.computed) return undefined;
  const owner = dottedName(node.object);
  return owner && `${owner}.${dottedName(node.property)}`;
}

function reference(
  node: jsep.Identifier | jsep.MemberExpression,
  scope: Scope,
): Typed {
  const written = dottedName(node);
  if (
    node.type === "MemberExpression" &&
    !node.computed &&
    !scope.variables.has(written ?? "")
  ) {
    const member = dottedName(node.property);
    const ofSet =
      scope.variables.get(dottedName(node.object) ?? "")?.variable.type ===
      "set";
    if (member === "size")
      return {
        type: "integer",
        expression: [
          "size",
          lowerAs("set", "what has a `size`", node.object, scope),
        ],
      };
    if (ofSet)
      throw new Mistake(
        "bad-expression",
        `A set has no \`${member}\`.`,
        'Use `.size` or `.has("key")`.',
      );
  }
  if (written === undefined) throw unsupported("This kind of lookup");
  const { name, variable } = lookUp(written, scope);
  return {
    type: variable.type,
    values: variable.values,
    expression: ["var", name],
  };
}

function unary(
  operator: string,
  operand: jsep.Expression,
  scope: Scope,
): Typed {
  if (operator === "!")
    return {
      type: "boolean",
      expression: ["!", lowerAs("boolean", "what is negated", operand, scope)],
    };
  if (operator !== "-" && operator !== "+")
    throw unsupported(`The operator \`${operator}\``);
  const value = lowerAs(
    "integer",
    `what follows \`${operator}\``,
    operand,
    scope,
  );
  if (operator === "+") return { type: "integer", expression: value };
  return {
    type: "integer",
    expression: typeof value === "number" ? 0 - value : ["-", 0, value],
  };
}

function binary(node: jsep.BinaryExpression, scope: Scope): Typed {
  const operator = (ALIASES[node.operator] ?? node.operator) as
    BinaryOperator | "&&" | "||";
  const [left, right] = [lower(node.left, scope), lower(node.right, scope)];
  const result = (operands: TypeName, type: TypeName): Typed => {
    for (const side of [left, right]) {
      if (side.type !== operands)
        throw wrongType(
          `each side of \`${node.operator}\``,
          side.type,
          operands,
        );
    }
    return { type, expression: [operator, left.expression, right.expression] };
  };

  if (operator === "&&" || operator === "||")
    return result("boolean", "boolean");
  if (operator === "+" && left.type === "string")
    return result("string", "string");
  if (/^[-+*/%]$/.test(operator)) return result("integer", "integer");
  if (/^[<>]=?$/.test(operator)) return result("integer", "boolean");
  if (operator !== "==" && operator !== "!=")
    throw unsupported(`The operator \`${node.operator}\``);

  if (left.type === "set")
    throw new Mistake(
      "wrong-type",
      "Sets cannot be compared.",
      'Use `.size` or `.has("key")`.',
    );
  const equality = result(left.type, "boolean");
  requirePossible(left, right.expression, node.left);
  requirePossible(right, left.expression, node.right);
  return equality;
}

/** Comparing an enum with a text that it can never be is a misspelling. */
export function requirePossible(
  { values, expression }: Typed,
  other: Expression,
  node: jsep.Expression,
): void {
  if (
    typeof other === "string" &&
    typeof expression === "object" &&
    values &&
    !values.includes(other)
  ) {
    throw unknownValue(
      other,
      `\`${dottedName(node) ?? "the other side"}\``,
      values,
    );
  }
}

function unsupported(what: string): Mistake {
  return new Mistake(
    "bad-expression",
    `${what} is not part of the story's expressions.`,
    "They have + - * / %, comparisons, and, or, not, and `a ? b : c`.",
  );
}
