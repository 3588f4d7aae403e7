// The parts of the machine that only some games use. A page installs those of its own game, most of them after the first line.
import { evaluate, type Environment, type Expression } from "./expression.ts";
import { Missing } from "./fault.ts";
import type { Run } from "./run.ts";
import type { Rest } from "./state.ts";
import { types, type TypeName, type Value, type ValueType } from "./values.ts";

export type Builtin = (args: Expression[], environment: Environment) => Value;

/** Its name is also that of its value type, of its op, and what its functions are called by: `list.at`. */
export interface Extension {
  type?: ValueType;
  functions?: Record<string, Builtin>;
  perform?(run: Run, op: never): Rest | undefined;
}

const installed: Record<string, Extension> = {};
/** By their full names. */
export const functions = new Map<string, Builtin>();

export function install(extensions: Record<string, Extension>): void {
  for (const [name, added] of Object.entries(extensions)) {
    installed[name] = added;
    for (const key in added.functions)
      functions.set(`${name}.${key}`, added.functions[key]!);
    if (!added.type) continue;
    const { print } = (types[name as TypeName] = added.type);
    functions.set(`${name}.print`, ([value, language, point], environment) =>
      print!(evaluate(value!, environment), `${language}`, `${point}`),
    );
  }
}

for (const [name, type] of Object.entries(types)) installed[name] = { type };

/** For use inside a step, which is taken again when the code has arrived. */
export function extension(name: string): Extension {
  const found = installed[name];
  if (!found) throw new Missing({ type: "code", name });
  return found;
}
