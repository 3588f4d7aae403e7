import type jsep from "jsep";
import type { Expression } from "../../../../src/story/expression.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { suggest } from "../../diagnostics/suggest.ts";
import { dottedName, lower, lowerAs, requirePossible } from "./expression.ts";
import { compilePlural } from "./plural.ts";
import { requireFit, type Scope, type Typed } from "./scope.ts";

const MAX_DICE = 100;
const USAGE: Record<string, string> = {
  min: "min(a, b)",
  max: "max(a, b)",
  random: 'random(1, 6)` or `random(1, 6, "stream")',
  roll: 'roll("2d6")` or `roll("2d6+1", "stream")',
  visits: 'visits("file.md#section")',
  has: 'bag.has("key")',
  plural: 'plural(coins, "# coin", "# coins")` or `plural(coins)',
};

export function compileCall(
  { callee, arguments: args }: jsep.CallExpression,
  scope: Scope,
): Typed {
  const member =
    callee.type === "MemberExpression"
      ? (callee as jsep.MemberExpression)
      : undefined;
  const name = dottedName(member?.property ?? callee) ?? "";
  const misused = (): Mistake =>
    new Mistake(
      "bad-expression",
      `\`${name}\` was given the wrong arguments.`,
      `Write \`${USAGE[name]}\`.`,
    );
  const integer = (node: jsep.Expression): Expression =>
    lowerAs("integer", `an argument of \`${name}\``, node, scope);
  const quoted = (node: jsep.Expression | undefined): string => {
    if (node?.type !== "Literal" || typeof node.value !== "string")
      throw misused();
    return node.value;
  };
  // The mark keeps a writer's stream names apart from the ids of unnamed ones.
  const stream = (node: jsep.Expression | undefined): string =>
    node ? `#${quoted(node)}` : scope.nextStream();

  if (member) {
    if (name !== "has")
      throw new Mistake(
        "bad-expression",
        `There is no method \`${name}\`.`,
        'A set has `.has("key")` and `.size`.',
      );
    if (args.length !== 1) throw misused();
    const set = lower(member.object, scope);
    requireFit(set, { type: "set" }, "what `has` looks in");
    const item = lowerAs("string", "a member of a set", args[0]!, scope);
    requirePossible(set, item, member.object);
    return { type: "boolean", expression: ["has", set.expression, item] };
  }

  if (name === "min" || name === "max") {
    if (args.length < 2) throw misused();
    return {
      type: "integer",
      expression: args
        .map(integer)
        .reduce((left, right) => [name, left, right]),
    };
  }
  if (name === "random") {
    if (args.length < 2 || args.length > 3) throw misused();
    const [low, high] = [integer(args[0]!), integer(args[1]!)];
    if (typeof low === "number" && typeof high === "number" && low > high)
      throw misused();
    return {
      type: "integer",
      expression: ["random", low, high, stream(args[2])],
    };
  }
  if (name === "roll") {
    const [, count, sides, bonus] =
      /^(\d*)d([1-9]\d{0,8})([+-]\d{1,9})?$/i.exec(
        quoted(args[0]).replace(/\s/g, ""),
      ) ?? [];
    const dice = Number(count || 1);
    if (!sides || dice < 1 || dice > MAX_DICE || args.length > 2)
      throw misused();
    const roll: Expression = ["roll", dice, Number(sides), stream(args[1])];
    return {
      type: "integer",
      expression: bonus ? ["+", roll, Number(bonus)] : roll,
    };
  }
  if (name === "plural") {
    if (!args[0]) throw misused();
    return compilePlural(integer(args[0]), args.slice(1).map(quoted), scope);
  }
  if (name === "visits" && scope.section) {
    if (args.length !== 1) throw misused();
    return {
      type: "integer",
      expression: ["visits", scope.section(quoted(args[0]))],
    };
  }
  return scopeCall(name, args, scope);
}

function scopeCall(name: string, args: jsep.Expression[], scope: Scope): Typed {
  const signature = scope.functions?.get(name);
  if (!signature) {
    const known = [
      "min",
      "max",
      "random",
      "roll",
      "plural",
      ...(scope.section ? ["visits"] : []),
      ...(scope.functions?.keys() ?? []),
    ];
    throw new Mistake(
      "unknown-function",
      `There is no function \`${name}\`.`,
      suggest(name, known),
    );
  }
  const { params, returns } = signature;
  if (args.length !== params.length) {
    const hint = `It takes: ${params.map(({ type }) => type).join(", ") || "nothing"}.`;
    throw new Mistake(
      "bad-expression",
      `\`${name}\` takes ${params.length} arguments, not ${args.length}.`,
      hint,
    );
  }
  const values = args.map((node, index) => {
    const typed = lower(node, scope);
    requireFit(typed, params[index]!, `argument ${index + 1} of \`${name}\``);
    return typed.expression;
  });
  return { ...returns, expression: ["call", name, values] };
}
