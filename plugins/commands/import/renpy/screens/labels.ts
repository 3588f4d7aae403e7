// What an option that stands for a button says.
import { equal } from "../python/operators.ts";
import { attribute } from "../python/reading.ts";
import {
  knownOf,
  textOf,
  valueOf,
  type Term,
  type Value,
} from "../python/terms.ts";
import { isAction, leaves } from "./actions.ts";
import { textIn, type Widget } from "./widget.ts";

export const nameOf = (action: Term): string =>
  action.kind === "outside"
    ? String(
        knownOf(action.args?.[0]) ??
          (action.name === "Return" ? "Go on" : action.name),
      )
    : "Use";

/** Its text, or else a word for what it does. */
export function labelOf(widget: Widget): string {
  const { given, settings, kind, actions } = widget;
  const own = [
    /button$/.test(kind) ? given : undefined,
    settings.get("alt"),
    settings.get("tooltip"),
  ].map((code) => textIn(widget, code)?.trim());
  const text = own.find(
    (it) => it && /[\p{L}\p{N}]/u.test(it) && !it.includes("{alpha=0}"),
  );
  return (
    text ??
    nameOf(actions.find(leaves) ?? actions[0]!)
      .replace(/^True$/i, "Go on")
      .replace(/[_.]+/g, " ")
      .trim()
      .replace(/^./u, (it) => it.toUpperCase())
  );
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
