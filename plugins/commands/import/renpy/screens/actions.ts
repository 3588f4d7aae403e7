// What a screen's actions do to the story.
import { apply } from "../python/calls.ts";
import { sourceOf } from "../python/engine.ts";
import { evaluate } from "../python/expressions.ts";
import { callMethod } from "../python/methods.ts";
import { arithmetic, asNumber, not } from "../python/operators.ts";
import { truth } from "../python/questions.ts";
import { attribute, item } from "../python/reading.ts";
import { emit, type Scope } from "../python/scope.ts";
import { assignAttribute } from "../python/simple.ts";
import {
  constant,
  describe,
  NONE,
  refuse,
  textOf,
  type Outside,
  type Term,
} from "../python/terms.ts";
import { assignItem } from "../python/containers.ts";
import { parsePython } from "../read/python.ts";

const STEERS =
  /^(Jump|Call|Return|Start|MainMenu|Function|(Set|Toggle|Increment)(Variable|Field|Dict)|AddToSet|RemoveFromSet)$/;
const LEAVES = /^(Jump|Call|Return|Start|MainMenu|Show|ToggleScreen)$/;

export const isAction = (term: Term, names: RegExp): term is Outside =>
  term.kind === "outside" && names.test(term.name);
export const leaves = (term: Term): boolean => isAction(term, LEAVES);

/** Menus, settings and screens that only show things are no part of the story. */
export function matters(action: Term, { world }: Scope): boolean {
  if (!isAction(action, /^(Show|ToggleScreen)$/))
    return action.kind === "routine" || isAction(action, STEERS);
  const shown = world.outline.screens.get(textOf(action.args?.[0]) ?? "");
  return /\b(Jump|Call|Return|SetVariable) *\(/.test(
    shown?.statement.source() ?? "",
  );
}

/** An action that stays on the screen. */
export function perform(action: Term, outer: Scope): void {
  const scope = { ...outer, owner: undefined, locals: new Map(), depth: 0 };
  if (action.kind === "routine")
    return void apply(action, { args: [], named: new Map() }, scope, true);
  if (action.kind !== "outside")
    return refuse(`${describe(action)}, used as an action`);
  const { name, args = [], named = new Map<string, Term>() } = action;
  const [first = NONE, second = NONE, third] = args;
  const [, verb, kind] =
    /^(Set|Toggle|Increment)(Variable|Field|Dict)$/.exec(name) ?? [];
  if (verb) {
    const given = kind === "Variable" ? args[1] : third;
    const words = (textOf(kind === "Variable" ? first : second) ?? "").split(
      ".",
    );
    const field = words.pop()!;
    const start =
      kind === "Variable" ? evaluate(parsePython("store"), scope) : first;
    const owner =
      kind === "Dict"
        ? first
        : words.reduce(
            (it, word) =>
              attribute(scope, it, word) ?? refuse(`the attribute ${word}`),
            start,
          );
    const old = (): Term =>
      kind === "Dict"
        ? item(scope, owner, second)
        : (attribute(scope, owner, field) ?? NONE);
    if (verb === "Toggle" && (given ?? named.get("true_value")))
      refuse("a toggle between given values");
    const value =
      verb === "Set"
        ? (given ?? named.get("value") ?? NONE)
        : verb === "Toggle"
          ? not(truth(scope, old()))
          : arithmetic("+", asNumber(old()), asNumber(given ?? constant(1)));
    if (kind === "Dict") assignItem(scope, owner, second, value);
    else
      assignAttribute(
        scope,
        owner,
        field || refuse("a variable whose name varies"),
        value,
      );
  } else if (name === "Function")
    apply(first, { args: args.slice(1), named }, scope, true);
  else if (name === "AddToSet" || name === "RemoveFromSet")
    callMethod(
      first,
      name === "AddToSet" ? "add" : "remove",
      { args: [second], named },
      scope,
    );
  else if (name === "Notify")
    apply({ kind: "outside", name: "renpy.notify" }, { args, named }, scope);
  else if (name === "Play")
    emit(scope, { script: `play ${textOf(first)} ${sourceOf(second, scope)}` });
  else if (!/^(Hide|NullAction|With)$/.test(name))
    scope.note(`The action ${name} is left out`);
}
