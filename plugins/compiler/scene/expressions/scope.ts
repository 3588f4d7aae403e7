import type { Variable } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { suggest } from "../../diagnostics/suggest.ts";
import type { Context } from "../../project/context.ts";
import type { Type, Typed } from "./types.ts";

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
  /** The functions of game.yaml, and the variables that they see. */
  game?: { functions: GameFunctions; variables: Variables };
  /** Inside one of those: what it was given. */
  parameters?: ReadonlyMap<string, Typed>;
}

export type GameFunctions = Context["functions"];

/** What the expressions of any part of a game may use. */
export function gameScope({
  vars,
  functions,
  language,
}: Pick<Context, "vars" | "functions" | "language">): Omit<
  Scope,
  "nextStream"
> {
  const variables = variablesOf(vars);
  return { variables, language, game: { functions, variables } };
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
