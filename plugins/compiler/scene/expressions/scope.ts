import type { Expression } from "../../../../src/story/expression.ts";
import * as types from "../../../../src/story/types/index.ts";
import type { TypeName, Variable } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { suggest } from "../../diagnostics/suggest.ts";

export interface Type {
  type: TypeName;
  /** Every string that it can be (or, for a set, hold), where that is known. */
  values?: string[];
}

export interface Typed extends Type {
  expression: Expression;
}

interface Declared {
  name: string;
  variable: Variable;
}

/** From a name as written (`tries`, `mio.trust`) to its full name and declaration. */
export interface Variables extends Iterable<[string, Declared]> {
  get(written: string): Declared | undefined;
  has(written: string): boolean;
}

/** What the names in an expression mean. */
export interface Scope {
  variables: Variables;
  /** Is told of each variable that is used, by its full name and as written. */
  use?(name: string, written: string): void;
  /** The stream for the next draw that names none. */
  nextStream(): string;
  /** Turns the argument of `visits()` into `file.md#section`. Absent where sections cannot be named. */
  section?(link: string): string;
  /** The language of the text around the expression, and whether its value is only shown there. */
  language?: string;
  inText?: true;
  /** More functions. A call of one compiles to `["call", name, args]`. */
  functions?: ReadonlyMap<string, { params: Type[]; returns: Type }>;
}

export function variablesOf(
  vars: Record<string, Variable>,
): Map<string, Declared> {
  return new Map(
    Object.entries(vars).map(([name, variable]) => [
      name.slice(name.lastIndexOf(":") + 1),
      { name, variable },
    ]),
  );
}

/** Nothing is copied, since a game may have thousands of variables and thousands of files that add their own. */
export function layered(outer: Variables, inner: Variables): Variables {
  return {
    get: (written) => inner.get(written) ?? outer.get(written),
    has: (written) => inner.has(written) || outer.has(written),
    [Symbol.iterator]: () => [...outer, ...inner].values(),
  };
}

export function lookUp(
  written: string,
  scope: Pick<Scope, "variables" | "use">,
): Declared {
  const found = scope.variables.get(written);
  if (found) {
    scope.use?.(found.name, written);
    return found;
  }
  const known = new Map(scope.variables);
  const [literal] = [
    ...["true", "false"].filter((word) => word === written.toLowerCase()),
    ...[...known.values()].flatMap(({ variable }) =>
      variable.values?.includes(written) ? `"${written}"` : [],
    ),
  ];
  const otherwise =
    "Declare it under `vars` in game.yaml or in this file's front matter. Text needs quotes; a plain brace is `\\{`.";
  throw new Mistake(
    "unknown-variable",
    `There is no variable \`${written}\`.`,
    literal
      ? `Did you mean \`${literal}\`?`
      : suggest(written, known.keys(), otherwise),
  );
}

export const nounOf = (type: TypeName): string => types[type].declared.noun;

export function wrongType(
  what: string,
  found: TypeName,
  expected: TypeName,
): Mistake {
  const hint =
    expected === "boolean"
      ? "Compare it with something, as in `coins > 0`."
      : `Use ${nounOf(expected)} here, or change the declaration.`;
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
  return new Mistake(
    "unknown-value",
    `"${value}" is not one of the values of ${what}.`,
    suggest(value, values),
  );
}

/** Throws unless every value of `found` is one that `expected` can hold. `what` names the receiver. */
export function requireFit(found: Type, expected: Type, what: string): void {
  if (found.type !== expected.type)
    throw wrongType(what, found.type, expected.type);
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
