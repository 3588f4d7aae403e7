// Python's `random`, and Ren'Py's.
import { arithmetic, asNumber, called } from "./operators.ts";
import { size } from "./questions.ts";
import { item, sequence } from "./reading.ts";
import { emit, type Scope } from "./scope.ts";
import { constant, itemsIn, NONE, refuse, type Value } from "./terms.ts";
import { drawnOnce } from "./writing.ts";
import { changeable } from "./containers.ts";
import type { BuiltIn } from "./built-in.ts";

function draw(low: Value, high: Value, scope: Scope): Value {
  if (scope.isStartUp) refuse("a random number at start-up");
  return called("integer", "random", low, high);
}

const less = (value: Value): Value => arithmetic("-", value, constant(1));
const fraction = (scope: Scope): Value =>
  arithmetic(
    "/",
    draw(constant(0), constant(999), scope),
    constant(1000, true),
  );

export const RANDOM: Record<string, BuiltIn> = {
  "random.randint": ({ args: [low = NONE, high = NONE] }, scope) =>
    draw(asNumber(low), asNumber(high), scope),
  "random.randrange"({ args }, scope) {
    const [high, low = constant(0), step] = args.map(asNumber).reverse();
    return step || !high
      ? refuse("`randrange` with a step")
      : draw(low, less(high), scope);
  },
  "random.random": (_, scope) => fraction(scope),
  "random.uniform"({ args: [low = NONE, high = NONE] }, scope) {
    const span = arithmetic("-", asNumber(high), asNumber(low));
    return arithmetic(
      "+",
      asNumber(low),
      arithmetic("*", fraction(scope), span),
    );
  },
  "random.choice"({ args: [all = NONE] }, scope) {
    const at = draw(constant(0), less(size(scope, all)), scope);
    const isPlain =
      all.kind === "place" || itemsIn(all).every((it) => it.kind === "value");
    return item(scope, all, isPlain ? at : drawnOnce(scope, at));
  },
  "random.shuffle"({ args: [term = NONE] }, scope) {
    // Only play decides the order, so a local list needs a variable, as under a condition.
    const list = changeable({ ...scope, guards: scope.guards + 1 }, term);
    if (list.kind !== "place") refuse("a shuffle of a local list");
    const { code } = sequence(scope, list);
    emit(scope, { command: `shuffle ${code}`, sets: code });
    return NONE;
  },
};
