// The methods of texts, lists, sets and dicts.
import { apply, type Arguments } from "./calls.ts";
import { braceFormat } from "./format.ts";
import {
  anyOf,
  asNumber,
  called,
  coerce,
  concatenate,
  equal,
  not,
  ordered,
} from "./operators.ts";
import { contains, isRecord, itemOr, iterate, size } from "./questions.ts";
import { item, locate } from "./reading.ts";
import { emit, type Scope } from "./scope.ts";
import { declareKey } from "./idioms.ts";
import {
  ATOM,
  constant,
  describe,
  isNumber,
  itemsIn,
  knownOf,
  listOf,
  NONE,
  numberOf,
  refuse,
  type Constant,
  type Fields,
  type Items,
  type Place,
  type Term,
  type Value,
} from "./terms.ts";
import { clear, keep, settle, temporary } from "./writing.ts";
import { assignItem, changeable, changeMembers, extend } from "./containers.ts";

const capitalize = (text: string): string =>
  text.toLowerCase().replace(/^./u, (it) => it.toUpperCase());

const OF_KNOWN_TEXT: Record<
  string,
  (text: string, ...args: string[]) => Constant | string[]
> = {
  lower: (text) => text.toLowerCase(),
  casefold: (text) => text.toLowerCase(),
  upper: (text) => text.toUpperCase(),
  capitalize,
  title: (text) => text.replace(/\p{L}+/gu, capitalize),
  strip: (text, marks) =>
    marks ? refuse("`strip` of given characters") : text.trim(),
  isdigit: (text) => /^\d+$/.test(text),
  startswith: (text, ...starts) => starts.some((it) => text.startsWith(it)),
  endswith: (text, ...ends) => ends.some((it) => text.endsWith(it)),
  replace: (text, old, put) => text.split(old!).join(put),
  split: (text, mark, most) =>
    most
      ? refuse("`split` with a limit")
      : mark
        ? text.split(mark)
        : (text.match(/\S+/g) ?? []),
};

function textMethod(
  text: Value,
  name: string,
  { args, named }: Arguments,
  scope: Scope,
): Term {
  if (name === "format") return braceFormat(text, args, named, scope);
  if (name === "join")
    return iterate(scope, args[0] ?? NONE)
      .flatMap((it, at) => [at > 0 ? text : constant(""), coerce(it, "string")])
      .reduce(concatenate, constant(""));
  const given = args.flatMap(itemsIn).map(knownOf);
  if (
    text.known !== undefined &&
    Object.hasOwn(OF_KNOWN_TEXT, name) &&
    !given.includes(undefined)
  ) {
    const result = OF_KNOWN_TEXT[name]!(
      String(text.known),
      ...given.map(String),
    );
    return Array.isArray(result)
      ? listOf(
          result.map((it) => constant(it)),
          scope.guards,
        )
      : constant(result);
  }
  if (/^(starts|ends)with$/.test(name) && args.length === 1)
    return anyOf(
      itemsIn(args[0]).map((it) =>
        called(
          "boolean",
          name.replace("with", "_with"),
          coerce(text, "string"),
          coerce(it, "string"),
        ),
      ),
    );
  const slot = text.path && locate(scope, text.path).slot;
  // What a player types is trimmed already, and a number is asked for until it is one.
  if (name === "strip" && slot?.isTypedIn && args.length === 0) return text;
  if (/^is(digit|numeric|decimal)$/.test(name) && slot?.isTypedIn) {
    scope.world.store.readAsNumber(slot);
    return ordered(">=", text, constant(0));
  }
  if (
    args.length > 0 ||
    isNumber(text) ||
    !/^(lower|casefold|upper|capitalize|title|strip)$/.test(name)
  )
    refuse(`the method ${name}`);
  if (name === "title")
    scope.note("`title` gives only the first word a capital");
  const plain = coerce(text, "string");
  const code =
    name === "title" || name === "capitalize"
      ? called("string", "capitalize", called("string", "lower", plain))
      : called(
          "string",
          { strip: "trim", casefold: "lower" }[name] ?? name,
          plain,
        );
  const texts =
    text.texts &&
    new Set([...text.texts].map((it) => String(OF_KNOWN_TEXT[name]!(it))));
  return { ...code, level: ATOM, texts, isClosed: text.isClosed };
}

export function callMethod(
  owner: Term,
  name: string,
  given: Arguments,
  scope: Scope,
): Term {
  if (name === "__len__") return size(scope, owner);
  if (owner.kind === "value") return textMethod(owner, name, given, scope);
  const [first = NONE, second = NONE] = given.args;
  const isDict = owner.kind === "fields" || isRecord(scope, owner);
  if (isDict && name === "get") return itemOr(scope, owner, first, second);
  if (isDict && /^(keys|values|items)$/.test(name)) {
    const pairs = iterate(scope, owner).map((key) =>
      listOf([key, item(scope, owner, key)]),
    );
    return listOf(
      name === "items"
        ? pairs
        : pairs.map(({ items }) => items[name === "keys" ? 0 : 1]!),
    );
  }
  if (name === "copy")
    return owner.kind === "fields"
      ? {
          ...owner,
          fields: new Map(owner.fields),
          home: undefined,
          guards: scope.guards,
        }
      : owner.kind === "items"
        ? listOf([...owner.items], scope.guards)
        : owner;
  if (
    name === "index" &&
    owner.kind === "items" &&
    knownOf(first) !== undefined
  )
    return constant(
      owner.items.findIndex((it) => knownOf(it) === knownOf(first)),
    );
  if (
    !/^(append|add|extend|update|remove|discard|pop|clear|setdefault|sort|insert)$/.test(
      name,
    )
  )
    refuse(`the method ${name}`);

  const target = changeable(scope, owner);
  if (isDict) return changeDict(target as Fields | Place, name, given, scope);
  if (target.kind === "items")
    return changeKnownList(target, name, given, scope);
  return changeList(target as Place, name, first, scope);
}

function changeDict(
  dict: Fields | Place,
  name: string,
  { args, named }: Arguments,
  scope: Scope,
): Term {
  const [key = NONE, value = NONE] = args;
  if (name === "update") {
    for (const each of key.kind === "none" ? [] : iterate(scope, key))
      assignItem(scope, dict, each, item(scope, key, each));
    for (const [each, term] of named)
      assignItem(scope, dict, constant(each), term);
  } else if (name === "setdefault") {
    if (!declareKey(scope, dict, key, value)) {
      const test = not(contains(scope, dict, key));
      const inner = test.known
        ? scope
        : { ...scope, steps: [], guards: scope.guards + 1 };
      if (test.known !== false) assignItem(inner, dict, key, value);
      if (test.known === undefined)
        emit(scope, { test: test.code, yes: inner.steps!, no: [] });
    }
    return item(scope, dict, key);
  } else if (name === "pop") {
    const held = settle(scope, "item", itemOr(scope, dict, key, value));
    if (dict.kind === "place") changeMembers(scope, "remove", dict, key);
    else
      dict.fields.delete(String(knownOf(key) ?? refuse("a key that varies")));
    return held;
  } else if (name !== "clear") refuse(`the method ${name} of a dict`);
  else if (dict.kind === "place") clear(scope, dict);
  else dict.fields.clear();
  return NONE;
}

export function sorted(
  items: Term[],
  named: Arguments["named"],
  scope: Scope,
): Term[] {
  const by = named.get("key");
  const keyed = items.map((it): [Constant, Term] => [
    knownOf(by ? apply(by, { args: [it], named: new Map() }, scope) : it) ??
      refuse("an order that varies"),
    it,
  ]);
  const way = knownOf(named.get("reverse")) ? -1 : 1;
  return keyed
    .sort(([a], [b]) => way * (Number(a > b) - Number(a < b)))
    .map(([, it]) => it);
}

function changeKnownList(
  list: Items,
  name: string,
  { args, named }: Arguments,
  scope: Scope,
): Term {
  const [first = NONE, second = NONE] = args;
  const { items } = list;
  const find = (sought: Term): number =>
    items.findIndex(
      (it) =>
        it === sought ||
        (it.kind === "value" &&
          sought.kind === "value" &&
          (equal(it, sought).known ?? refuse("a local list whose items vary"))),
    );
  const index = (): number =>
    numberOf(first) ?? refuse("a place in a list that varies");
  if (name === "pop")
    return (
      items.splice(args[0] ? index() : -1, 1)[0] ?? refuse("a missing item")
    );
  if (name === "insert") items.splice(index(), 0, second);
  else if (name === "clear") items.length = 0;
  else if (name === "sort") list.items = sorted(items, named, scope);
  else if (name === "remove" || name === "discard")
    items.splice(find(first), find(first) < 0 ? 0 : 1);
  else
    for (const each of /^(append|add)$/.test(name)
      ? [first]
      : iterate(scope, first))
      if (!list.isSet || find(each) < 0)
        items.push(settle(scope, "item", each));
  return NONE;
}

function changeList(
  list: Place,
  name: string,
  first: Term,
  scope: Scope,
): Term {
  if (name === "pop") {
    const at = first.kind === "none" ? constant(-1) : asNumber(first);
    const held = keep(scope, temporary(scope, "item"), item(scope, list, at));
    if (at.known !== 0)
      scope.note("`pop` takes out the first item that equals the one it gives");
    changeMembers(scope, "remove", list, held);
    return held;
  }
  if (name === "append" || name === "add")
    changeMembers(scope, "add", list, first);
  else if (name === "remove" || name === "discard")
    changeMembers(scope, "remove", list, first);
  else if (name === "extend" || name === "update") extend(scope, list, first);
  else if (name === "clear") clear(scope, list);
  else refuse(`the method ${name} of ${describe(list)}`);
  return NONE;
}
