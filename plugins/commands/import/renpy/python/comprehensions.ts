// `x for y in z if w`.
import { tolerating } from "../../story/report.ts";
import { asString, parsePython, type Python } from "../read/python.ts";
import { bind, bodyOf } from "./blocks.ts";
import { runRoutine } from "./calls.ts";
import { condition, evaluate } from "./expressions.ts";
import { logical } from "./operators.ts";
import { contains, iterate } from "./questions.ts";
import { locate } from "./reading.ts";
import type { Scope } from "./scope.ts";
import { constant, listOf, type Term, type Value } from "./terms.ts";

/** Each item of `x for y in z if w`, with the condition under which it is there. */
export function generate(
  [element, ...clauses]: Python[],
  outer: Scope,
): [Value, Term][] {
  const visit = (
    rest: Python[],
    scope: Scope,
    test: Value,
  ): [Value, Term][] => {
    if (test.known === false) return [];
    if (rest.length === 0) return [[test, evaluate(element!, scope)]];
    if (rest[0]!.text === "if")
      return visit(
        rest.slice(2),
        scope,
        logical("and", test, condition(rest[1]!, scope)),
      );
    const at = rest.findIndex(({ type }) => type === "in");
    return iterate(scope, evaluate(rest[at + 1]!, scope)).flatMap((each) => {
      const inner = { ...scope, locals: new Map(scope.locals) };
      bind(rest.slice(1, at), each, inner);
      return visit(rest.slice(at + 2), inner, test);
    });
  };
  return visit(clauses, outer, constant(true));
}

/** `any(it["key"] == x for it in records)`, which asks the list of that field. */
export function anyRecord(parts: Python[], scope: Scope): Value | undefined {
  const [test, , name, , source, more] = parts;
  const [field, sign, sought] = test?.parts ?? [];
  if (
    more ||
    sign?.text !== "==" ||
    !source ||
    field?.parts[0]?.text !== name!.text
  )
    return undefined;
  const list = evaluate(source, scope);
  if (list.kind !== "place" || locate(scope, list.path).slot.shape !== "list")
    return undefined;
  const key = field.parts[1]!;
  const path = [...list.path, constant(asString(key.parts[0]) ?? key.text)];
  scope.world.store.shape(locate(scope, path).slot, "list");
  return contains(scope, { kind: "place", path }, evaluate(sought!, scope));
}

export function comprehension(parts: Python[], scope: Scope): Term {
  const cases = tolerating(() => generate(parts, scope));
  return cases?.every(([test]) => test.known)
    ? listOf(
        cases.map(([, term]) => term),
        scope.guards,
      )
    : asLoop("list", parts, scope);
}

/** What each starts with, and does with an item. */
const GATHERERS: Record<string, [string, (item: string) => string]> = {
  list: ["[]", (item) => `found.append(${item})`],
  sum: ["0", (item) => `found += ${item}`],
  any: ["False", (item) => `if ${item}: found = True`],
  all: ["True", (item) => `if not (${item}): found = False`],
};

/** Where only play knows the items, it is the loop that it stands for. */
export function asLoop(
  name: string,
  [element, ...clauses]: Python[],
  scope: Scope,
): Term {
  const heads: string[] = [];
  clauses.forEach(({ type, text }, at) => {
    if (type === "for" || type === "if") return void heads.push(text);
    const isTarget =
      !/^(for|if|in)$/.test(clauses[at - 1]!.type) && type !== "in";
    heads.push(
      `${heads.pop()}${isTarget ? "," : ""} ${text.replaceAll("\n", " ")}`,
    );
  });
  const [start, gather] = GATHERERS[name]!;
  const lines = [
    "def gather():",
    ` found = ${start}`,
    ...heads.map((head, at) => `${" ".repeat(at + 1)}${head}:`),
    " ".repeat(heads.length + 1) + gather(`(${element!.text})`),
    " return found",
  ];
  const body = bodyOf(parsePython(lines.join("\n")).parts.at(-1)!);
  return runRoutine(
    { kind: "routine", name, params: [], body, closure: scope.locals },
    { args: [], named: new Map() },
    scope,
    undefined,
    scope.under,
  );
}
