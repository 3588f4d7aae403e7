// The variables that `meters` and `inventory` name.
import { Mistake } from "../diagnostics/diagnostic.ts";
import { holdsItems } from "../project/collections.ts";
import type { GameFile } from "../project/game-schema.ts";
import { lookUp, type Scope } from "../scene/expressions/scope.ts";
import { isNumber, wrongType } from "../scene/expressions/types.ts";

/** Each throws a `Mistake` that belongs at its path in game.yaml. */
export function* collectionChecks(
  { meters, inventory = [] }: GameFile,
  scope: Scope,
): Generator<[path: PropertyKey[], check: () => void]> {
  for (const [name, meter] of Object.entries(meters)) {
    yield [["meters", name], () => checkMeter(name, meter, scope)];
    if (meter.if)
      yield [["meters", name, "if"], () => checkFlag(meter.if!, scope)];
  }
  for (const [at, name] of inventory.entries())
    yield [["inventory", at], () => checkBag(name, scope)];
}

function checkMeter(
  name: string,
  meter: GameFile["meters"][string],
  scope: Scope,
): void {
  const { variable } = lookUp(name, scope);
  if (!isNumber(variable))
    throw wrongType("what a meter shows", variable.type, "integer");
  const { min = 0, max = Infinity } = { ...variable, ...meter };
  if (min >= max)
    throw new Mistake(
      "bad-setting",
      `This meter would run from ${min} to ${max}.`,
      "Give it a `min` that is less than its `max`.",
    );
}

function checkFlag(name: string, scope: Scope): void {
  const { type } = lookUp(name, scope).variable;
  if (type !== "boolean")
    throw new Mistake(
      "wrong-type",
      `A meter's \`if\` names a variable that is true or false, and \`${name}\` is neither.`,
      "Declare one, and set it where the meter should appear.",
    );
}

function checkBag(name: string, scope: Scope): void {
  if (!holdsItems(lookUp(name, scope).variable))
    throw new Mistake(
      "wrong-type",
      `The inventory shows items, and \`${name}\` is no set or list of them.`,
      "Declare it with `of: items`.",
    );
}
