// Python's statements that do not branch: assignments and definitions.
import type { Python } from "../read/python.ts";
import { bodyOf } from "./blocks.ts";
import { evaluate, operate } from "./expressions.ts";
import { filledIn } from "./format.ts";
import { keepsLatest } from "./idioms.ts";
import { callMethod } from "./methods.ts";
import { iterate } from "./questions.ts";
import { isStore, item, pathOf } from "./reading.ts";
import type { Scope } from "./scope.ts";
import {
  constant,
  isScalar,
  listOf,
  refuse,
  type Fields,
  type Term,
} from "./terms.ts";
import { assignName, drawnOnce, settle, write } from "./writing.ts";
import { assignItem } from "./containers.ts";

export function runSimple(node: Python, scope: Scope): void {
  const { type, parts } = node;
  switch (type) {
    case "PassStatement":
    case "ImportStatement":
    case "AssertStatement":
    case "PrintStatement":
    case "String":
      return;
    case "ScopeStatement":
      return parts.slice(1).forEach(({ text }) => scope.globals.add(text));
    case "AssignStatement":
      return assignment(
        parts.filter((it) => it.type !== "TypeDef"),
        scope,
      );
    case "UpdateStatement":
      return update(parts[0]!, parts[1]!.text.slice(0, -1), parts[2]!, scope);
    case "DeleteStatement": {
      const [owner, key] = parts[1]!.parts;
      if (key?.type !== "Subscript") refuse("`del` of a name");
      const args = [evaluate(key.parts[0]!, scope)];
      return void callMethod(
        evaluate(owner!, scope),
        "pop",
        { args, named: new Map() },
        scope,
      );
    }
    case "FunctionDefinition":
    case "ClassDefinition":
      return assignName(scope, parts[1]!.text, definition(node, scope));
    default:
      refuse(`the statement \`${parts[0]?.text ?? node.text}\``.slice(0, 60));
  }
}

function definition(
  { type, parts }: Python,
  scope: Scope,
  base?: Fields,
): Term {
  const name = parts[1]!.text;
  const body = bodyOf(parts.at(-1)!);
  if (type === "FunctionDefinition") {
    const closure = base
      ? new Map([["super", base]])
      : scope.owner
        ? scope.locals
        : undefined;
    return { kind: "routine", name, params: parts[2]!.parts, body, closure };
  }
  const written = parts[2]!.type === "ArgList" ? parts[2]!.parts[0] : undefined;
  const given = written && evaluate(written, scope);
  if (given?.kind === "outside" && !/(^|\.)object$/.test(given.name))
    refuse(`a class made from ${given.name}`);
  const parent = given?.kind === "fields" ? given : undefined;
  const inner: Scope = { ...scope, owner: name, locals: new Map(scope.locals) };
  for (const member of body)
    if (/Definition$/.test(member.type))
      inner.locals.set(
        member.parts[1]!.text,
        definition(
          member,
          inner,
          parent ?? { kind: "fields", fields: new Map() },
        ),
      );
    else if (member.type === "AssignStatement") runSimple(member, inner);
  const fields = [...inner.locals].filter(
    ([key, term]) => scope.locals.get(key) !== term,
  );
  return { kind: "fields", fields: new Map(fields), parent, className: name };
}

function assignment(parts: Python[], scope: Scope): void {
  const sides: Python[][] = [[]];
  for (const part of parts)
    if (part.type === "AssignOp") sides.push([]);
    else sides.at(-1)!.push(part);
  const values = sides.pop()!;
  const [first] = sides[0] ?? refuse("a name with no value");
  if (
    keepsLatest(first!, values[0]!, scope) ||
    addsToItself(first!, values[0]!, scope)
  )
    return;
  const isAlone = sides.flat().length === 1;
  const isOwnAnswer =
    isAlone &&
    first!.type === "VariableName" &&
    !scope.owner &&
    !mentions(values[0]!, first!.text);
  const inner = isOwnAnswer ? { ...scope, answerInto: first!.text } : scope;
  const terms = values.map((it) => filledIn(evaluate(it, inner), scope));
  let term = terms.length > 1 ? listOf(terms, scope.guards) : terms[0]!;
  if (!isAlone) term = settle(scope, "value", term);
  for (const targets of sides) assign(targets, term, scope);
}

const mentions = (node: Python, name: string): boolean =>
  node.type === "VariableName"
    ? node.text === name
    : node.parts.some((it) => mentions(it, name));

function assign(targets: Python[], term: Term, scope: Scope): void {
  const [{ type, text, parts }] = targets as [Python];
  if (targets.length > 1 || /^(Tuple|Array)/.test(type)) {
    const names = targets.length > 1 ? targets : parts;
    const items = iterate(scope, settle(scope, "value", term));
    if (items.length !== names.length)
      refuse("a list of another length than its names");
    return names.forEach((name, at) => assign([name], items[at]!, scope));
  }
  if (type === "VariableName") return assignName(scope, text, term);
  const [object, key] = parts as [Python, Python];
  if (type !== "MemberExpression") refuse("Python with no counterpart");
  const owner = evaluate(object, scope);
  if (key.type === "PropertyName")
    return assignAttribute(scope, owner, key.text, term);
  assignItem(scope, owner, evaluate(key.parts[0]!, scope), term);
}

/** Ren'Py's own variables that only steer its interface. */
const INTERFACE = /^(config|gui|style|_?preferences|build)\b/;

export function assignAttribute(
  scope: Scope,
  owner: Term,
  name: string,
  term: Term,
): void {
  const { outline, settings } = scope.world;
  if (
    owner.kind === "value" &&
    owner.path &&
    name === "name" &&
    outline.renamed.has(String(owner.path[0]!.known))
  )
    return write(scope, owner.path, term);
  if (owner.kind !== "outside")
    return assignItem(scope, owner, constant(name), term);
  if (isStore(owner))
    return assignName(
      { ...scope, owner: undefined, locals: new Map() },
      name,
      term,
    );
  if (scope.isStartUp) return void settings.set(`${owner.name}.${name}`, term);
  refuse(
    INTERFACE.test(owner.name)
      ? "a setting of Ren'Py's interface"
      : `a change to ${owner.name}`,
  );
}

function update(
  target: Python,
  sign: string,
  value: Python,
  scope: Scope,
): void {
  const [object, key] = target.parts;
  // The key is read twice, and must be drawn once.
  const owner = key?.type === "Subscript" && evaluate(object!, scope);
  const index = owner && drawnOnce(scope, evaluate(key.parts[0]!, scope));
  const right = filledIn(evaluate(value, scope), scope);
  let left = index ? item(scope, owner, index) : evaluate(target, scope);
  if (left.kind === "none" && left.path && right.kind === "value")
    left = constant(right.type === "string" ? "" : 0);
  if (!isScalar(left) && (sign === "+" || sign === "|"))
    return void callMethod(
      left,
      "extend",
      { args: [right], named: new Map() },
      scope,
    );
  if (
    left.kind === "value" &&
    left.known !== undefined &&
    !scope.isStartUp &&
    !scope.locals.has(target.text) &&
    target.type === "VariableName"
  )
    scope.world.store.thaw(String(pathOf(scope, target.text)[0]!.known));
  const result = operate(sign, left, right, scope);
  if (index) assignItem(scope, owner, index, result);
  else assign([target], result, scope);
}

/** `items = items + [x]` */
function addsToItself(
  target: Python,
  { parts }: Python,
  scope: Scope,
): boolean {
  const adds =
    parts[0]?.text === target.text &&
    parts[1]?.text === "+" &&
    parts[2]!.type === "ArrayExpression";
  if (adds) update(target, "+", parts[2]!, scope);
  return adds;
}
