// Ways of writing that mean more than their parts can be converted to.
import { tolerating } from "../../story/report.ts";
import type { Python } from "../read/python.ts";
import { bodyOf } from "./blocks.ts";
import { evaluate } from "./expressions.ts";
import { isRecord } from "./questions.ts";
import { locate, sequence } from "./reading.ts";
import { aside, emit, type Scope } from "./scope.ts";
import {
  isScalar,
  knownOf,
  numberOf,
  refuse,
  valueOf,
  type Term,
} from "./terms.ts";

/** `items[:] = items[-n:]`, or the same with a plain name on the left. */
export function keepsLatest(
  target: Python,
  { parts }: Python,
  scope: Scope,
): boolean {
  const [list, slice] = parts;
  const count =
    /^\[-[^:]+:\]$/.test(slice?.text ?? "") &&
    target.text.replace(/\[:\]$/, "") === list!.text;
  const place = count && evaluate(list!, scope);
  if (!place || place.kind !== "place") return false;
  const most = -(
    numberOf(evaluate(slice!.parts[0]!.parts[0]!, scope)) ??
    refuse("a slice that varies")
  );
  const { code } = sequence(scope, place);
  emit(scope, {
    loop: `while ${code}.size > ${most}`,
    body: [{ command: `remove ${code}[0] from ${code}`, sets: code }],
  });
  return true;
}

/** Makes an empty entry of a dict. A missing one reads as empty anyway, so it only teaches the entry's shape. */
export function declareKey(
  scope: Scope,
  owner: Term,
  key: Term,
  start: Term,
): boolean {
  const isEmpty =
    start.kind === "items"
      ? start.items.length === 0
      : start.kind === "fields"
        ? start.fields.size === 0
        : knownOf(start) !== undefined && !knownOf(start);
  if (!isEmpty || owner.kind !== "place" || !isRecord(scope, owner))
    return false;
  const { store } = scope.world;
  const { slot } = locate(scope, [...owner.path, valueOf(key)]);
  if (isScalar(start)) {
    if (slot.isKeyed) return false;
    store.widen(slot, start);
  } else {
    store.shape(
      slot,
      start.kind === "items" ? (start.isSet ? "set" : "list") : "record",
    );
    store.learn(slot, { isWritten: slot.starts.size === 0 || undefined });
  }
  return true;
}

/** `if key not in table: table[key] = []` */
export function declaresKey({ parts }: Python, scope: Scope): boolean {
  const [key, not, , table] = parts[1]!.parts;
  const [only, more] = bodyOf(parts[2]!);
  const fits =
    !more &&
    !parts[3] &&
    not?.type === "not" &&
    table &&
    only?.type === "AssignStatement" &&
    only.parts[0]!.text === `${table.text}[${key!.text}]`;
  const terms =
    fits &&
    tolerating(() =>
      [table, key!, only.parts[2]!].map((it) => evaluate(it, aside(scope))),
    );
  return (
    !!terms &&
    !scope.isStartUp &&
    declareKey(scope, ...(terms as [Term, Term, Term]))
  );
}
