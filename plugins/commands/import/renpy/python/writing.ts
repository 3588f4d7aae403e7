// Assignments, and the variables that stand for locals.
import { asCall, asString } from "../read/python.ts";
import { asNumber, coerce, zip } from "./operators.ts";
import { mapOf } from "./questions.ts";
import { locate, numberBeside, pathOf, read, sequence } from "./reading.ts";
import { emit, stepsOf, type Scope } from "./scope.ts";
import { cannotHold, isHeld } from "./store.ts";
import {
  ATOM,
  constant,
  isCharacter,
  isScalar,
  knownOf,
  listOf,
  NONE,
  operand,
  referenceTo,
  refuse,
  textOf,
  type Fields,
  type Items,
  type Path,
  type Place,
  type Term,
} from "./terms.ts";

export function write(scope: Scope, path: Path, term: Term): void {
  const { store } = scope.world;
  stepsOf(scope);
  store.thaw(String(path[0]!.known));
  const { slot, key } = locate(scope, path);
  if (!key && path[1] && isCharacter(term) && !slot.type && !slot.shape)
    return void (slot.fixed ?? store.learn(slot, { fixed: term }));
  if (slot.fixed) refuse(`a change to ${slot.words.join(".")}`);
  const gainsKeys =
    key &&
    !slot.starts.has(String(key.known)) &&
    !(term.kind === "value" && term.update);
  store.learn(slot, { isWritten: true, gainsKeys: gainsKeys || undefined });
  const isEmpty =
    term.kind === "none" || (knownOf(term) !== undefined && !knownOf(term));
  if (slot.shape && isEmpty) return clear(scope, { kind: "place", path });
  const reference = referenceTo(term);
  if (reference && slot.shape === "record")
    if (reference.known === path.map(({ known }) => known).join("/")) return;
  term = reference ?? term;
  if (term.kind === "fields") return writeFields(scope, path, term);
  if (term.kind === "items" || term.kind === "place")
    return writeList(scope, path, term);
  if (!isScalar(term) || slot.shape) cannotHold(term);

  store.widen(slot, term);
  if (!knownOf(term)) store.learn(slot, { mayBeEmpty: true });
  if (!slot.type) return;
  if (
    slot.isReadAsNumber &&
    term.kind === "value" &&
    (term.type !== "string" || term.asNumber)
  ) {
    const beside = numberBeside(scope, slot);
    write(scope, beside, asNumber(term));
    if (term.type !== "string" && term.known === undefined)
      term = read(scope, beside);
  }
  const sets = store.codeOf(slot);
  const target = key ? `${sets}[${key.code}]` : sets;
  const value = coerce(term, slot.type);
  const { code, update } = value;
  if (code === target) return;
  if (update?.left === target)
    emit(scope, { command: `${target} ${update.sign}= ${update.right}`, sets });
  else
    emit(scope, {
      command: `${target} = ${code}`,
      sets,
      value: key ? undefined : operand(value, ATOM),
    });
}

function writeList(scope: Scope, path: Path, term: Items | Place): void {
  const { store } = scope.world;
  const { slot, key } = locate(scope, path);
  if (term.kind === "items" && !term.items.every(isHeld)) cannotHold(term);
  const { code, type, texts } = sequence(scope, term);
  if (key) refuse("a list inside a dict whose keys vary");
  store.shape(slot, term.kind === "items" && term.isSet ? "set" : "list");
  const source =
    term.kind === "place" ? locate(scope, term.path).slot : undefined;
  if (source ? source.type : code !== "[]")
    store.widen(slot, { ...constant(0), type, texts });
  if (source === slot) return;
  if (source) scope.note("A list is copied, where Python shares it");
  const sets = store.codeOf(slot);
  emit(scope, { command: `${sets} = ${code}`, sets });
}

function writeFields(scope: Scope, path: Path, term: Fields): void {
  const { store } = scope.world;
  const { slot } = locate(scope, path);
  if (term.home || term.className) refuse("a second name for an object");
  store.shape(slot, "record");
  store.learn(slot, { parent: term.parent });
  const fields = settle(scope, "new", term) as Fields;
  clear(scope, { kind: "place", path }, fields);
  for (const [name, value] of fields.fields)
    write(scope, [...path, constant(name)], value);
}

/** Empties it, but for the fields of `kept`. */
export function clear(scope: Scope, place: Place, kept?: Fields): void {
  const { store } = scope.world;
  const { slot } = locate(scope, place.path);
  if (slot.shape !== "record") return writeList(scope, place.path, listOf([]));
  if (store.hasKeys(slot)) {
    const { code } = mapOf(scope, place);
    const body = [{ command: `remove each_key from ${code}`, sets: code }];
    return emit(scope, { loop: `for each_key in ${code}`, body });
  }
  for (const name of slot.fields.keys())
    if (!kept?.fields.has(name) && !slot.fields.get(name)!.fixed)
      write(scope, [...place.path, constant(name)], NONE);
}

/** A variable of the import's own, named for the local that it stands for. */
export function temporary(scope: Scope, name: string): Path {
  const { world, work, owner = "the" } = scope;
  for (let copy = 1; ; copy++) {
    const root = `${owner.replace(/^_+/, "")}_${name}${copy > 1 ? `_${copy}` : ""}`;
    if (world.outline.assigned.has(root)) continue;
    const path = [constant(root)];
    const code = world.store.codeOf(world.store.locate(path).slot);
    if (work.temporaries.size < work.temporaries.add(code).size) return path;
  }
}

/** Keeps a value as it is now, whatever is changed or drawn later. Where nothing can change, only a draw needs that. */
export function settle(scope: Scope, name: string, term: Term): Term {
  if (term.kind === "items" || term.kind === "fields") {
    if (term.home || (term.kind === "fields" && term.className)) return term;
    const inner = (it: Term): Term =>
      isScalar(it) ? settle(scope, name, it) : it;
    if (term.kind === "items") term.items = term.items.map(inner);
    else for (const [key, it] of term.fields) term.fields.set(key, inner(it));
  }
  if (term.kind !== "value" || term.known !== undefined) return term;
  const isSafe = scope.steps
    ? scope.work.temporaries.has(term.code)
    : !term.code.includes("random(");
  return isSafe ? term : keep(scope, temporary(scope, name), term);
}

export function keep(scope: Scope, path: Path, term: Term): Term {
  write(scope, path, term);
  const kept = read(scope, path);
  return kept.kind === "value" &&
    term.kind === "value" &&
    kept.type === term.type
    ? { ...kept, isLoose: term.isLoose, texts: term.texts }
    : kept;
}

/** For a value that is used twice. */
export const drawnOnce = (scope: Scope, term: Term): Term =>
  term.kind === "value" && term.code.includes("random(")
    ? settle(scope, "draw", term)
    : term;

/** One term for what two branches leave, each of which has its own steps. */
export function merge(
  scope: Scope,
  name: string,
  branches: [Scope, Term][],
): Term {
  const [[yes, one], [no, other]] = branches as [[Scope, Term], [Scope, Term]];
  return zip(one, other, (first, second) => {
    if (
      first.kind === "value" &&
      second.kind === "value" &&
      first.code === second.code
    )
      return first;
    const path = temporary(scope, name);
    // The first writes only teach the variable its type.
    for (const term of [first, second])
      write({ ...scope, steps: [] }, path, term);
    write(yes, path, first);
    write(no, path, second);
    return read(scope, path);
  });
}

export function assignName(scope: Scope, name: string, term: Term): void {
  const { outline, store } = scope.world;
  if (scope.owner && !scope.globals.has(name)) {
    if (term.kind === "items" && !term.home && !scope.isStartUp) {
      term.local ??= `${scope.owner} ${name}`;
      if (store.changingLocals.has(term.local))
        term = keep(scope, temporary(scope, name), term);
    }
    return void scope.locals.set(name, settle(scope, name, term));
  }
  scope.locals.delete(name);
  if (isCharacter(term) && outline.renamed.has(name))
    term = term.args?.[0] ?? term;
  if (scope.isStartUp) return void store.initial.set(name, term);

  const start = store.initial.get(name);
  if (isCharacter(term)) {
    const { value } = outline.definitions.get(name) ?? {};
    const given = textOf(term.args?.[0]);
    if (given && asString(asCall(value)?.args[0]) !== given)
      scope.note("A character that is defined again keeps its name");
    if (value) return;
  }
  const isTable = term.kind === "items" && !term.items.every(isHeld);
  const isSecondName = term.kind === "place" && term.isRecord;
  const isDefinition =
    isTable ||
    isSecondName ||
    term.kind === "outside" ||
    term.kind === "routine";
  // What is given once, and always the same, needs no variable.
  if (!isDefinition || outline.assigned.get(name) !== 1 || !isFixed(term))
    return write(scope, pathOf(scope, name), term);
  if (start) return;
  if (isTable) giveHome(term, [constant(name)]);
  store.initial.set(name, term);
  store.version++;
}

function isFixed(term: Term): boolean {
  if (term.kind === "value") return term.known !== undefined;
  if (term.kind === "place") return term.path.every(isFixed);
  if (term.kind === "outside") return !!term.args?.every(isFixed);
  if (term.kind === "items") return term.items.every(isFixed);
  return term.kind !== "fields" || [...term.fields.values()].every(isFixed);
}

export function giveHome(term: Term, home: Path): void {
  if (term.kind !== "items" && (term.kind !== "fields" || term.className))
    return;
  if (term.home && term.home !== home) return;
  term.home = home;
  for (const [key, inner] of term.kind === "items"
    ? term.items.entries()
    : term.fields)
    giveHome(inner, [...home, constant(key)]);
}
