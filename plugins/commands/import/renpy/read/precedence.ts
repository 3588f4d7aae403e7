// Lezer lets `not` take all that follows it, as in `not (a and b)` for `not a and b`. This groups logic as Python does.
import type { Python } from "./python.ts";

const isLogic = ({ type, parts }: Python): boolean =>
  type === "ConditionalExpression" ||
  (type === "UnaryExpression" && parts[0]!.type === "not") ||
  (type === "BinaryExpression" && /^(and|or)$/.test(parts[1]!.type));

const flatten = (node: Python): Python[] =>
  isLogic(node) ? node.parts.flatMap(flatten) : [node];

export function regroup(node: Python): Python {
  if (!isLogic(node)) return node;
  const tokens = flatten(node);
  const next = (): Python => tokens.shift()!;
  const join = (type: string, ...parts: Python[]): Python => {
    const [{ from }, last] = [parts[0]!, parts.at(-1)!];
    const to = last.from + last.text.length;
    const text = node.text.slice(from - node.from, to - node.from);
    return { type, text, from, parts };
  };
  const negation = (): Python =>
    tokens[0]!.type === "not"
      ? join("UnaryExpression", next(), negation())
      : next();
  const chain = (word: string, operand: () => Python): Python => {
    let left = operand();
    while (tokens[0]?.type === word)
      left = join("BinaryExpression", left, next(), operand());
    return left;
  };
  const either = (): Python => chain("or", () => chain("and", negation));
  const whole = (): Python => {
    const first = either();
    return tokens[0]?.type === "if"
      ? join("ConditionalExpression", first, next(), either(), next(), whole())
      : first;
  };
  return whole();
}
