// What Python asks of a value: its size, its truth, and what it holds.
import { tolerating } from "../../story/report.ts";
import {
  anyOf,
  coerce,
  conditional,
  equal,
  logical,
  not,
  ordered,
} from "./operators.ts";
import { spend, type Scope } from "./scope.ts";
import { under } from "./store.ts";
import {
  ANY,
  ATOM,
  computed,
  constant,
  describe,
  EMPTY,
  isScalar,
  knownOf,
  NONE,
  operand,
  refuse,
  valueOf,
  textOf,
  type Place,
  type Term,
  type Value,
} from "./terms.ts";

import {
  current,
  isStore,
  item,
  keyLike,
  locate,
  read,
  sequence,
} from "./reading.ts";

/** The keys of a dict in play, if it is one map. */
export function mapOf(scope: Scope, { path }: Place): Value {
  const { store } = scope.world;
  const { slot, key } = locate(scope, path);
  if (!scope.isTrial) store.wantKeys(slot);
  const values =
    store.hasKeys(slot) && !key ? store.field(slot, ANY) : undefined;
  if (!values || values.shape) refuse(`the keys of ${slot.words.join(".")}`);
  return computed("string", store.codeOf(values));
}

export const isRecord = (scope: Scope, term: Term): boolean =>
  term.kind === "place" && locate(scope, term.path).slot.shape === "record";

export function size(scope: Scope, term: Term): Value {
  if (term.kind === "items") return constant(term.items.length);
  if (term.kind === "fields") return constant(term.fields.size);
  if (term.kind !== "place" && valueOf(term).known !== undefined)
    return constant([...String(knownOf(term))].length);
  const whole =
    term.kind !== "place"
      ? coerce(term, "string")
      : locate(scope, term.path).slot.shape === "record"
        ? mapOf(scope, term)
        : sequence(scope, term);
  return computed("integer", `${operand(whole, ATOM)}.size`);
}

/** Python takes any value for a condition. */
export function truth(scope: Scope, term: Term): Value {
  if (term.kind === "none") {
    if (!term.path) return constant(false);
    // Nothing converted sets it, but the writer may.
    scope.world.store.widen(locate(scope, term.path).slot, constant(false));
    return truth(scope, read(scope, term.path));
  }
  if (term.kind === "value") {
    if (term.known !== undefined) return constant(!!term.known);
    return term.type === "boolean"
      ? term
      : not(equal(term, constant(EMPTY[term.type])));
  }
  if (term.kind === "outside" && !term.args) refuse(`the name ${term.name}`);
  if (term.kind === "outside" || term.kind === "routine") return constant(true);
  const slot =
    term.kind === "place" ? locate(scope, term.path).slot : undefined;
  const hasFields =
    slot?.shape === "record" &&
    !scope.world.store.hasKeys(slot) &&
    slot.fields.size > 0 &&
    [...slot.starts.values()].some(
      (it) => it.kind === "fields" && it.fields.size > 0,
    );
  if (hasFields || slot?.parent || (term.kind === "fields" && term.parent))
    return constant(true);
  return ordered(">", size(scope, term), constant(0));
}

export function same(scope: Scope, left: Term, right: Term): Value {
  if (left.kind === "none" && right.kind !== "none") {
    if (!left.path || right.kind !== "value") return same(scope, right, NONE);
    scope.world.store.widen(
      locate(scope, left.path).slot,
      constant(EMPTY[right.type]),
    );
    return same(scope, read(scope, left.path), right);
  }
  for (const side of [left, right])
    if (side.kind === "outside" && !side.args) refuse(`the name ${side.name}`);
  if (right.kind === "none") {
    if (left.kind !== "value" || !left.isLoose)
      return constant(left.kind === "none");
    if (left.type !== "string")
      scope.note(`None is held as ${EMPTY[left.type]}`);
    return not(truth(scope, left));
  }
  if (right.kind === "items" && right.items.length === 0)
    return not(truth(scope, left));
  if (left.kind === "outside" || right.kind === "outside")
    return constant(left === right);
  const isList = (it: Term): boolean =>
    it.kind === "items" || (it.kind === "place" && !it.isRecord);
  if (isList(left) !== isList(right)) return constant(false);
  const [list, wanted] = left.kind === "items" ? [right, left] : [left, right];
  if (wanted.kind !== "items") return equal(valueOf(left), valueOf(right));
  if (wanted.isSet) refuse("a comparison of sets");
  return wanted.items.reduce<Value>(
    (all, it, at) =>
      all.known === false
        ? all
        : logical("and", all, same(scope, item(scope, list, constant(at)), it)),
    equal(size(scope, list), size(scope, wanted)),
  );
}

export function contains(scope: Scope, owner: Term, sought: Term): Value {
  const has = (whole: Value, part: Value): Value =>
    computed("boolean", `${operand(whole, ATOM)}.has(${part.code})`);
  if (owner.kind === "items" || owner.kind === "fields") {
    const all =
      owner.kind === "items"
        ? owner.items
        : [...owner.fields.keys()].map((name) =>
            keyLike(
              coerce(sought, sought.kind === "value" ? sought.type : "string"),
              name,
            ),
          );
    spend(scope, all.length);
    const isLong =
      all.length > 3 &&
      sought.kind === "value" &&
      sought.known === undefined &&
      !sought.isClosed;
    const whole =
      isLong &&
      tolerating(() =>
        sequence(
          scope,
          owner.kind === "items" ? owner : { kind: "items", items: all },
        ),
      );
    if (whole && whole.type === sought.type) return has(whole, sought);
    return anyOf(all.map((it) => same(scope, sought, it)));
  }
  if (owner.kind === "value") {
    const [whole, part] = [coerce(owner, "string"), coerce(sought, "string")];
    if (whole.known === undefined || part.known === undefined)
      return has(whole, part);
    return constant(String(whole.known).includes(String(part.known)));
  }
  if (owner.kind === "none" && owner.path) return constant(false);
  if (isStore(owner) && textOf(sought))
    return constant(scope.world.store.has(textOf(sought)!));
  if (owner.kind !== "place") return refuse(`a search in ${describe(owner)}`);
  const { store } = scope.world;
  const { slot, key } = locate(scope, owner.path);
  if (slot.shape === "record") return hasKey(scope, owner, valueOf(sought));
  if (key)
    return has(computed("string", store.codeOf(slot)), under(key, sought));
  if (!slot.type) store.widen(slot, sought);
  const whole = sequence(scope, owner);
  return has(whole, coerce(sought, whole.type));
}

function hasKey(scope: Scope, owner: Place, name: Value): Value {
  const { store } = scope.world;
  const { slot, key } = locate(scope, [...owner.path, name]);
  const isMap = store.hasKeys(locate(scope, owner.path).slot);
  if (isMap && !slot.shape)
    return computed("boolean", `${store.codeOf(slot)}.has(${key!.code})`);
  if (slot.shape || slot.fixed) {
    if (!key && slot.starts.size > 0) return constant(true);
    if (key && !slot.isWritten)
      return anyOf(
        [...slot.starts.keys()].map((it) => equal(key, constant(it))),
      );
    scope.note(
      "A list or dict inside another is taken to be there from the start",
    );
    return constant(true);
  }
  if (slot.starts.size > 0) return constant(true);
  if (!slot.isWritten) return constant(false);
  if (slot.mayBeEmpty) {
    if (!scope.isTrial) store.wantKeys(locate(scope, owner.path).slot);
    scope.note('A key that holds 0, False or "" is taken to be missing');
  }
  return truth(scope, read(scope, [...owner.path, name]));
}

/** `owner.get(key, otherwise)` */
export function itemOr(
  scope: Scope,
  owner: Term,
  key: Term,
  otherwise: Term,
): Term {
  if (key.kind === "none") return otherwise;
  const isEmpty =
    otherwise.kind === "none" ||
    (isScalar(otherwise) &&
      knownOf(otherwise) !== undefined &&
      !knownOf(otherwise));
  if (owner.kind === "place" && (isEmpty || !isScalar(otherwise))) {
    // A missing key reads as empty by itself.
    const { store } = scope.world;
    const { slot } = locate(scope, [...owner.path, valueOf(key)]);
    if (otherwise.kind === "value" && !slot.type && !slot.shape)
      store.widen(slot, otherwise);
    if (!isEmpty && !slot.fixed) {
      if (size(scope, otherwise).known !== 0)
        refuse("a default that is a list or a dict");
      store.shape(
        slot,
        otherwise.kind === "items"
          ? otherwise.isSet
            ? "set"
            : "list"
          : "record",
      );
    }
    return item(scope, owner, key);
  }
  const test = contains(scope, owner, key);
  if (test.known === false) return otherwise;
  const found = item(scope, owner, key);
  return conditional(
    test,
    found.kind === "none" ? otherwise : found,
    otherwise,
  );
}

/** What `for` goes through, where the import knows it. */
export function iterate(scope: Scope, term: Term): Term[] {
  if (term.kind === "items") return term.items.map((it) => current(scope, it));
  if (term.kind === "fields")
    return [...term.fields.keys()].map((it) => constant(it));
  if (typeof knownOf(term) === "string")
    return [...String(knownOf(term))].map((it) => constant(it));
  const slot =
    term.kind === "place" ? locate(scope, term.path).slot : undefined;
  if (slot?.shape !== "record") return refuse(`the items of ${describe(term)}`);
  // A dict that gains no keys in play.
  const [start, other] = slot.starts.values();
  const gains = scope.world.store.hasKeys(slot)
    ? slot.fields.get(ANY)?.gainsKeys
    : [...slot.fields.values()].some(
        (it) => it.isWritten && it.starts.size === 0,
      );
  if (start?.kind !== "fields" || other || gains)
    refuse(`the keys of ${slot.words.join(".")}`);
  return iterate(scope, start);
}
