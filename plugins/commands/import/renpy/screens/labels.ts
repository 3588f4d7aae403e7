// What an option that stands for a button says.
import { titleOf } from "../../story/names.ts";
import { equal } from "../python/operators.ts";
import { attribute } from "../python/reading.ts";
import {
  describe,
  knownOf,
  textOf,
  valueOf,
  type Term,
  type Value,
} from "../python/terms.ts";
import { isAction, leaves } from "./actions.ts";
import { textIn, type Widget } from "./widget.ts";

/** A word for what it does: where it leads, what it gives back or sets, or else its picture's name. */
function purposeOf(widget: Widget): string {
  const { actions, properties } = widget;
  const words = [...actions.filter(leaves), ...actions].map((action) => {
    if (action.kind !== "outside") return undefined;
    const [first, second] = action.args ?? [];
    if (action.name === "MainMenu") return "Main menu";
    if (action.name === "Function") return textOf(second) ?? describe(first!);
    if (!/^(Jump|Call|Return|Show|Toggle|Set|Increment|Add)/.test(action.name))
      return undefined;
    const known = textOf(action.args?.findLast(textOf)) ?? knownOf(first);
    const named = action.name.startsWith("Set") ? known : knownOf(first);
    return typeof named === "boolean" ? ["No", "Yes"][+named] : named;
  });
  const picture = textIn(
    widget,
    properties.get("auto") ?? properties.get("idle"),
  )?.replace(/^.*\/|[-_ ]*(%s|idle)|\.\w+$/gi, "");
  return String(words.find((it) => it !== undefined) ?? (picture || "Go on"));
}

/** Its text, or else a word for what it does. */
export function labelOf(widget: Widget): string {
  const { given, properties, kind } = widget;
  const own = [
    /button$/.test(kind) ? given : undefined,
    properties.get("alt"),
    properties.get("tooltip"),
  ].map((code) => textIn(widget, code)?.trim());
  const text = own.find(
    (it) => it && /[\p{L}\p{N}]/u.test(it) && !it.includes("{alpha=0}"),
  );
  return text ?? titleOf(purposeOf(widget));
}

/** A button that only sets a variable shows when the variable has that value. */
export function isChosen({
  actions: [action, other],
  scope,
}: Widget): Value | undefined {
  if (other || !isAction(action!, /^Set(Variable|Field)$/)) return undefined;
  const [value, name, owner = { kind: "outside", name: "store" } as Term] =
    action.args!.toReversed();
  const held = attribute(scope, owner, textOf(name) ?? "");
  const test =
    held && knownOf(value) !== undefined
      ? equal(valueOf(held), valueOf(value!))
      : undefined;
  return test?.known === undefined ? test : undefined;
}
