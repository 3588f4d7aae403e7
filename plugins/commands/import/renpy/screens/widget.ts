// One thing on a screen, and its values.
import { shortHash } from "../../../../compiler/project/short-hash.ts";
import { tolerating } from "../../story/report.ts";
import { evaluate } from "../python/expressions.ts";
import { logical, not } from "../python/operators.ts";
import { truth } from "../python/questions.ts";
import { spend, type Scope } from "../python/scope.ts";
import {
  constant,
  itemsIn,
  NONE,
  textOf,
  type Term,
  type Value,
} from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import { parsePython } from "../read/python.ts";
import { leaves, screenVariable } from "./actions.ts";

/** What the statements around a part of a screen say of it. */
export interface Setting {
  scope: Scope;
  /** When it is there, and can be used. */
  test: Value;
  /** Inside a box, where only Ren'Py's layout knows its place. */
  isLaidOut: boolean;
}

/** A button, a timer, a field, or a picture or text that is only shown. */
export interface Widget extends Setting {
  kind: string;
  statement: Statement;
  /** What follows its kind, such as a button's text. */
  given?: string;
  properties: Map<string, string>;
  actions: Term[];
}

/** `If` is decided before any action is taken, so each way is a button of its own. */
export function casesOf(
  actions: Term[],
  test: Value,
  scope: Scope,
): [Value, Term[]][] {
  const at = actions.findIndex(
    (it) =>
      it.kind === "items" ||
      (it.kind === "outside" &&
        /^(If|SensitiveIf|SelectedIf|Confirm)$/.test(it.name)),
  );
  const action = actions[at];
  if (!action) return [[test, actions.filter(({ kind }) => kind !== "none")]];
  spend(scope, 100);
  const put = (
    inner: Term | undefined,
    when = constant(true),
  ): [Value, Term[]][] =>
    casesOf(
      actions.toSpliced(at, 1, ...itemsIn(inner)),
      logical("and", test, when),
      scope,
    );
  if (action.kind !== "outside") return put(action);
  const { name, args = [], named } = action;
  if (name === "Confirm") return put(args[1] ?? named?.get("yes"));
  const first = args[0] ?? NONE;
  if (name === "SelectedIf")
    return put(first.kind === "outside" ? first : undefined);
  const holds = truth(scope, first);
  if (name === "SensitiveIf") return put(undefined, holds);
  return [
    ...put(args[1] ?? named?.get("true"), holds),
    ...put(args[2] ?? named?.get("false"), not(holds)),
  ];
}

export const valueIn = (
  { scope }: Widget,
  code: string | undefined,
): Term | undefined =>
  code ? tolerating(() => evaluate(parsePython(code), scope)) : undefined;

/** In Ren'Py's markup, with the screen's own values filled in. */
export const textIn = (
  widget: Widget,
  code: string | undefined,
): string | undefined =>
  textOf(valueIn(widget, code))?.replace(
    /(?<!\[)\[([^[\]!:]+)(?:![a-z]+)?\]/g,
    (whole, inner: string) => {
      const term = widget.scope.locals.has(/^\w*/.exec(inner)![0])
        ? valueIn(widget, inner)
        : undefined;
      if (term?.kind !== "value") return whole;
      if (term.known !== undefined) return String(term.known);
      // The line is converted where the screen's locals are gone.
      const name = `local_${shortHash(term.code).replace(/\W/g, "")}`;
      widget.scope.world.settings.set(name, term);
      return whole.replace(inner, name);
    },
  );

const MOST_HEADINGS = 4;

/** The words that are always on a screen. Many short ones are the headings of a layout, and say nothing without it. */
export function textsOf(widgets: Widget[]): string[] {
  const texts = widgets.flatMap(
    (it) =>
      (/^(text|label)$/.test(it.kind) &&
        it.test.known &&
        textIn(it, it.given)?.trim()) ||
      [],
  );
  const told = texts.filter((it) => it.length > 20 || it.includes("["));
  return texts.length - told.length > MOST_HEADINGS ? told : texts;
}

/** The global that a field edits. */
export function variableOf(field: Widget): string | undefined {
  const value = valueIn(field, field.properties.get("value"));
  if (value?.kind !== "outside") return undefined;
  const [first, second] = value.args ?? [];
  if (value.name === "VariableInputValue") return textOf(first);
  if (/^(Screen|Local)VariableInputValue$/.test(value.name))
    return screenVariable(field.scope, textOf(first));
  const owner = /^FieldInputValue\( *([\w.]+)/.exec(
    field.properties.get("value")!,
  );
  return owner && textOf(second) ? `${owner[1]}.${textOf(second)}` : undefined;
}

export const isOption = ({ actions, kind }: Widget): boolean =>
  actions.length > 0 && kind !== "timer";

/** Enter in a field ends a called screen too. */
export const endsScreen = ({ actions, kind }: Widget): boolean =>
  kind === "input" || actions.some(leaves);
