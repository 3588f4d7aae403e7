import type { Expression } from "../../../../src/story/expression.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import type { Compilation } from "../compilation.ts";
import { compileExpression } from "../expressions/expression.ts";

/** An expression that names a file. */
export function compileEnum(
  compilation: Compilation,
  code: string,
): { values: string[]; expression: Expression } {
  const { type, values, expression } = compileExpression(
    code,
    compilation.scope,
  );
  if (type === "string" && values) return { values: [...values], expression };
  throw new Mistake(
    "wrong-type",
    `\`{${code}}\` names a file, so every value that it can have must be known.`,
    "Declare the variable with `values`, one for each file.",
  );
}
