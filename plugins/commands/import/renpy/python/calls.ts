// Calls. A game's own function is written out where it is called; a long one becomes a function or a section of the story.
import { tolerating } from "../../story/report.ts";
import type { Python } from "../read/python.ts";
import { runBody } from "./blocks.ts";
import { BUILT_INS } from "./built-ins.ts";
import { callEngine } from "./engine.ts";
import {
  anyRecord,
  asLoop,
  comprehension,
  generate,
} from "./comprehensions.ts";
import { evaluate } from "./expressions.ts";
import { callMethod } from "./methods.ts";
import {
  anyOf,
  conditional,
  arithmetic,
  asNumber,
  logical,
  not,
} from "./operators.ts";
import { withObject } from "./objects.ts";
import { iterate, truth } from "./questions.ts";
import { attribute, inherited } from "./reading.ts";
import { aside, NeedsSteps, type Scope } from "./scope.ts";
import {
  constant,
  describe,
  isReference,
  listOf,
  mistaken,
  NONE,
  refuse,
  type Fields,
  type Routine,
  type Term,
  type Value,
} from "./terms.ts";
import { settle } from "./writing.ts";
import { asFunction, asRecursive } from "./functions.ts";
import { callForEffect } from "./sections.ts";

export interface Arguments {
  args: Term[];
  named: Map<string, Term>;
}

const DEEPEST = 24;
/** A call that comes to more than this is not written out. */
const LONGEST_CODE = 48;

export function readArguments(parts: Python[], scope: Scope): Arguments {
  const given: Arguments = { args: [], named: new Map() };
  if (parts[1]?.type === "for")
    return { ...given, args: [comprehension(parts, scope)] };
  for (let at = 0; at < parts.length; at++) {
    const { text } = parts[at]!;
    if (parts[at + 1]?.type === "AssignOp")
      given.named.set(text, evaluate(parts[(at += 2)]!, scope));
    else if (text === "*")
      given.args.push(...iterate(scope, evaluate(parts[++at]!, scope)));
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
  const cases = tolerating(() => generate(parts, aside(scope)));
  if (!cases) return asLoop(name, parts, scope);
  if (name === "sum")
    return cases
      .map(([test, term]) => asNumber(conditional(test, term, constant(0))))
      .reduce((sum, it) => arithmetic("+", it, sum), constant(0));
  const flip = name === "all" ? not : (it: Value): Value => it;
  return flip(
    anyOf(
      cases.map(([test, term]) =>
        logical("and", test, flip(truth(scope, term))),
      ),
    ),
  );
}

export function call(
  callee: Python,
  parts: Python[],
  scope: Scope,
  isStatement = false,
): Term {
  if (/^(any|all|sum)$/.test(callee.text) && parts[1]?.type === "for")
    return summarise(callee.text, parts, scope);
  const [object, property] = callee.parts;
  if (property?.type !== "PropertyName")
    return apply(
      evaluate(callee, scope),
      readArguments(parts, scope),
      scope,
      isStatement,
    );
  const self = object!.text.startsWith("super(") && scope.locals.get("self");
  if (self) {
    const base = scope.locals.get("super") as Fields | undefined;
    const method = inherited(base, property.text);
    if (method?.kind !== "routine") return NONE;
    return callRoutine(
      { ...method, self },
      readArguments(parts, scope),
      scope,
      isStatement,
    );
  }
  const owner = evaluate(object!, scope);
  const given = readArguments(parts, scope);
  const callOn = (it: Term, inner: Scope): Term => {
    if (it.kind !== "outside" && !classOf(inner, it))
      return callMethod(it, property.text, given, inner);
    const method =
      attribute(inner, it, property.text) ??
      refuse(`the method ${property.text}`);
    return apply(method, given, inner, isStatement);
  };
  return isReference(owner)
    ? (withObject(scope, owner, callOn) ?? NONE)
    : callOn(owner, scope);
}

function classOf({ world }: Scope, term: Term): Fields | undefined {
  if (term.kind === "place") return world.store.locate(term.path).slot.parent;
  return term.kind !== "fields"
    ? undefined
    : term.className
      ? term
      : term.parent;
}

export function apply(
  callee: Term,
  given: Arguments,
  scope: Scope,
  isStatement = false,
): Term {
  if (callee.kind === "routine")
    return callRoutine(callee, given, scope, isStatement);
  if (callee.kind === "fields" && callee.className) {
    const self: Fields = {
      kind: "fields",
      fields: new Map(),
      parent: callee,
      guards: scope.guards,
    };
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
      const rest: Term =
        text === "*"
          ? listOf(args.splice(0))
          : { kind: "fields", fields: new Map(named) };
      bound.set(parts[++at]?.text ?? "", rest);
      if (text === "**") named.clear();
      continue;
    }
    const preset =
      parts[at + 1]?.type === "AssignOp" ? parts[(at += 2)] : undefined;
    const term = args.shift() ?? named.get(text);
    named.delete(text);
    if (!term && !preset) mistaken(`a call with no value for ${text}`);
    bound.set(text, term ? change(text, term) : evaluate(preset!, scope));
  }
  if (args.length + named.size > 0)
    mistaken("a call with arguments that its function does not take");
  return bound;
}

export function runRoutine(
  { name, params, body, closure, self }: Routine,
  { args, named }: Arguments,
  outer: Scope,
  change?: (name: string, term: Term) => Term,
  under?: Scope["under"],
): Term {
  if (outer.depth > DEEPEST) refuse(`${name}, which calls itself`);
  const scope: Scope = {
    ...outer,
    owner: name,
    under,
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

function callRoutine(
  routine: Routine,
  given: Arguments,
  scope: Scope,
  isStatement: boolean,
): Term {
  if (scope.isStartUp) return runRoutine(routine, given, scope);
  if (isStatement && scope.steps) {
    callForEffect(routine, given, scope);
    return NONE;
  }
  const recursive = asRecursive(routine, given, scope);
  if (recursive) return recursive;
  try {
    const result = runRoutine(routine, given, aside(scope));
    const isLong =
      result.kind === "value" &&
      result.known === undefined &&
      result.code.length > LONGEST_CODE;
    return (
      (isLong && tolerating(() => asFunction(routine, given, scope))) || result
    );
  } catch (error) {
    if (!(error instanceof NeedsSteps) || !scope.steps) throw error;
    return runRoutine(routine, given, scope);
  }
}
