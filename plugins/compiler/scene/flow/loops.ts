// `for` and `while`, as a test and a `goto` back to it. A `for` keeps its place in variables of the file,
// so saves, rewinds and the checker need know nothing of loops.
import type { Expression } from "../../../../src/story/expression.ts";
import type { OpOf } from "../../../../src/story/program.ts";
import { own, type Variable } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import type { Code } from "../words.ts";
import type { Compilation } from "../compilation.ts";
import { readFor } from "../expressions/collections.ts";
import { compileCondition } from "../expressions/expression.ts";
import { lookUp } from "../expressions/scope.ts";
import {
  call,
  emptyOf,
  itemOf,
  nounOf,
  requireFit,
  type Type,
} from "../expressions/types.ts";

export const isLoop = (compilation: Compilation, { verb }: Code): boolean =>
  (verb === "for" || verb === "while") && !compilation.hasCommand(verb);

/** Gives the function that ends the loop's body. A mistake in its first line leaves the block whole. */
export function openLoop(compilation: Compilation, code: Code): () => void {
  const { scope, position, kept } = compilation;
  const outer = scope.variables;
  const close = compilation.at({}, () =>
    code.verb === "for"
      ? openFor(compilation, code.rest)
      : openWhile(compilation, compileCondition(code.rest, scope)),
  );
  return () => {
    if (close) compilation.at({ position }, close);
    scope.variables = outer;
    compilation.kept = kept;
  };
}

function openWhile(compilation: Compilation, test: Expression): () => void {
  const start = compilation.next;
  const guard = compilation.emit<OpOf<"if">>({ op: "if", test, else: 0 });
  return () => {
    compilation.emit({ op: "goto", to: start });
    guard.else = compilation.next;
  };
}

function openFor(compilation: Compilation, code: string): () => void {
  const { scope, file } = compilation;
  const read = compilation.at({}, () => readFor(code, scope));
  // After a mistake the name is still declared, so that its uses add no errors.
  const { name: written, items: sequence } = read ?? {
    name: code.split(" ")[0]!,
    items: { type: "set", expression: "" },
  };
  const items = `${file}:${written} items`;
  const index = `${file}:${written} index`;
  if (compilation.kept.includes(items))
    throw new Mistake(
      "duplicate-variable",
      `The loop around this one calls its item \`${written}\` too.`,
      "Give one of them another name.",
    );

  const item = itemOf(sequence);
  const name = declareItem(compilation, written, item);
  declare(compilation, items, { type: "list", items: item.type });
  declare(compilation, index, { type: "integer" });

  const set = (name: string, value: Expression): unknown =>
    compilation.emit({ op: "set", name, value });
  const [list, at]: Expression[] = [
    ["var", items],
    ["var", index],
  ];
  set(items, sequence.expression);
  set(index, 0);
  const close = openWhile(compilation, ["<", at!, ["size", list!]]);
  set(name, call("list.at", list!, at!));
  set(index, ["+", at!, 1]);
  return () => {
    close();
    // Or every later save would hold a copy of the list.
    set(items, call("list.of"));
  };
}

/** A variable that the writer has declared takes each item in turn. Any other name is known only in the body. */
function declareItem(
  compilation: Compilation,
  written: string,
  item: Type,
): string {
  const { scope, file } = compilation;
  if (scope.variables.has(written)) {
    const { name, variable } = lookUp(written, scope);
    requireFit(item, variable, `\`${written}\``);
    return name;
  }
  const name = `${file}:${written}`;
  const variable = declare(compilation, name, { type: item.type });
  compilation.define("variable", name, compilation.find(written, "variable"));
  compilation.declare({ [name]: { ...variable, values: item.values } });
  return name;
}

function declare(compilation: Compilation, name: string, type: Type): Variable {
  const earlier = own(compilation.loopVars, name);
  const [was, is] = [earlier, type].map((it) => it?.items ?? it?.type);
  if (earlier && was !== is)
    throw new Mistake(
      "wrong-type",
      `In a loop above, this name stands for ${nounOf(was!)}, and here for ${nounOf(is!)}.`,
      "Give this loop another name for its item.",
    );
  compilation.kept = [...compilation.kept, name];
  const variable: Variable = { ...type, default: emptyOf(type), loop: true };
  return (compilation.loopVars[name] = variable);
}

/** For a call inside a `for`: it may come into the same loop, and a call puts its arguments back. */
export function keptByLoops({ kept }: Compilation): Record<string, Expression> {
  return Object.fromEntries(kept.map((name) => [name, ["var", name]]));
}
