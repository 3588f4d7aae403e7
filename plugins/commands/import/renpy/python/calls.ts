// Calls. A game's own function is written out where it is called; a long one becomes a function or a section of the story.
import { tolerating } from "../../story/report.ts";
import type { Python } from "../read/python.ts";
import { runBody } from "./blocks.ts";
import { BUILT_INS } from "./built-ins.ts";
import { callEngine } from "./engine.ts";
import { anyRecord, comprehension, evaluate, generate } from "./expressions.ts";
import { callMethod } from "./methods.ts";
import { anyOf, called, conditional, arithmetic, asNumber, HELPERS, logical, not } from "./operators.ts";
import { iterate, truth } from "./questions.ts";
import { attribute, inherited, read } from "./reading.ts";
import { allSteps, aside, emit, FUNCTIONS_FILE, NeedsSteps, type Scope, type Step } from "./scope.ts";
import {
  computed, constant, describe, listOf, NONE, refuse, valueOf,
  type Fields, type Routine, type Term, type Value,
} from "./terms.ts";
import { tidy } from "./tidy.ts";
import { keep, settle } from "./writing.ts";

export interface Arguments {
  args: Term[];
  named: Map<string, Term>;
}

const DEEPEST = 24;
/** A call that comes to more than this is not written out. */
const [LONGEST_CODE, MOST_STEPS] = [48, 3];

export function readArguments(parts: Python[], scope: Scope): Arguments {
  const given: Arguments = { args: [], named: new Map() };
  if (parts[1]?.type === "for") return { ...given, args: [comprehension(parts, scope)] };
  for (let at = 0; at < parts.length; at++) {
    const { text } = parts[at]!;
    if (parts[at + 1]?.type === "AssignOp") given.named.set(text, evaluate(parts[(at += 2)]!, scope));
    else if (text === "*") given.args.push(...iterate(scope, evaluate(parts[++at]!, scope)));
    else if (text === "**") {
      const more = evaluate(parts[++at]!, scope);
      if (more.kind !== "fields") refuse("arguments that vary");
      for (const [name, term] of more.fields) given.named.set(name, term);
    } else given.args.push(evaluate(parts[at]!, scope));
  }
  return given;
}

/** `any`, `all` or `sum` of a generator, whose items may depend on conditions. */
function summarise(name: string, parts: Python[], scope: Scope): Term {
  const found = name === "any" && anyRecord(parts, scope);
  if (found) return found;
  const cases = generate(parts, aside(scope));
  if (name === "sum")
    return cases
      .map(([test, term]) => asNumber(conditional(test, term, constant(0))))
      .reduce((sum, it) => arithmetic("+", it, sum), constant(0));
  const flip = name === "all" ? not : (it: Value): Value => it;
  return flip(anyOf(cases.map(([test, term]) => logical("and", test, flip(truth(scope, term))))));
}

export function call(callee: Python, parts: Python[], scope: Scope, isStatement = false): Term {
  if (/^(any|all|sum)$/.test(callee.text) && parts[1]?.type === "for") return summarise(callee.text, parts, scope);
  const [object, property] = callee.parts;
  if (property?.type !== "PropertyName")
    return apply(evaluate(callee, scope), readArguments(parts, scope), scope, isStatement);
  const self = object!.text.startsWith("super(") && scope.locals.get("self");
  if (self) {
    const base = scope.locals.get("super") as Fields | undefined;
    const method = inherited(base, property.text);
    if (method?.kind !== "routine") return NONE;
    return callRoutine({ ...method, self }, readArguments(parts, scope), scope, isStatement);
  }
  const owner = evaluate(object!, scope);
  const isObject = owner.kind === "outside" || !!classOf(scope, owner);
  const given = readArguments(parts, scope);
  if (!isObject) return callMethod(owner, property.text, given, scope);
  const method = attribute(scope, owner, property.text) ?? refuse(`the method ${property.text}`);
  return apply(method, given, scope, isStatement);
}

function classOf({ world }: Scope, term: Term): Fields | undefined {
  if (term.kind === "place") return world.store.locate(term.path).slot.parent;
  return term.kind !== "fields" ? undefined : term.className ? term : term.parent;
}

export function apply(callee: Term, given: Arguments, scope: Scope, isStatement = false): Term {
  if (callee.kind === "routine") return callRoutine(callee, given, scope, isStatement);
  if (callee.kind === "fields" && callee.className) {
    const self: Fields = { kind: "fields", fields: new Map(), parent: callee, guards: scope.guards };
    const start = inherited(callee, "__init__");
    if (start?.kind === "routine") runRoutine({ ...start, self }, given, scope);
    return self;
  }
  if (callee.kind !== "outside") return refuse(`a call of ${describe(callee)}`);
  const name = callee.name.replace(/^(math\.|renpy\.(?=random\.))/, "");
  if (Object.hasOwn(BUILT_INS, name)) return BUILT_INS[name]!(given, scope);
  return callEngine(callee, given, scope);
}

/** The value of each parameter. `change` may put another in the place of one that is given. */
export function bindParameters(
  params: Python[],
  given: Arguments,
  scope: Scope,
  change = (_name: string, term: Term): Term => term,
): Map<string, Term> {
  const [args, named] = [[...given.args], new Map(given.named)];
  const bound = new Map<string, Term>();
  const parts = params.filter(({ type }) => type !== "TypeDef");
  for (let at = 0; at < parts.length; at++) {
    const { text } = parts[at]!;
    if (text === "*" || text === "**") {
      const rest: Term = text === "*" ? listOf(args.splice(0)) : { kind: "fields", fields: new Map(named) };
      bound.set(parts[++at]?.text ?? "", rest);
      if (text === "**") named.clear();
      continue;
    }
    const preset = parts[at + 1]?.type === "AssignOp" ? parts[(at += 2)] : undefined;
    const term = args.shift() ?? named.get(text);
    named.delete(text);
    if (!term && !preset) refuse(`a call with no value for ${text}`);
    bound.set(text, term ? change(text, term) : evaluate(preset!, scope));
  }
  if (args.length + named.size > 0) refuse("a call with arguments that its function does not take");
  return bound;
}

function runRoutine(
  { name, params, body, closure, self }: Routine,
  { args, named }: Arguments,
  outer: Scope,
  change?: (name: string, term: Term) => Term,
): Term {
  if (outer.depth > DEEPEST) refuse(`${name}, which calls itself`);
  const scope: Scope = {
    ...outer,
    owner: name,
    under: undefined,
    answerInto: undefined,
    locals: new Map(closure),
    globals: new Set(),
    depth: outer.depth + 1,
  };
  const given = { args: self ? [self, ...args] : args, named };
  for (const [param, term] of bindParameters(params, given, scope, change))
    scope.locals.set(param, settle(scope, param, term));
  return runBody(body, scope) ?? NONE;
}

function callRoutine(routine: Routine, given: Arguments, scope: Scope, isStatement: boolean): Term {
  if (scope.isStartUp) return runRoutine(routine, given, scope);
  if (isStatement && scope.steps) return callForEffect(routine, given, scope);
  try {
    const result = runRoutine(routine, given, aside(scope));
    const isLong = result.kind === "value" && result.known === undefined && result.code.length > LONGEST_CODE;
    return (isLong && tolerating(() => asFunction(routine, given, scope))) || result;
  } catch (error) {
    if (!(error instanceof NeedsSteps) || !scope.steps) throw error;
    return runRoutine(routine, given, scope);
  }
}

/** The name that `entries` has for this content, or a free one. */
function nameFor(wanted: string, holds: (name: string) => boolean | undefined): string {
  for (let copy = 1; ; copy++) {
    const name = copy > 1 ? `${wanted}_${copy}` : wanted;
    if (holds(name) !== false) return name;
  }
}

const TAKEN = /^(random|roll|visits|plural|min|max|abs|clamp|round|floor|ceil|fixed|lower|upper|capitalize|trim|has)$/;

/** Gives the name that it has in game.yaml. */
export function declareFunction({ world }: Scope, wanted: string, params: string[], body: string): string {
  const { functions } = world;
  const heading = (name: string): string => `${name}(${params.join(", ")})`;
  const name = nameFor(wanted.replace(/^[_\d]+/, "") || "worked_out", (name) => {
    if (functions.get(heading(name)) === body) return true;
    const headings = [...functions.keys(), ...Object.keys(HELPERS)];
    return !TAKEN.test(name) && !headings.some((it) => it.startsWith(`${name}(`));
  });
  functions.set(heading(name), body);
  return name;
}

function asFunction(routine: Routine, given: Arguments, scope: Scope): Value {
  const passed = new Map<string, Value>();
  const result = valueOf(
    runRoutine(routine, given, { ...aside(scope), isTrial: true }, (param, term) => {
      if (term.kind !== "value") return term;
      const name = scope.world.store.has(param) ? `its_${param}` : param;
      passed.set(name, term);
      return computed(term.type, name, undefined, { texts: term.texts, isLoose: term.isLoose });
    }),
  );
  const inside = [...given.args, ...given.named.values()].flatMap((it) => (it.kind === "items" ? it.items : []));
  // The function would not see what such an item is read from.
  if (inside.length > 0 || given.args.length + given.named.size > passed.size || scope.locals === routine.closure)
    refuse("arguments that are not plain values");
  const name = declareFunction(scope, routine.name, [...passed.keys()], result.code);
  const { type, texts, isLoose, isClosed } = result;
  return { ...called(type, name, ...passed.values()), texts, isLoose, isClosed };
}

function callForEffect(routine: Routine, given: Arguments, scope: Scope): Term {
  const attempt = (more: Partial<Scope>, change?: (name: string, term: Term) => Term): Step[] => {
    const steps: Step[] = [];
    runRoutine(routine, given, { ...scope, ...more, steps }, change);
    return steps;
  };
  const steps = attempt({});
  const isShort = (steps: Step[]): boolean => allSteps(steps).length <= MOST_STEPS;
  const stays = (steps: Step[]): boolean => allSteps(steps).every((it) => !("script" in it));
  const gapsIn = (steps: Step[]): number => allSteps(steps).filter((it) => "gap" in it).length;
  const isPlain = [...given.args, ...given.named.values()].every((it) => it.kind === "value" || it.kind === "none");
  if (scope.depth > 0 || !isPlain || !stays(steps) || isShort(tidy(steps, scope))) {
    for (const step of steps) emit(scope, step);
    return NONE;
  }

  // With its arguments as parameters, one section serves every call. Failing that, those that are known stay in it.
  for (const keepsKnown of [false, true]) {
    const args: string[] = [];
    const work = { ...scope.work, temporaries: new Set<string>() };
    const body = tolerating(() =>
      attempt({ isTrial: true, work, guards: 0 }, (param, term) => {
        if (term.kind !== "value" || (keepsKnown && term.known !== undefined)) return term;
        const path = [constant(`${term.type}\t${param}`)];
        scope.world.store.locate(path).slot.file = FUNCTIONS_FILE;
        const kept = keep({ ...scope, steps: [] }, path, term);
        const { code } = valueOf(read(scope, path));
        args.push(`${code} = ${term.code}`);
        work.temporaries.add(code);
        return kept;
      }),
    );
    if (!body || gapsIn(body) > gapsIn(steps) || !stays(body)) continue;
    const { sections } = scope.world;
    const tidied = tidy(body, { ...scope, work });
    const section = nameFor(routine.name, (name) =>
      !sections.has(name) || JSON.stringify(sections.get(name)) === JSON.stringify(tidied),
    );
    sections.set(section, tidied);
    emit(scope, { section, args });
    return NONE;
  }
  for (const step of steps) emit(scope, step);
  return NONE;
}
