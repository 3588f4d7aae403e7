import type jsep from "jsep";
import type { Expression } from "../../../../src/story/expression.ts";
import { own } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { suggest } from "../../diagnostics/suggest.ts";
import { compileHas } from "./collections.ts";
import { lower, lowerAs } from "./expression.ts";
import { callGameFunction } from "./game-functions.ts";
import { NUMBER_FUNCTIONS, requireNumber } from "./numbers.ts";
import { compilePlural } from "./plural.ts";
import type { Scope } from "./scope.ts";
import { dottedName } from "./syntax.ts";
import { TEXT_FUNCTIONS } from "./texts.ts";
import { requireFit, type Typed } from "./types.ts";

/** Functions that a game's own, or a table's, may replace. */
export type Builtins = Record<
  string,
  {
    usage: string;
    takes: [kind: "number" | "text", least: number, most: number];
    /** Undefined for arguments that make no sense. */
    compile(args: [Typed, ...Typed[]], scope: Scope): Typed | undefined;
  }
>;

const MAX_DICE = 100;
const USAGE: Record<string, string> = {
  random: 'random(1, 6)` or `random(1, 6, "stream")',
  roll: 'roll("2d6")` or `roll("2d6+1", "stream")',
  visits: 'visits("file.md#section")',
  has: 'bag.has("key")',
  plural: 'plural(coins, "# coin", "# coins")` or `plural(coins)',
};

/** What other languages call the same things. */
const HABITS: Record<string, string> = {
  len: "Write `deck.size`.",
  size: "Write `deck.size`, with no brackets.",
  int: "Write `floor(x)` or `round(x)`.",
  str: 'Put it in braces inside quotes: `"{n}"`.',
  toFixed: "Write `fixed(x, 2)`.",
  range: "Count with `while n < 3`, or write `for n in [0, 1, 2]`.",
};

/** These read their arguments as written, and no game may define them. */
export const isReserved = (name: string): boolean =>
  name !== "has" && Object.hasOwn(USAGE, name);

const builtin = (name: string): Builtins[string] | undefined =>
  own(NUMBER_FUNCTIONS, name) ?? own(TEXT_FUNCTIONS, name);

function wrongArguments(name: string): Mistake {
  return new Mistake(
    "bad-expression",
    `\`${name}\` was given the wrong arguments.`,
    `Write \`${USAGE[name] ?? builtin(name)!.usage}\`.`,
  );
}

export function compileCall(
  { callee, arguments: args }: jsep.CallExpression,
  scope: Scope,
): Typed {
  const member =
    callee.type === "MemberExpression"
      ? (callee as jsep.MemberExpression)
      : undefined;
  const name = dottedName(member?.property ?? callee) ?? "";
  const misused = (): Mistake => wrongArguments(name);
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
        builtin(name)
          ? `Write \`${builtin(name)!.usage}\`.`
          : (own(HABITS, name) ??
              'A set, a list, a map and a text have `.has("key")` and `.size`.'),
      );
    if (args.length !== 1) throw misused();
    return compileHas(lower(member.object, scope), lower(args[0]!, scope));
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
    return compilePlural(
      lower(args[0], scope),
      args.slice(1).map(quoted),
      scope,
    );
  }
  if (name === "visits" && scope.section) {
    if (args.length !== 1) throw misused();
    return {
      type: "integer",
      expression: ["visits", scope.section(quoted(args[0]))],
    };
  }

  const values = (): Typed[] => args.map((node) => lower(node, scope));
  if (scope.functions?.has(name)) return callOfScope(name, values(), scope);
  if (own(scope.game?.functions, name))
    return callGameFunction(name, values(), scope);
  requireFunction(name, scope);
  return callBuiltin(name, values(), scope);
}

export function functionNames(
  scope: Pick<Scope, "section" | "game" | "functions">,
): string[] {
  return [
    ...["random", "roll", "plural", ...(scope.section ? ["visits"] : [])],
    ...Object.keys({ ...NUMBER_FUNCTIONS, ...TEXT_FUNCTIONS }),
    ...Object.keys(scope.game?.functions ?? {}),
    ...(scope.functions?.keys() ?? []),
  ];
}

export function requireFunction(name: string, scope: Scope): void {
  const known = functionNames(scope);
  if (known.includes(name)) return;
  throw new Mistake(
    "unknown-function",
    `There is no function \`${name}\`.`,
    own(HABITS, name) ??
      suggest(name, known, "Define it under `functions` in game.yaml."),
  );
}

export function requireCount(
  name: string,
  params: unknown[],
  args: unknown[],
  hint: string,
): void {
  if (args.length === params.length) return;
  const message = `\`${name}\` takes ${params.length} arguments, not ${args.length}.`;
  throw new Mistake("bad-expression", message, hint);
}

function callBuiltin(name: string, args: Typed[], scope: Scope): Typed {
  const { takes, compile } = builtin(name)!;
  const [kind, least, most] = takes;
  if (args.length < least || args.length > most) throw wrongArguments(name);
  const what = `an argument of \`${name}\``;
  for (const arg of args)
    if (kind === "number") requireNumber(arg, what);
    else requireFit(arg, { type: "string" }, what);
  const typed = compile(args as [Typed], scope);
  if (!typed) throw wrongArguments(name);
  return typed;
}

function callOfScope(name: string, args: Typed[], scope: Scope): Typed {
  const { params, returns } = scope.functions!.get(name)!;
  const takes = params.map(({ type }) => type).join(", ") || "nothing";
  requireCount(name, params, args, `It takes: ${takes}.`);
  const values = args.map((typed, index) => {
    requireFit(typed, params[index]!, `argument ${index + 1} of \`${name}\``);
    return typed.expression;
  });
  return { ...returns, expression: ["call", name, values] };
}
