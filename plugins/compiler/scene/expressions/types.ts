// The types of expressions, and which of them may go where.
import type { Expression } from "../../../../src/story/expression.ts";
import { extensions } from "../../../../src/story/extensions/index.ts";
import type { TypeName, Value } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { unknownWord } from "../../diagnostics/suggest.ts";

export interface Type {
  type: TypeName;
  /** What a list or a map holds. */
  items?: TypeName;
  /** Every string that it can be (or hold), where that is known. */
  values?: string[];
  /** It is one of `values` or, as yet, "". It may go wherever they may. */
  mayBeUnset?: true;
}

export interface Typed extends Type {
  expression: Expression;
}

export const nounOf = (type: TypeName): string =>
  extensions[type].declared.noun;

export const isNumber = ({ type }: Type): boolean =>
  type === "integer" || type === "decimal";

export const emptyOf = ({ type }: Type): Value =>
  extensions[type].declared.empty;

export const isCollection = (type: Type): boolean =>
  typeof emptyOf(type) === "object";

/** The type of what a set, a list or a map holds. */
export const itemOf = ({ items = "string", values }: Type): Type => ({
  type: items,
  values,
});

/** A call of a function of one of the machine's extensions. */
export const call = (name: string, ...args: Expression[]): Expression => [
  "call",
  name,
  args,
];

export function literalOf(type: TypeName, value: Value): Expression {
  const { literal } = extensions[type].declared;
  return literal ? literal(value as never) : (value as Expression);
}

export function wrongType(
  what: string,
  found: TypeName,
  expected: TypeName,
): Mistake {
  let hint = `Use ${nounOf(expected)} here, or change the declaration.`;
  if (expected === "boolean")
    hint = "Compare it with something, as in `coins > 0`.";
  if (expected === "integer" && found === "decimal")
    hint =
      "Say how it loses its fraction, with `round(…)`, `floor(…)` or `ceil(…)`, or declare `type: decimal`.";
  if (expected === "string" && isNumber({ type: found }))
    hint = `To make text of a number, put it in braces inside quotes: "{coins}". For a list or a map of numbers, declare \`of: ${found}\`.`;
  return new Mistake(
    "wrong-type",
    `Found ${nounOf(found)}, but ${what} must be ${nounOf(expected)}.`,
    hint,
  );
}

export function unknownValue(
  value: string,
  what: string,
  values: string[],
): Mistake {
  const message = `"${value}" is not one of the values of ${what}.`;
  return unknownWord(message, value, values.filter(Boolean));
}

const isSequence = ({ type }: Type): boolean =>
  type === "set" || type === "list";

/** `[]`, which any set or list can be. */
const isEmpty = (found: Type): boolean =>
  found.type === "set" && found.values?.length === 0;

function fitsKind(found: Type, expected: Type): boolean {
  return (
    found.type === expected.type ||
    (found.type === "integer" && expected.type === "decimal") ||
    (isSequence(found) && isSequence(expected))
  );
}

/** Throws unless every value of `found` is one that `expected` can hold. `what` names the receiver. */
export function requireFit(found: Type, expected: Type, what: string): void {
  if (!fitsKind(found, expected))
    throw wrongType(what, found.type, expected.type);
  if (isEmpty(found)) return;
  if (isCollection(found) && !fitsKind(itemOf(found), itemOf(expected)))
    throw wrongType(
      `each item of ${what}`,
      itemOf(found).type,
      itemOf(expected).type,
    );
  if (!expected.values) return;
  if (!found.values) {
    const hint = `Use one of ${expected.values.map((value) => `"${value}"`).join(", ")}.`;
    throw new Mistake(
      "unknown-value",
      `This could be any text, but ${what} has a list of values.`,
      hint,
    );
  }
  const stray = found.values.find((value) => !expected.values!.includes(value));
  if (stray !== undefined) throw unknownValue(stray, what, expected.values);
}

/** The type that holds both. `what` names the second. */
export function unite(first: Type, second: Type, what: string): Type {
  const isWider =
    isEmpty(first) ||
    second.type === "decimal" ||
    second.items === "decimal" ||
    (second.type === "list" && first.type === "set");
  const [{ type, items }, other] =
    isWider && fitsKind(first, second) ? [second, first] : [first, second];
  requireFit(other, { type, items }, what);
  const values = first.values &&
    second.values && [...new Set([...first.values, ...second.values])];
  return { type, ...(items && { items }), values };
}
