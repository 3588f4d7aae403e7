// A call that does too much to be written out becomes a section that is called.
import { slugOf } from "../../story/names.ts";
import { tolerating } from "../../story/report.ts";
import { bindParameters, runRoutine, type Arguments } from "./calls.ts";
import { locate, read } from "./reading.ts";
import {
  allSteps,
  emit,
  FUNCTIONS_FILE,
  type Scope,
  type Step,
} from "./scope.ts";
import {
  constant,
  isScalar,
  knownOf,
  valueOf,
  type Routine,
  type Value,
} from "./terms.ts";
import { tidy } from "./tidy.ts";
import { write } from "./writing.ts";

const MOST_STEPS = 3;

const gapsIn = (steps: Step[]): number =>
  allSteps(steps).filter((it) => "gap" in it).length;
/** A statement of Ren'Py's is converted where it stands, with what is known there. */
const holdsStatement = (steps: Step[]): boolean =>
  allSteps(steps).some((it) => "script" in it);

/** A way to call a function as a section. The arguments that are not `passed` are written into it. */
interface Signature {
  key: string;
  title: string;
  passed: Map<string, Value>;
}

/** The more arguments are passed, the more calls one section serves. But those in front often pick a variable, and must be known. */
function signaturesOf(
  routine: Routine,
  given: Arguments,
  scope: Scope,
): Signature[] {
  const { name, params, body, self } = routine;
  const terms = [...given.args, ...given.named.values()];
  const home = !self
    ? []
    : self.kind === "place"
      ? self.path
      : "home" in self && self.home;
  if (scope.depth > 0 || !terms.every(isScalar) || !home) return [];
  if (params.some(({ text }) => text[0] === "*")) return [];
  if (home.some(({ known }) => known === undefined)) return [];
  const values: [string, Value][] = [];
  const args = self ? [self, ...given.args] : given.args;
  bindParameters(params, { ...given, args }, scope, (param, term) => {
    if (term.kind === "value") values.push([param, term]);
    return term;
  });
  const known = values.filter(([, it]) => it.known !== undefined);
  return Array.from({ length: known.length + 1 }, (_, count) => {
    const fixed = known.slice(0, count);
    const passed = new Map(values.filter((it) => !fixed.includes(it)));
    const words = [...home, ...fixed.map(([, it]) => it)].map(knownOf);
    const types = values.map(([param, it]) => `${param} ${it.type}`);
    return {
      key: JSON.stringify([
        name,
        body[0]!.text,
        words,
        types,
        terms.length,
        [...given.named.keys()],
      ]),
      title: slugOf([name, ...words].join(" ").slice(0, 60), "_"),
      passed,
    };
  });
}

/** The variable of the scene of functions that takes an argument. */
function parameterFor(scope: Scope, name: string, given: Value): Value {
  const path = [constant(`${given.type}\t${name}`)];
  locate(scope, path).slot.file = FUNCTIONS_FILE;
  write({ ...scope, steps: [] }, path, given);
  return valueOf(read(scope, path));
}

export function callForEffect(
  routine: Routine,
  given: Arguments,
  scope: Scope,
): void {
  const { sections, sectionTitles } = scope.world;
  const callSection = (section: string, { passed }: Signature): void => {
    const args = [...passed].map(
      ([name, it]) => `${parameterFor(scope, name, it).code} = ${it.code}`,
    );
    emit(scope, { section, args });
  };
  const signatures = signaturesOf(routine, given, scope);
  const made = signatures.find(({ key }) => sectionTitles.has(key));
  if (made) return callSection(sectionTitles.get(made.key)!, made);

  const steps: Step[] = [];
  runRoutine(routine, given, { ...scope, steps });
  const isLong =
    signatures[0] &&
    !holdsStatement(steps) &&
    allSteps(tidy(steps, scope)).length > MOST_STEPS;
  for (const signature of isLong ? signatures : []) {
    const work = { ...scope.work, temporaries: new Set<string>() };
    const body: Step[] = [];
    const inner = { ...scope, isTrial: true, work, guards: 0, steps: body };
    const isWhole = tolerating(() =>
      runRoutine(routine, given, inner, (name, term) => {
        if (!signature.passed.has(name)) return term;
        const parameter = parameterFor(scope, name, valueOf(term));
        work.temporaries.add(parameter.code);
        return parameter;
      }),
    );
    if (!isWhole || gapsIn(body) > gapsIn(steps) || holdsStatement(body))
      continue;
    const section = sections.add(signature.title, tidy(body, inner));
    sectionTitles.set(signature.key, section);
    return callSection(section, signature);
  }
  for (const step of steps) emit(scope, step);
}
