// Writes a compiled expression as a writer would.
import { isCallOf } from "../../../src/story/contents.ts";
import type { Expression } from "../../../src/story/expression.ts";
import {
  OPPOSITES,
  type Comparison,
  type Operands,
} from "./model/expressions.ts";

/** From the loosest to the tightest. */
const LEVELS = [
  ["?"],
  ["||"],
  ["&&"],
  ["==", "!=", "<", "<=", ">", ">="],
  ["+", "-"],
  ["*", "/", "%"],
];
const TIGHTEST = LEVELS.length;
const WORDS: Record<string, string> = { "&&": "and", "||": "or" };

/** It gets brackets if it binds more loosely than `level`. */
export function describe(expression: Expression, level = 0): string {
  if (typeof expression !== "object") return JSON.stringify(expression);
  const [name, ...operands] = expression;
  switch (expression[0]) {
    case "var":
      return describeVariable(expression[1]);
    case "set":
      return JSON.stringify(expression[1]);
    case "visits":
      return `visits("${expression[1].replace(/^.*#/, "#")}")`;
    case "roll":
      return `roll("${expression[1]}d${expression[2]}")`;
    case "call":
      return describeCall(expression[1], expression[2], level);
    default:
      return describeOperation(
        name,
        operands.slice(0, name === "?" ? 3 : 2) as Expression[],
        level,
      );
  }
}

/** Without the file that owns it. */
export function describeVariable(name: string): string {
  return name.slice(name.lastIndexOf(":") + 1);
}

export function negated(test: Expression): Expression {
  if (typeof test !== "object") return !test;
  if (test[0] === "!") return test[1];
  const opposite = OPPOSITES[test[0] as Comparison];
  return opposite ? ([opposite, test[1], test[2]] as Expression) : ["!", test];
}

function describeOperation(
  name: string,
  operands: Expression[],
  level: number,
): string {
  const [first, second, third] = operands as Operands;
  const own = LEVELS.findIndex((names) => names.includes(name));
  if (own >= 0) {
    const text =
      name === "?"
        ? `${describe(first, 1)} ? ${describe(second, 1)} : ${describe(third)}`
        : `${describe(first, own)} ${WORDS[name] ?? name} ${describe(second, own + Number(!WORDS[name]))}`;
    return own < level ? `(${text})` : text;
  }
  if (name === "!") return `not ${describe(first, TIGHTEST)}`;
  if (name === "size") return `${describe(first, TIGHTEST)}.size`;
  if (name === "has")
    return `${describe(first, TIGHTEST)}.has(${describe(second)})`;
  if (name === "at") return `${describe(first, TIGHTEST)}[${describe(second)}]`;
  return `${name}(${operands.map((operand) => describe(operand)).join(", ")})`;
}

function describeCall(name: string, args: Expression[], level: number): string {
  if (name === "function.call")
    return describeOperation(String(args[0]), args.slice(2), level);
  if (name !== "decimal.of")
    return describeOperation(name.replace(/^\w+\./, ""), args, level);
  return typeof args[0] === "string" ? args[0] : describe(args[0]!, level);
}

/** An assignment, as `wit += 3` where it is one of those. */
export function describeChange(name: string, value: Expression): string {
  let target: Expression = ["var", name];
  let given = value;
  if (isCallOf(given, "map.put") || isCallOf(given, "list.put")) {
    const [collection, key, item] = given[2] as Operands;
    [target, given] = [["call", "map.at", [collection, key]], item];
  }
  const [place, text] = [describe(target), describe(given)];
  const [, sign, amount] =
    /^ ([-+]) ([\w.]+|\w+\([^()]*\))$/.exec(text.slice(place.length)) ?? [];
  if (sign && text.startsWith(place)) return `${place} ${sign}= ${amount}`;
  const [, verb, item] = /^(add|remove)\([\w.]+, (.*)\)$/.exec(text) ?? [];
  return verb
    ? `${verb} ${item} ${verb === "add" ? "to" : "from"} ${place}`
    : `${place} = ${text}`;
}
