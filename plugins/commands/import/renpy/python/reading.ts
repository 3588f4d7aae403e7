// Reads names, attributes and items.
import { paramNames } from "../read/outline.ts";
import {
  arithmetic,
  asNumber,
  coerce,
  conditional,
  equal,
} from "./operators.ts";
import { partOf } from "./objects.ts";
import { spend, type Scope } from "./scope.ts";
import type { Slot } from "./store.ts";
import {
  ANY,
  ATOM,
  computed,
  constant,
  describe,
  isNumber,
  isReference,
  isScalar,
  knownOf,
  NONE,
  refuse,
  valueOf,
  wider,
  type Fields,
  type Items,
  type Path,
  type Place,
  type Term,
  type Value,
} from "./terms.ts";

export const locate = (scope: Scope, path: Path): { slot: Slot; key?: Value } =>
  scope.world.store.locate(path, scope.isTrial);

/** A label's parameters are seen under it and its local labels; under later labels of its file, where no global has the name. */
export function pathOf({ world, under }: Scope, name: string): Path {
  const { outline, store } = world;
  if (!under || !outline.params.has(name)) return [constant(name)];
  const near = [under, outline.labels.get(under.name.split(".")[0]!)];
  const later = !store.has(name)
    ? outline.labelsIn.get(under.statement.file)!
    : [];
  const owner = [...near, ...later].find(
    (label) => label && paramNames(label).includes(name),
  );
  if (!owner) return [constant(name)];
  const path = [constant(`${owner.name}\t${name}`)];
  store.thaw(String(path[0]!.known));
  store.locate(path).slot.file = world.sceneOf(owner.statement.file);
  return path;
}

const CONSTANTS: Record<string, Term> = {
  _in_replay: NONE,
  main_menu: constant(false),
  "_preferences.language": NONE,
  "preferences.language": NONE,
  "config.developer": constant(false),
};

export const outside = ({ world }: Scope, name: string): Term =>
  world.settings.get(name) ??
  (Object.hasOwn(CONSTANTS, name)
    ? CONSTANTS[name]!
    : { kind: "outside", name });

/** The owner of all globals. */
export const isStore = (term: Term): boolean =>
  term.kind === "outside" && /^(renpy\.)?store$/.test(term.name);

export function lookUp(scope: Scope, name: string): Term {
  const { store } = scope.world;
  const local = scope.locals.get(name);
  if (local) return current(scope, local);
  const start = store.initial.get(name);
  if (scope.isStartUp) return start ?? outside(scope, name);
  const path = pathOf(scope, name);
  if (store.changing.has(String(path[0]!.known))) return read(scope, path);
  if (start?.kind !== "value" || scope.owner)
    return start ? current(scope, start) : outside(scope, name);
  // In the story a constant keeps its name, but for a text, which may name a file.
  if (start.type === "string") return start;
  return { ...valueOf(read(scope, path)), known: start.known };
}

/** A container that play changes is read from its variables. */
export function current(scope: Scope, term: Term): Term {
  const home = "home" in term && !scope.isStartUp ? term.home : undefined;
  if (!home || !scope.world.store.changing.has(String(home[0]!.known)))
    return term;
  return locate(scope, home).slot.fixed === term ? term : read(scope, home);
}

export function read(scope: Scope, path: Path): Term {
  const { slot, key } = locate(scope, path);
  if (slot.fixed) return current(scope, slot.fixed);
  if (slot.shape)
    return { kind: "place", path, isRecord: slot.shape === "record" };
  if (!slot.type) return { kind: "none", path };
  const name = scope.world.store.codeOf(slot);
  const isLoose = slot.isLoose || slot.starts.size === 0;
  const code = key ? `${name}[${key.code}]` : name;
  if (scope.assumed?.code === code) return constant(scope.assumed.text);
  const value = computed(slot.type, code, ATOM, {
    texts: slot.texts,
    isLoose,
    path,
  });
  if (slot.type === "string" && slot.getsNumbers && !slot.isTypedIn && !key)
    value.asNumber = () => {
      scope.world.store.learn(slot, { isReadAsNumber: true });
      return asNumber(read(scope, numberBeside(scope, slot)));
    };
  return value;
}

/** The variable that has the numbers which a variable of texts is given. */
export function numberBeside(scope: Scope, slot: Slot): Path {
  const path = [constant(`${slot.words.join("_")}_number`)];
  const beside = locate(scope, path).slot;
  const start = slot.starts.get("");
  if (start?.kind === "value" && isNumber(start)) beside.starts.set("", start);
  scope.world.store.widen(beside, beside.starts.get("") ?? constant(0));
  return path;
}

export function inherited(
  owner: Fields | undefined,
  name: string,
): Term | undefined {
  return owner && (owner.fields.get(name) ?? inherited(owner.parent, name));
}

/** Undefined where it is known that there is none. */
export function attribute(
  scope: Scope,
  owner: Term,
  name: string,
): Term | undefined {
  const bound = (term: Term | undefined): Term | undefined =>
    term?.kind === "routine" ? { ...term, self: owner } : term;
  if (isReference(owner))
    return partOf(
      scope,
      owner,
      name,
      (it) => attribute(scope, it, name) ?? NONE,
    );
  if (owner.kind === "outside") {
    if (isStore(owner) && name === "__dict__") return owner;
    if (isStore(owner) && name === "get") return outside(scope, "store.get");
    if (isStore(owner)) return lookUp({ ...scope, locals: new Map() }, name);
    if (owner.args && name === "name") return owner.args[0];
    if (owner.args) refuse(`an attribute of ${owner.name}`);
    return outside(scope, `${owner.name}.${name}`);
  }
  if (owner.kind === "fields") {
    if (owner.className) return inherited(owner, name);
    const own = owner.fields.get(name);
    if (own) return current(scope, own);
    const isPersistent = owner === scope.world.store.initial.get("persistent");
    return isPersistent ? NONE : bound(inherited(owner.parent, name));
  }
  if (owner.kind === "value" && name === "name" && owner.path)
    if (scope.world.outline.renamed.has(String(owner.path[0]!.known)))
      return owner;
  if (owner.kind !== "place") return undefined;
  const { slot } = locate(scope, owner.path);
  const shared = inherited(slot.parent, name);
  if (shared?.kind === "routine") return bound(shared);
  const term = read(scope, [...owner.path, constant(name)]);
  return term.kind === "none" && shared ? shared : term;
}

export function item(scope: Scope, owner: Term, key: Term): Term {
  const known = knownOf(key);
  if (isStore(owner) && typeof known === "string")
    return attribute(scope, owner, known)!;
  if (isReference(owner))
    return partOf(scope, owner, String(known ?? "item"), (it) =>
      known === undefined ||
      it.kind !== "fields" ||
      it.fields.has(String(known))
        ? item(scope, it, key)
        : NONE,
    );
  if (owner.kind === "place") {
    const { slot } = locate(scope, owner.path);
    if (slot.shape === "record")
      return read(scope, [...owner.path, valueOf(key)]);
    const { code, type } = sequence(scope, owner);
    const at =
      Number(known) < 0
        ? arithmetic("+", computed("integer", `${code}.size`), asNumber(key))
        : asNumber(key);
    return computed(type, `${code}[${at.code}]`, ATOM, { texts: slot.texts });
  }
  if (
    owner.kind === "value" &&
    owner.known !== undefined &&
    known !== undefined
  )
    return constant(
      [...String(owner.known)].at(+known) ?? refuse("a missing item"),
    );
  if (owner.kind !== "items" && owner.kind !== "fields")
    return refuse(`an item of ${describe(owner)}`);
  if (known !== undefined) {
    const found =
      owner.kind === "items"
        ? owner.items.at(+known)
        : owner.fields.get(String(known));
    return current(scope, found ?? refuse("a missing item"));
  }
  if (owner.kind === "items" && owner.items.every(isScalar)) {
    const { code, type, texts } = sequence(scope, owner);
    return computed(type, `${code}[${asNumber(key).code}]`, ATOM, { texts });
  }
  const entries = [
    ...(owner.kind === "items" ? owner.items.entries() : owner.fields),
  ];
  return choose(
    scope,
    entries.map(([name, term]) => [
      equal({ ...valueOf(key), isLoose: true }, keyLike(valueOf(key), name)),
      current(scope, term),
    ]),
  );
}

export const keyLike = ({ type }: Value, name: string | number): Value =>
  constant(type === "string" || Number.isNaN(+name) ? name : +name);

const MOST_CASES = 60;

/** The first whose test holds, or else the last. */
export function choose(scope: Scope, cases: [Value, Term][]): Term {
  if (cases.length === 0 || cases.length > MOST_CASES)
    refuse("a choice among very many values, or none");
  spend(scope, cases.length);
  return cases
    .slice(0, -1)
    .reduceRight(
      (rest, [test, term]) => conditional(test, term, rest),
      cases.at(-1)![1],
    );
}

/** The code of a list or a set, with the type of its items. */
export function sequence(scope: Scope, term: Items | Place): Value {
  if (term.kind === "place") {
    const { slot, key } = locate(scope, term.path);
    if (key || slot.shape === "record" || slot.holdsRecords)
      refuse(`${slot.words.join(".")}, used whole`);
    const code = scope.world.store.codeOf(slot);
    return computed(slot.type ?? "string", code, ATOM, { texts: slot.texts });
  }
  if (term.home?.length === 1 && term.items.every(isScalar))
    return sequence(scope, { kind: "place", path: term.home });
  const values = term.items.map(valueOf);
  const type = values
    .map((it) => it.type)
    .reduce((a, b) => wider(a, b), values[0]?.type ?? "string");
  const code = `[${values.map((it) => coerce(it, type).code).join(", ")}]`;
  const texts = new Set(values.flatMap((it) => [...(it.texts ?? [ANY])]));
  return computed(type, code, ATOM, { texts });
}
