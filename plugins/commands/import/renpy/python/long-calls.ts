// A call that is too long to write out becomes a function of game.yaml, or a section that is called.
import { tolerating } from "../../story/report.ts";
import { called, HELPERS } from "./operators.ts";
import { read } from "./reading.ts";
import {
  allSteps,
  aside,
  emit,
  FUNCTIONS_FILE,
  type Scope,
  type Step,
} from "./scope.ts";
import {
  computed,
  constant,
  NONE,
  refuse,
  valueOf,
  type Routine,
  type Term,
  type Value,
} from "./terms.ts";
import { tidy } from "./tidy.ts";
import { keep } from "./writing.ts";
import { type Arguments, runRoutine } from "./calls.ts";

const MOST_STEPS = 3;

/** The first of `wanted`, `wanted_2` and so on that is free, or holds the same already. */
function nameFor(
  wanted: string,
  holds: (name: string) => boolean | undefined,
): string {
  for (let copy = 1; ; copy++) {
    const name = copy > 1 ? `${wanted}_${copy}` : wanted;
    if (holds(name) !== false) return name;
  }
}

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
  const heading = (name: string): string => `${name}(${params.join(", ")})`;
  const name = nameFor(
    wanted.replace(/^[_\d]+/, "") || "worked_out",
    (name) => {
      if (functions.get(heading(name)) === body) return true;
      const headings = [...functions.keys(), ...Object.keys(HELPERS)];
      return (
        !TAKEN.test(name) && !headings.some((it) => it.startsWith(`${name}(`))
      );
    },
  );
  functions.set(heading(name), body);
  return name;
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

export function callForEffect(
  routine: Routine,
  given: Arguments,
  scope: Scope,
): Term {
  const attempt = (
    more: Partial<Scope>,
    change?: (name: string, term: Term) => Term,
  ): Step[] => {
    const steps: Step[] = [];
    runRoutine(routine, given, { ...scope, ...more, steps }, change);
    return steps;
  };
  const steps = attempt({});
  const isShort = (steps: Step[]): boolean =>
    allSteps(steps).length <= MOST_STEPS;
  const stays = (steps: Step[]): boolean =>
    allSteps(steps).every((it) => !("script" in it));
  const gapsIn = (steps: Step[]): number =>
    allSteps(steps).filter((it) => "gap" in it).length;
  const isPlain = [...given.args, ...given.named.values()].every(
    (it) => it.kind === "value" || it.kind === "none",
  );
  if (
    scope.depth > 0 ||
    !isPlain ||
    !stays(steps) ||
    isShort(tidy(steps, scope))
  ) {
    for (const step of steps) emit(scope, step);
    return NONE;
  }

  // With its arguments as parameters, one section serves every call. Failing that, those that are known stay in it.
  for (const keepsKnown of [false, true]) {
    const args: string[] = [];
    const work = { ...scope.work, temporaries: new Set<string>() };
    const body = tolerating(() =>
      attempt({ isTrial: true, work, guards: 0 }, (param, term) => {
        if (term.kind !== "value" || (keepsKnown && term.known !== undefined))
          return term;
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
    const section = nameFor(
      routine.name,
      (name) =>
        !sections.has(name) ||
        JSON.stringify(sections.get(name)) === JSON.stringify(tidied),
    );
    sections.set(section, tidied);
    emit(scope, { section, args });
    return NONE;
  }
  for (const step of steps) emit(scope, step);
  return NONE;
}
