// Python's expressions.
import { stringOf, type Python } from "../read/python.ts";
import { call, readArguments } from "./calls.ts";
import { comprehension } from "./comprehensions.ts";
import { formatString, percentFormat } from "./format.ts";
import {
  arithmetic,
  asNumber,
  concatenate,
  conditional,
  logical,
  negative,
  not,
  ordered,
} from "./operators.ts";
import { contains, iterate, same, truth } from "./questions.ts";
import { attribute, item, lookUp } from "./reading.ts";
import { aside, spend, type Scope } from "./scope.ts";
import {
  constant,
  knownOf,
  listOf,
  NONE,
  numberOf,
  refuse,
  textOf,
  valueOf,
  type Term,
  type Value,
} from "./terms.ts";
import { drawnOnce } from "./writing.ts";

export function evaluate(node: Python, scope: Scope): Term {
  spend(scope);
  const { type, text, parts } = node;
  const [first, second] = parts as [Python, Python];
  switch (type) {
    case "String":
      return constant(stringOf(text));
    case "FormatString":
      return formatString(node, scope);
    case "ContinuedString":
      return parts
        .map((it) => valueOf(evaluate(it, scope)))
        .reduce(concatenate);
    case "Number":
      return constant(Number(text.replaceAll("_", "")), text.includes("."));
    case "Boolean":
      return constant(text === "True");
    case "None":
      return NONE;
    case "VariableName":
      return lookUp(scope, text);
    case "MemberExpression":
      return member(evaluate(first, scope), second, scope);
    case "ParenthesizedExpression":
      return evaluate(first, scope);
    // `action Hide("map"), Jump("town")` is a tuple with no brackets.
    case "ExpressionStatement":
    case "ArrayExpression":
    case "TupleExpression":
    case "SetExpression": {
      const { args } = readArguments(parts, scope);
      return { ...listOf(args, scope.guards), isSet: type === "SetExpression" };
    }
    case "DictionaryExpression":
      return dictionary(parts, scope);
    case "ComprehensionExpression":
    case "ArrayComprehensionExpression":
    case "SetComprehensionExpression":
      return comprehension(parts, scope);
    case "UnaryExpression":
      if (first.text === "not") return not(condition(second, scope));
      if (first.text === "~") refuse("the operator ~");
      return (first.text === "-" ? negative : valueOf)(
        asNumber(evaluate(second, scope)),
      );
    case "ConditionalExpression": {
      const test = condition(parts[2]!, scope);
      if (test.known !== undefined)
        return evaluate(test.known ? first : parts[4]!, scope);
      return conditional(
        test,
        evaluate(first, aside(scope)),
        evaluate(parts[4]!, aside(scope)),
      );
    }
    case "BinaryExpression":
      return binary(node, scope);
    case "CallExpression":
      return call(first, second.parts, scope);
    case "LambdaExpression": {
      const params = second.type === "ParamList" ? second.parts : [];
      const body = [
        { ...node, type: "ReturnStatement", parts: [first, parts.at(-1)!] },
      ];
      return {
        kind: "routine",
        name: "lambda",
        params,
        body,
        closure: scope.locals,
      };
    }
    default:
      return refuse("Python with no counterpart");
  }
}

export function condition(node: Python, scope: Scope): Value {
  const { type, parts } = node;
  if (type === "ParenthesizedExpression") return condition(parts[0]!, scope);
  const word = type === "BinaryExpression" && parts[1]!.text;
  if (word !== "and" && word !== "or")
    return truth(scope, evaluate(node, scope));
  const left = condition(parts[0]!, scope);
  if (left.known === (word === "or")) return left;
  return logical(
    word,
    left,
    condition(parts[2]!, left.known === undefined ? aside(scope) : scope),
  );
}

function member(
  owner: Term,
  { type, text, parts }: Python,
  scope: Scope,
): Term {
  if (type === "PropertyName")
    return attribute(scope, owner, text) ?? refuse(`the attribute ${text}`);
  const [inner] = parts as [Python];
  if (inner.type !== "Slice")
    return item(scope, owner, drawnOnce(scope, evaluate(inner, scope)));
  const colons = inner.parts.filter((it) => it.text === ":").length;
  const [from, to] = [inner.parts[0]!, inner.parts.at(-1)!].map((it) =>
    it.text === ":"
      ? undefined
      : (numberOf(evaluate(it, scope)) ?? refuse("a slice that varies")),
  );
  if (colons > 1) refuse("a slice with a step");
  if (owner.kind === "place" && (from ?? to) === undefined) return owner;
  const whole = textOf(owner);
  if (whole !== undefined) return constant([...whole].slice(from, to).join(""));
  return listOf(iterate(scope, owner).slice(from, to), scope.guards);
}

function dictionary(parts: Python[], scope: Scope): Term {
  const fields = new Map<string, Term>();
  for (let at = 0; at < parts.length; at += 3) {
    const key =
      parts[at + 1]?.text === ":"
        ? knownOf(evaluate(parts[at]!, scope))
        : undefined;
    fields.set(
      String(key ?? refuse("a dict whose keys vary")),
      evaluate(parts[at + 2]!, scope),
    );
  }
  return { kind: "fields", fields, guards: scope.guards };
}

const COMPARES = /^([<>]=?|[=!]=|<>|is( not)?|(not )?in)$/;
const operatorOf = ({ parts }: Python): string =>
  parts
    .slice(1, -1)
    .map(({ text }) => text)
    .join(" ");

function binary(node: Python, scope: Scope): Term {
  const [first, last] = [node.parts[0]!, node.parts.at(-1)!];
  const sign = operatorOf(node);
  if (sign === "and" || sign === "or") {
    // It gives one of its sides, as in `name or "Pat"`.
    const left = drawnOnce(scope, evaluate(first, scope));
    const test = truth(scope, left);
    if (test.known !== undefined)
      return test.known === (sign === "or") ? left : evaluate(last, scope);
    const right = evaluate(last, aside(scope));
    const isFlag = [left, right].some(
      (it) => it.kind !== "value" || it.type === "boolean",
    );
    if (isFlag && right.kind !== "none")
      return logical(sign, test, truth(scope, right));
    return sign === "or"
      ? conditional(test, left, right)
      : conditional(test, right, left);
  }
  if (COMPARES.test(sign)) return comparison(node, scope).holds;
  return operate(sign, evaluate(first, scope), evaluate(last, scope), scope);
}

/** `a < b < c` works `b` out once. */
function comparison(
  node: Python,
  scope: Scope,
  isInner = false,
): { holds: Value; last: Term } {
  const first = node.parts[0]!;
  const sign = operatorOf(node);
  const before =
    first.type === "BinaryExpression" && COMPARES.test(operatorOf(first))
      ? comparison(first, scope, true)
      : { holds: constant(true), last: evaluate(first, scope) };
  let last = evaluate(node.parts.at(-1)!, scope);
  if (isInner) last = drawnOnce(scope, last);
  const test = /^[<>]=?$/.test(sign)
    ? ordered(sign, before.last, last)
    : sign.endsWith("in")
      ? contains(scope, last, drawnOnce(scope, before.last))
      : same(scope, before.last, last);
  return {
    holds: logical(
      "and",
      before.holds,
      /not|!|<>/.test(sign) ? not(test) : test,
    ),
    last,
  };
}

export function operate(
  sign: string,
  left: Term,
  right: Term,
  scope: Scope,
): Term {
  // Such as two colour matrices, of which the import uses neither.
  if (left.kind === "outside" && left.args && right.kind === "outside")
    return left;
  if (left.kind === "items") {
    const times = numberOf(right);
    spend(scope, left.items.length * Math.max(times ?? 1, 1));
    if (sign === "+")
      return listOf([...left.items, ...iterate(scope, right)], scope.guards);
    if (sign === "*" && times !== undefined)
      return listOf(
        Array.from(
          { length: left.items.length && times },
          () => left.items,
        ).flat(),
        scope.guards,
      );
  }
  if (left.kind === "value" && left.type === "string") {
    if (sign === "%") return percentFormat(left, right, scope);
    const other = valueOf(right);
    if (sign === "+" && other.type === "string")
      return concatenate(left, other);
  }
  const [one, other] = [asNumber(left), asNumber(right)];
  const isWhole = one.type === "integer" && other.type === "integer";
  if (sign === "/" && isWhole && one.known === undefined)
    scope.note("A division gives a decimal, where Ren'Py 7 rounded it down");
  return arithmetic(sign, one, other);
}
