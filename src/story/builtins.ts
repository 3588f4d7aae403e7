// What the functions of extensions share.
import { evaluate, type Environment } from "./expression.ts";
import type { Builtin } from "./extension.ts";
import { StoryFault } from "./fault.ts";
import { mapValues, type Value } from "./values.ts";

type Strict = (this: Environment, ...args: never[]) => Value;

/** Functions of values, whose types the compiler has checked. */
export function builtins(
  functions: Record<string, Strict>,
): Record<string, Builtin> {
  return mapValues(
    functions,
    (strict): Builtin =>
      (args, environment) =>
        strict.apply(
          environment,
          args.map((arg) => evaluate(arg, environment) as never),
        ),
  );
}

export function limitSize(size: number, limit: number, what: string): void {
  if (size > limit)
    throw new StoryFault(
      "too-many-items",
      `A ${what} may hold ${limit} items at most.`,
    );
}
