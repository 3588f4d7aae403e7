// Changes to lists, sets and dicts.
import { withObject } from "./objects.ts";
import { coerce } from "./operators.ts";
import { iterate, mapOf } from "./questions.ts";
import { locate, read, sequence } from "./reading.ts";
import { emit, stepsOf, type Scope } from "./scope.ts";
import { cannotHold, isHeld, under } from "./store.ts";
import {
  ANY,
  constant,
  describe,
  isReference,
  knownOf,
  NONE,
  refuse,
  valueOf,
  type Fields,
  type Items,
  type Place,
  type Term,
} from "./terms.ts";
import { drawnOnce, write, temporary, settle, keep } from "./writing.ts";

/** The container itself if the import can change it, or else its variables. */
export function changeable(scope: Scope, term: Term): Items | Fields | Place {
  if (term.kind === "place") return term;
  if (term.kind !== "items" && term.kind !== "fields")
    return refuse(`a change to ${describe(term)}`);
  if (scope.isStartUp || (!term.home && term.guards === scope.guards))
    return term;
  stepsOf(scope);
  if (!term.home) {
    const { store } = scope.world;
    const local = term.kind === "items" && term.local;
    // The next round gives it a variable from the start.
    if (local && !store.changingLocals.has(local)) {
      store.changingLocals.add(local);
      store.version++;
    }
    refuse("a local list or dict that changes under a condition");
  }
  scope.world.store.thaw(String(term.home[0]!.known));
  const place = read(scope, term.home);
  return place.kind === "place"
    ? place
    : refuse("a change to a list of lists or objects");
}

export function assignItem(
  scope: Scope,
  owner: Term,
  key: Term,
  term: Term,
): void {
  if (isReference(owner)) {
    const value = drawnOnce(scope, term);
    return void withObject(
      scope,
      owner,
      (it, inner) => void assignItem(inner, it, key, value),
    );
  }
  const target = changeable(scope, owner);
  const known = knownOf(key);
  if (target.kind !== "place") {
    if (known === undefined)
      refuse("a local list or dict with a key that varies");
    const value = settle(scope, "item", term);
    if (target.kind === "fields") target.fields.set(String(known), value);
    else target.items.splice(+known, 1, value);
    return;
  }
  const { slot } = locate(scope, target.path);
  if (slot.shape === "record")
    return write(scope, [...target.path, valueOf(key)], term);
  scope.world.store.widen(slot, term);
  const { code, type } = sequence(scope, target);
  const at =
    Number(known) < 0 ? `${code}.size - ${-known!}` : valueOf(key).code;
  emit(scope, {
    command: `${code}[${at}] = ${coerce(term, type).code}`,
    sets: code,
  });
}

export function changeMembers(
  scope: Scope,
  verb: "add" | "remove",
  place: Place,
  member: Term,
): void {
  const { store } = scope.world;
  const { slot, key } = locate(scope, place.path);
  if (verb === "add" && member.kind === "fields" && !member.home) {
    // A list of records is a list for each of their fields.
    store.learn(slot, { holdsRecords: true });
    for (const [name, value] of member.fields) {
      if (value.kind === "none") continue;
      const path = [...place.path, constant(name)];
      store.shape(locate(scope, path).slot, "list");
      changeMembers(scope, verb, { kind: "place", path }, value);
    }
    return;
  }
  if (slot.shape === "record") {
    const path = [...place.path, valueOf(member)];
    if (!store.hasKeys(slot)) return write(scope, path, NONE);
    const { code } = mapOf(scope, place);
    store.learn(store.field(slot, ANY), { gainsKeys: true });
    return emit(scope, {
      command: `remove ${under(undefined, member).code} from ${code}`,
      sets: code,
    });
  }
  if (!isHeld(member)) cannotHold(member);
  const given = key ? under(key, member) : member;
  store.widen(slot, given);
  const sets = store.codeOf(slot);
  const { code } = coerce(given, slot.type ?? "string");
  const step = {
    command: `${verb} ${code} ${verb === "add" ? "to" : "from"} ${sets}`,
    sets,
  };
  // Only texts make a set, so any other is a list that is kept free of repeats.
  const checks =
    verb === "add" && slot.shape === "set" && slot.type !== "string";
  emit(
    scope,
    checks ? { test: `not ${sets}.has(${code})`, yes: [step], no: [] } : step,
  );
}

export function extend(scope: Scope, place: Place, more: Term): void {
  if (more.kind !== "place") {
    for (const member of iterate(scope, more))
      changeMembers(scope, "add", place, member);
    return;
  }
  const each = temporary(scope, "item");
  const list = sequence(scope, more);
  const inner = { ...scope, steps: [] };
  changeMembers(inner, "add", place, keep({ ...scope, steps: [] }, each, list));
  emit(scope, {
    loop: `for ${valueOf(read(scope, each)).code} in ${list.code}`,
    body: inner.steps,
  });
}
