// A variable that holds now one object and now another holds its name. What is asked of it is asked of each that it can be.
import { tolerating } from "../../story/report.ts";
import { fork } from "./blocks.ts";
import { declareFunction } from "./functions.ts";
import { called, equal } from "./operators.ts";
import { attribute, choose, item, lookUp } from "./reading.ts";
import type { Scope } from "./scope.ts";
import {
  computed,
  constant,
  referenceTo,
  refuse,
  type Term,
  type Value,
} from "./terms.ts";

const MOST_OBJECTS = 60;

function objectsOf(scope: Scope, { texts, known }: Value): [Value, Term][] {
  const global = { ...scope, locals: new Map(), under: undefined };
  const names = known === undefined ? [...texts!] : [String(known)];
  const objects = names.flatMap((name): [Value, Term][] => {
    const [root, ...keys] = name.split("/");
    const object = tolerating(() =>
      keys.reduce(
        (owner, key) =>
          owner.kind === "items"
            ? item(scope, owner, constant(+key))
            : (attribute(scope, owner, key) ?? refuse(`the key ${key}`)),
        lookUp(global, root!),
      ),
    );
    return object && referenceTo(object) ? [[constant(name), object]] : [];
  });
  return objects[0] && objects.length <= MOST_OBJECTS
    ? objects
    : refuse("a variable that can hold very many objects");
}

/** With several objects, a function of game.yaml gives the part: `health_of(enemy)`. */
export function partOf(
  scope: Scope,
  reference: Value,
  word: string,
  get: (object: Term) => Term,
): Term {
  const parts = objectsOf(scope, reference).map(
    ([name, object]) => [name, get(object)] as const,
  );
  const pick = (held: Value): Term =>
    choose(
      scope,
      parts.map(([name, part]) => [equal(held, name), part]),
    );
  const part = pick(computed("string", "which"));
  if (part.kind !== "value" || part.known !== undefined || parts.length < 3)
    return pick(reference);
  const stem = word.replace(/[^\p{L}\p{N}_]+/gu, "_");
  const name = declareFunction(scope, `${stem}_of`, ["which"], part.code);
  const { type, texts, isLoose } = part;
  return { ...called(type, name, reference), texts, isLoose };
}

/** A condition for each object, with what `work` does to it. */
export function withObject(
  scope: Scope,
  reference: Value,
  work: (object: Term, scope: Scope) => Term | undefined,
): Term | undefined {
  const objects = objectsOf(scope, reference);
  const from = (at: number, inner: Scope): Term | undefined => {
    const [name, object] = objects[at]!;
    if (at === objects.length - 1) return work(object, inner);
    return fork(
      inner,
      equal(reference, name),
      (it) => work(object, it),
      (it) => from(at + 1, it),
    );
  };
  return from(0, scope);
}
