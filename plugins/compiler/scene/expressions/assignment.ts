import type { Expression } from "../../../../src/story/expression.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { straighten } from "./syntax.ts";
import { compileExpression } from "./expression.ts";
import { lookUp, requireFit, type Scope } from "./scope.ts";

export interface Assignment {
  /** The variable's full name. */
  name: string;
  value: Expression;
}

const ASSIGN = /^([\p{L}_$][\p{L}\p{M}\p{N}_$.]*)\s*([-+*/%]?)=(?!=)(.*)$/su;

/** Compiles `a = b`, `a += b`, `add x to bag`, `remove x from bag` or `reset a`. Undefined for any other command. */
export function compileAssignment(
  source: string,
  scope: Scope,
): Assignment | undefined {
  const code = straighten(source).trim();
  const [, target, operator, right] = ASSIGN.exec(code) ?? [];
  if (target !== undefined) {
    const { name, variable } = lookUp(target, scope);
    const what = `\`${target}\``;
    if (operator && variable.type === "set") {
      throw new Mistake(
        "wrong-type",
        `${what} is a set.`,
        `Write \`add "key" to ${target}\` or \`remove "key" from ${target}\`.`,
      );
    }
    const operand = compileExpression(right!, scope);
    if (!operator) {
      requireFit(operand, variable, what);
      return { name, value: operand.expression };
    }
    const type =
      operator === "+" && variable.type === "string" ? "string" : "integer";
    requireFit({ type }, variable, what);
    requireFit(operand, { type }, `what changes ${what}`);
    return {
      name,
      value: [operator as "+", ["var", name], operand.expression],
    };
  }

  const [verb, ...words] = code.split(/ +/);
  if (verb === "reset") {
    if (words.length !== 1) throw malformed(verb, "reset coins");
    const { name, variable } = lookUp(words[0]!, scope);
    return {
      name,
      value:
        typeof variable.default === "object"
          ? ["set", [...variable.default]]
          : variable.default,
    };
  }
  if (verb !== "add" && verb !== "remove") return undefined;

  const preposition = verb === "add" ? "to" : "from";
  if (words.length < 3 || words.at(-2) !== preposition)
    throw malformed(verb, `${verb} "key" ${preposition} bag`);
  const { name, variable } = lookUp(words.at(-1)!, scope);
  requireFit(variable, { type: "set" }, `\`${words.at(-1)}\``);
  const member = compileExpression(
    code.slice(verb.length, code.lastIndexOf(` ${preposition} `)),
    scope,
  );
  requireFit(
    member,
    { type: "string", values: variable.values },
    `a member of \`${words.at(-1)}\``,
  );
  return { name, value: [verb, ["var", name], member.expression] };
}

export function malformed(command: string, example: string): Mistake {
  return new Mistake(
    "bad-command",
    `This \`${command}\` is not complete, or has something extra.`,
    `Write it like \`${example}\`.`,
  );
}
