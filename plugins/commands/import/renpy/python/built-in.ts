// What Python's own functions have in common.
import type { Arguments } from "./calls.ts";
import type { Scope } from "./scope.ts";
import { constant, listOf, NONE, refuse, textOf, type Term } from "./terms.ts";

export type BuiltIn = (given: Arguments, scope: Scope) => Term;

export const ofOne =
  (work: (term: Term, scope: Scope) => Term): BuiltIn =>
  ({ args }, scope) =>
    work(args[0] ?? NONE, scope);
export const known = (term: Term | undefined): string =>
  textOf(term) ?? refuse("a text that varies");
export const ofText = (
  work: (text: string, scope: Scope) => string | boolean | string[],
): BuiltIn =>
  ofOne((term, scope) => {
    const result = work(known(term), scope);
    return Array.isArray(result)
      ? listOf(
          result.map((it) => constant(it)),
          scope.guards,
        )
      : constant(result);
  });
