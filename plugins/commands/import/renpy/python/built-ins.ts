// Python's own functions, and those of Ren'Py that only give a value.
import { parsePython } from "../read/python.ts";
import { evaluate } from "./expressions.ts";
import { formatted } from "./format.ts";
import { sorted } from "./methods.ts";
import { anyOf, equal, not } from "./operators.ts";
import { iterate, size, truth } from "./questions.ts";
import { attribute, choose, isStore, item, locate, lookUp } from "./reading.ts";
import { spend, type Scope } from "./scope.ts";
import { assignAttribute } from "./simple.ts";
import {
  constant,
  describe,
  isReference,
  itemsIn,
  knownOf,
  listOf,
  matcher,
  NONE,
  numberOf,
  refuse,
  textOf,
  valueOf,
  type Term,
  type Value,
} from "./terms.ts";
import { type BuiltIn, ofOne, known } from "./built-in.ts";
import { LOOK_UPS } from "./look-ups.ts";
import { NUMBERS } from "./numbers.ts";
import { RANDOM } from "./random.ts";

function collection(isSet: boolean): BuiltIn {
  return ({ args: [from] }, scope) => {
    if (
      from?.kind === "place" &&
      locate(scope, from.path).slot.shape !== "record"
    )
      return from;
    const items = from ? iterate(scope, from) : [];
    const distinct = new Map(
      items.map((it) => [it.kind === "none" ? "" : (knownOf(it) ?? it), it]),
    );
    return {
      ...listOf(isSet ? [...distinct.values()] : items, scope.guards),
      isSet,
    };
  };
}

/** The global that a text names, or the one among those that it can name. */
function globalNamed(name: Value, scope: Scope): Term {
  const global = { ...scope, locals: new Map() };
  const fits = matcher(name.texts ?? []);
  const names = scope.world.store.names.filter(
    (it) => fits(it) && lookUp(global, it).kind === "value",
  );
  const numbers = names.filter(
    (it) => valueOf(lookUp(global, it)).type !== "string",
  );
  return choose(
    scope,
    (numbers[0] ? numbers : names).map((it) => [
      equal(name, constant(it)),
      lookUp(global, it),
    ]),
  );
}

const TYPES: Record<string, RegExp> = {
  string: /^(str|basestring|unicode)$/,
  integer: /^int$/,
  decimal: /^float$/,
  boolean: /^(bool|int)$/,
  list: /^(list|tuple)$/,
  set: /^set$/,
  record: /^dict$/,
};

function isInstance(term: Term, type: Term, scope: Scope): boolean {
  if (term.kind === "outside" || isReference(term))
    refuse(`the type of ${describe(term)}`);
  const slot =
    term.kind === "place" ? locate(scope, term.path).slot : undefined;
  for (
    let its =
      slot?.parent ?? (term.kind === "fields" ? term.parent : undefined);
    its;
    its = its.parent
  )
    if (its === type) return true;
  const kind =
    slot?.shape ??
    (term.kind === "value"
      ? term.type
      : term.kind === "items"
        ? term.isSet
          ? "set"
          : "list"
        : term.kind === "fields" && !term.parent
          ? "record"
          : "");
  return type.kind === "outside" && !!TYPES[kind]?.test(type.name);
}

const same = ofOne((term) => term);
export const text = ofOne((term, scope) => formatted(term, "", scope));

export const BUILT_INS: Record<string, BuiltIn> = {
  _: same,
  __: same,
  _p: same,
  str: text,
  repr: ofOne((term, scope) =>
    valueOf(term).type === "string"
      ? refuse("repr of a text")
      : formatted(term, "", scope),
  ),
  len: ofOne((term, scope) => size(scope, term)),
  bool: ofOne((term, scope) => truth(scope, term)),
  any: ofOne((term, scope) =>
    anyOf(iterate(scope, term).map((it) => truth(scope, it))),
  ),
  all: ofOne((term, scope) =>
    not(anyOf(iterate(scope, term).map((it) => not(truth(scope, it))))),
  ),
  range({ args }, scope) {
    const numbers = args.map(
      (it) => numberOf(it) ?? refuse("a range that varies"),
    );
    const [start = 0, end = 0, step = 1] =
      numbers.length === 1 ? [0, ...numbers] : numbers;
    const length = Math.max(Math.ceil((end - start) / (step || 1)), 0);
    spend(scope, length);
    return listOf(
      Array.from({ length }, (_, at) => constant(start + at * step)),
      scope.guards,
    );
  },
  list: collection(false),
  tuple: collection(false),
  set: collection(true),
  dict: ({ args, named }, { guards }) =>
    args[0]
      ? refuse("a copy of a dict")
      : { kind: "fields", fields: named, guards },
  object: () => ({ kind: "outside", name: "object", args: [] }),
  sorted: ({ args, named }, scope) =>
    listOf(sorted(iterate(scope, args[0] ?? NONE), named, scope), scope.guards),
  reversed: ofOne((term, scope) =>
    listOf(iterate(scope, term).reverse(), scope.guards),
  ),
  enumerate: ({ args: [all = NONE, start] }, scope) =>
    listOf(
      iterate(scope, all).map((it, at) =>
        listOf([constant(at + (numberOf(start) ?? 0)), it]),
      ),
    ),
  zip({ args }, scope) {
    const lists = args.map((it) => iterate(scope, it));
    const length = Math.min(
      ...lists.map((it) => it.length),
      lists[0]?.length ?? 0,
    );
    return listOf(
      Array.from({ length }, (_, at) => listOf(lists.map((it) => it[at]!))),
    );
  },
  ord: ofOne((term) => constant(known(term).codePointAt(0) ?? 0)),
  chr: ofOne((term) =>
    constant(
      String.fromCharCode(numberOf(term) ?? refuse("a character that varies")),
    ),
  ),
  isinstance: ({ args: [term = NONE, types] }, scope) =>
    constant(itemsIn(types).some((it) => isInstance(term, it, scope))),
  eval: ofOne((term, scope) =>
    textOf(term) === undefined
      ? globalNamed(valueOf(term), scope)
      : evaluate(parsePython(known(term)), scope),
  ),
  getattr({ args: [owner = NONE, name = NONE, otherwise] }, scope) {
    if (textOf(name) === undefined)
      return isStore(owner)
        ? globalNamed(valueOf(name), scope)
        : item(scope, owner, name);
    const found = attribute(scope, owner, known(name));
    const isMissing = !found || (found.kind === "outside" && !found.args);
    return isMissing
      ? (otherwise ?? refuse(`the attribute ${known(name)}`))
      : found;
  },
  hasattr({ args: [owner = NONE, name] }, scope) {
    const found = attribute(scope, owner, known(name));
    return constant(!!found && (found.kind !== "outside" || !!found.args));
  },
  setattr({ args: [owner = NONE, name, term = NONE] }, scope) {
    assignAttribute(scope, owner, known(name), term);
    return NONE;
  },
  globals: (_, scope) => ({
    kind: "outside",
    name: scope.isStartUp ? "globals" : "store",
  }),
  "store.get": ({ args, named }, scope) =>
    BUILT_INS.getattr!(
      { args: [{ kind: "outside", name: "store" }, ...args], named },
      scope,
    ),

  ...NUMBERS,
  ...RANDOM,
  ...LOOK_UPS,
};
