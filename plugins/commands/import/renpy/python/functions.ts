// A call whose value is too long to write out becomes a function of game.yaml.
import { tolerating } from "../../story/report.ts";
import { bindParameters, runRoutine, type Arguments } from "./calls.ts";
import { called, HELPERS } from "./operators.ts";
import { aside, type Scope } from "./scope.ts";
import {
  computed,
  knownOf,
  refuse,
  valueOf,
  WIDTHS,
  type Routine,
  type Value,
} from "./terms.ts";

const TAKEN =
  /^(random|roll|visits|plural|min|max|abs|clamp|round|floor|ceil|fixed|lower|upper|capitalize|trim|has)$/;

/** Gives the name that it has in game.yaml. */
export function declareFunction(
  { world }: Scope,
  wanted: string,
  params: string[],
  body: string,
): string {
  const { functions } = world;
  const stem = wanted.replace(/^[_\d]+/, "") || "worked_out";
  for (let copy = 1; ; copy++) {
    const name = copy > 1 ? `${stem}_${copy}` : stem;
    const heading = `${name}(${params.join(", ")})`;
    if (functions.get(heading) === body) return name;
    const headings = [...functions.keys(), ...Object.keys(HELPERS)];
    if (TAKEN.test(name) || headings.some((it) => it.startsWith(`${name}(`)))
      continue;
    functions.set(heading, body);
    return name;
  }
}

export function asFunction(
  routine: Routine,
  given: Arguments,
  scope: Scope,
): Value {
  const passed = new Map<string, Value>();
  const result = valueOf(
    runRoutine(
      routine,
      given,
      { ...aside(scope), isTrial: true },
      (param, term) => {
        if (term.kind !== "value") return term;
        const name = scope.world.store.has(param) ? `its_${param}` : param;
        passed.set(name, term);
        return computed(term.type, name, undefined, {
          texts: term.texts,
          isLoose: term.isLoose,
        });
      },
    ),
  );
  const inside = [...given.args, ...given.named.values()].flatMap((it) =>
    it.kind === "items" ? it.items : [],
  );
  // The function would not see what such an item is read from.
  if (
    inside.length > 0 ||
    given.args.length + given.named.size > passed.size ||
    scope.locals === routine.closure
  )
    refuse("arguments that are not plain values");
  if (
    scope.declaring?.routine === routine &&
    scope.declaring.type !== result.type
  )
    refuse(`${routine.name}, which calls itself`);
  const name = declareFunction(
    scope,
    routine.name,
    [...passed.keys()],
    result.code,
  );
  const { type, texts, isLoose, isClosed } = result;
  return {
    ...called(type, name, ...passed.values()),
    texts,
    isLoose,
    isClosed,
  };
}

/** A function that calls itself, with values that only play knows. Its type is the first with which it comes out the same. */
export function asRecursive(
  routine: Routine,
  given: Arguments,
  scope: Scope,
): Value | undefined {
  const { name, params, body } = routine;
  const { declaring } = scope;
  if (routine.self) return undefined;
  if (declaring?.routine.body === body) {
    const args = [...bindParameters(params, given, scope).values()];
    return called(declaring.type, name, ...args.map(valueOf));
  }
  const isRecursive = body.some(
    ({ text }) =>
      text.includes(`${name}(`) &&
      new RegExp(`(?<![\\w.])${name}\\(`).test(text),
  );
  if (!isRecursive || given.args.every((it) => knownOf(it) !== undefined))
    return undefined;
  const args = [...bindParameters(params, given, scope).values()];
  for (const type of WIDTHS) {
    const inner = { ...scope, declaring: { routine, type } };
    const result = tolerating(() =>
      asFunction(routine, { args, named: new Map() }, inner),
    );
    if (result?.code.startsWith(`${name}(`)) return result;
  }
  return undefined;
}
