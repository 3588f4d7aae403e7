// What a screen's actions do to the story.
import { tolerating } from "../../story/report.ts";
import type { ScreenUse } from "../game/shown-screens.ts";
import { apply } from "../python/calls.ts";
import { argumentsOf, sourceOf } from "../python/engine.ts";
import { evaluate } from "../python/expressions.ts";
import { callMethod } from "../python/methods.ts";
import { arithmetic, asNumber, conditional, not } from "../python/operators.ts";
import { same, truth } from "../python/questions.ts";
import { attribute, item } from "../python/reading.ts";
import { aside, emit, type Scope } from "../python/scope.ts";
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

export const startsElsewhere = (source: string): boolean =>
  /\bStart *\( *(?!["']start["']|\))/.test(source);

export const isAction = (term: Term, names: RegExp): term is Outside =>
  term.kind === "outside" && names.test(term.name);
export const leaves = (term: Term): boolean => isAction(term, LEAVES);

export const leavesByPython = (term: Term): boolean =>
  (isAction(term, /^Function$/) ? term.args! : [term]).some(
    (it) =>
      it.kind === "routine" &&
      it.body.some(({ text }) => /\brenpy\.(jump|call)\b/.test(text)),
  );

/** The global that stands for a screen's own variable, where its buttons change that. */
export const screenVariable = ({ owner }: Scope, name = ""): string =>
  `${owner}_${name}`;

/** The same action in the terms that the rest of the import knows. */
export function simplified(action: Term, scope: Scope): Term {
  if (action.kind !== "outside") return action;
  const [first, ...rest] = action.args ?? [];
  const [, verb] =
    /^(Set|Toggle|Increment)(?:Screen|Local)Variable$/.exec(action.name) ?? [];
  if (verb && scope.globals.has(screenVariable(scope, textOf(first))))
    return {
      ...action,
      name: `${verb}Variable`,
      args: [constant(screenVariable(scope, textOf(first))), ...rest],
    };
  if (action.name === "Hide" && !first)
    return { ...action, args: [constant(scope.owner ?? "")] };
  // A map or a list of chapters is often opened as one of the game's menus.
  const menu = action.name === "ShowMenu" ? sourceOfScreen(first, scope) : "";
  const leadsOn = startsElsewhere(menu) || /\b(Jump|Call) *\(/.test(menu);
  return leadsOn
    ? { ...action, name: "Show", args: [first!, NONE, ...rest] }
    : action;
}

/** With that of the screens that it uses or shows, but for the frame that all of Ren'Py's menus share. */
export function sourceOfScreen(
  name: Term | undefined,
  { world }: Scope,
): string {
  const written = (it: string): string =>
    world.outline.screens.get(it)?.statement.source() ?? "";
  const names = new Set([textOf(name) ?? ""]);
  for (const it of names)
    for (const [, inner] of written(it).matchAll(
      /\b(?:use +|Show\( *["'])(\w+)/g,
    ))
      if (!/^(game_menu|navigation)$/.test(inner!)) names.add(inner!);
  return [...names].map(written).join("\n");
}

/** The screen that an action shows. Its second argument is a transition. */
export function shownBy(action: Term, scope: Scope): ScreenUse | undefined {
  if (!isAction(action, /^(Show|ToggleScreen)$/)) return undefined;
  const [name, , ...args] = action.args ?? [];
  const named = new Map(
    [...(action.named ?? [])].filter(([key]) => key !== "transition"),
  );
  const list = tolerating(
    () => `(${argumentsOf({ args, named }, aside(scope))})`,
  );
  return { name: textOf(name) ?? "", list };
}

/** Menus, settings and screens that only show things are no part of the story. */
export function matters(action: Term, scope: Scope): boolean {
  if (!isAction(action, /^(Show|ToggleScreen)$/))
    return action.kind === "routine" || isAction(action, STEERS);
  return /\b(Jump|Call|Return|Start|SetVariable|Function) *\(/.test(
    sourceOfScreen(action.args?.[0], scope),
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
    const toggled = (): Term => {
      const on = given ?? named.get("true_value");
      if (!on) return not(truth(scope, old()));
      const off = args[kind === "Variable" ? 2 : 3] ?? named.get("false_value");
      return conditional(same(scope, old(), on), off ?? NONE, on);
    };
    const value =
      verb === "Set"
        ? (given ?? named.get("value") ?? NONE)
        : verb === "Toggle"
          ? toggled()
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
  else if (name === "Hide")
    emit(scope, { script: `hide screen ${textOf(first)}` });
  else if (!/^(NullAction|With)$/.test(name))
    scope.note(`The action ${name} is left out`);
}
