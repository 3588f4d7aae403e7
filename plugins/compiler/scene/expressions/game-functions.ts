// The functions of game.yaml. They declare no types, so each call compiles the body anew, for what it is given.
import type jsep from "jsep";
import { partsOf } from "../../../../src/story/contents.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { isReserved, requireFunction, requireCount } from "./calls.ts";
import { asList } from "./collections.ts";
import { lower } from "./expression.ts";
import { lookUp, type GameFunctions, type Scope } from "./scope.ts";
import { dottedName, parseExpression } from "./syntax.ts";
import { call, requireFit, type Type, type Typed } from "./types.ts";

/** For one call in the story, with all that it calls in turn: bodies compiled, how deep they nest, and the size of the result. */
const MAX_BODIES = 2000;
const MAX_NESTING = 40;
const MAX_PARTS = 20_000;

/** A function whose body is being compiled. */
interface Open {
  /** Its name and the types of its arguments. */
  signature: string;
  /** Differs from those of the others that are open. */
  label: string;
  /** What a call of itself is taken to give, and whether there was one. */
  result: Type;
  recurs: boolean;
}

interface FunctionScope extends Scope {
  open?: Open[];
  bodies?: { left: number };
}

const GUESSES = ["integer", "decimal", "boolean", "string"] as const;

export function callGameFunction(
  name: string,
  given: Typed[],
  scope: FunctionScope,
): Typed {
  const { params } = scope.game!.functions[name]!;
  const heading = `${name}(${params.join(", ")})`;
  requireCount(name, params, given, `Write \`${heading}\`.`);

  const args = given.map(asList);
  const values = args.map(({ expression }) => expression);
  const signature = [name, ...args.flatMap((it) => [it.type, it.items])].join();
  const { open = [], bodies = { left: MAX_BODIES } } = scope;
  const caller = open.find((it) => it.signature === signature);
  if (caller) {
    caller.recurs = true;
    const expression = call("function.again", caller.label, ...values);
    return { ...caller.result, expression };
  }

  let label = name;
  while (open.some((it) => it.label === label)) label += "′";
  const self: Open = {
    signature,
    label,
    result: { type: "integer" },
    recurs: false,
  };
  try {
    const inner = { ...scope, open: [...open, self], bodies };
    const body = compileBody(name, args, self, inner);
    if (open.length === 0 && partsOf(body.expression).length > MAX_PARTS)
      throw tooLarge();
    const expression = call("function.call", label, body.expression, ...values);
    return { ...body, expression };
  } catch (error) {
    if (!(error instanceof Mistake) || isPlaced(error)) throw error;
    const message = `In the function \`${heading}\`: ${error.message}`;
    throw new Mistake(error.code, message, error.hint);
  }
}

const isPlaced = ({ message }: Mistake): boolean =>
  message.startsWith("In the function");

/** One that calls itself gives the first type that its body agrees with. */
function compileBody(
  name: string,
  args: Type[],
  self: Open,
  scope: Required<Pick<FunctionScope, "open" | "bodies">> & Scope,
): Typed {
  const { functions, variables } = scope.game!;
  const { params, body } = functions[name]!;
  const tree = parseExpression(body);
  const compile = (types: Type[]): Typed => {
    if (--scope.bodies.left < 0 || scope.open.length > MAX_NESTING)
      throw tooLarge();
    const parameters = new Map(
      params.map((param, at): [string, Typed] => [
        param,
        { ...types[at]!, expression: call("function.argument", at) },
      ]),
    );
    // It sees game.yaml's names only, and its links start from content/.
    const { section } = scope;
    return lower(tree, {
      ...scope,
      variables,
      parameters,
      use: undefined,
      functions: undefined,
      section: section && ((link) => section(link.replace(/^\/?/, "/"))),
    });
  };

  try {
    const typed = compile(args);
    if (!self.recurs) return typed;
  } catch (error) {
    if (!self.recurs) throw error;
  }
  // It may give itself other texts than it was given.
  const widened = args.map(({ type, items }) => ({ type, items }));
  let first: unknown;
  for (const result of [...GUESSES.map((type) => ({ type })), ...widened]) {
    self.result = result;
    try {
      const typed = compile(widened);
      requireFit(typed, result, `what \`${name}\` gives`);
      return { ...result, expression: typed.expression };
    } catch (error) {
      if (!(error instanceof Mistake) || error.code === "too-deep") throw error;
      first ??= error;
    }
  }
  throw first;
}

function tooLarge(): Mistake {
  return new Mistake(
    "too-deep",
    `Written out with all that it calls, it is more than ${MAX_NESTING} functions deep, ${MAX_BODIES} functions long or ${MAX_PARTS} terms long.`,
    "Work a part of it out into a variable first.",
  );
}

const NAME = /[\p{L}_$][\p{L}\p{M}\p{N}_$]*/u.source;
const HEADING = new RegExp(
  `^(${NAME}) *\\( *(${NAME}(?: *, *${NAME})*)? *\\)$`,
  "u",
);

/** Reads `functions` of game.yaml. `report` runs some work, and reports its mistake at the key. */
export function declareFunctions(
  written: Record<string, string>,
  variables: Scope["variables"],
  report: (key: string, work: () => void) => void,
): GameFunctions {
  const declared = new Map<string, GameFunctions[string] & { key: string }>();
  for (const [key, body] of Object.entries(written)) {
    report(key, () => {
      const [, name, list] = HEADING.exec(key.trim()) ?? [];
      const params = list?.split(/ *, */) ?? [];
      const bad = (cause: string, hint: string): Mistake =>
        new Mistake("bad-setting", `\`${key}\` ${cause}.`, hint);
      if (!name || new Set(params).size < params.length)
        throw bad(
          "is not a name with its parameters",
          "Write it like `tier(points): points / 5`, or `late(): hour > 22`.",
        );
      if (isReserved(name) || declared.has(name))
        throw bad("is defined already", "Choose another name.");
      declared.set(name, { key, params, body });
    });
  }

  const functions = Object.fromEntries(
    [...declared].map(([name, { params, body }]) => [name, { params, body }]),
  );
  const scope: Scope = {
    variables,
    game: { functions, variables },
    nextStream: String,
    section: String,
  };
  for (const { key, params, body } of declared.values())
    report(key, () => requireNames(parseExpression(body), params, scope));
  return functions;
}

/** What is wrong whatever the arguments is told where the function is written. */
function requireNames(tree: unknown, params: string[], scope: Scope): void {
  if (typeof tree !== "object" || tree === null) return;
  const node = tree as jsep.CoreExpression;
  const name = dottedName(node)?.replace(/\.(size|has)$/, "");
  if (name !== undefined) {
    const isKnown = scope.variables.has(dottedName(node)!);
    if (!isKnown && !params.includes(name.split(".")[0]!)) lookUp(name, scope);
  } else if (
    node.type === "CallExpression" &&
    node.callee.type === "Identifier"
  ) {
    requireFunction(dottedName(node.callee)!, scope);
    requireNames(node.arguments, params, scope);
  } else if (node.type === "MemberExpression" && !node.computed) {
    requireNames(node.object, params, scope);
  } else {
    for (const child of Object.values(node)) requireNames(child, params, scope);
  }
}
