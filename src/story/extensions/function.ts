// The game's own functions. The compiler puts a function's body into the expression that calls it.
import { evaluate, type Environment, type Expression } from "../expression.ts";
import type { Builtin } from "../extension.ts";
import { StoryFault } from "../fault.ts";
import { MAX_TEXT_LENGTH } from "../types/string.ts";
import type { Value } from "../values.ts";

const MAX_DEPTH = 200;
/** For one call and all that it leads to. */
const MAX_CALLS = 100_000;

interface Call {
  name: string;
  body: Expression;
  args: Value[];
}

/** Empty whenever no expression is being worked out. */
const stack: Call[] = [];
let calls = 0;

function enter(
  { name, body }: Omit<Call, "args">,
  given: Expression[],
  environment: Environment,
): Value {
  const args = given.map((arg) => evaluate(arg, environment));
  const tooDeep = (how: string): StoryFault =>
    new StoryFault("calls-too-deep", `The function ${name} ${how}.`);
  if (stack.length === 0) calls = 0;
  if (stack.length === MAX_DEPTH)
    throw tooDeep(`is nested more than ${MAX_DEPTH} calls deep`);
  if (++calls > MAX_CALLS) throw tooDeep(`makes more than ${MAX_CALLS} calls`);
  environment.spend?.(1);

  stack.push({ name, body, args });
  try {
    args.forEach(limitText);
    return limitText(evaluate(body, environment));
  } catch (error) {
    // A very long body can fill the browser's own stack first. Firefox has its own name for that.
    if (!/^(Range|Internal)Error$/.test((error as Error).name)) throw error;
    throw tooDeep("is nested too deep");
  } finally {
    stack.pop();
  }
}

function limitText(value: Value): Value {
  if (typeof value === "string" && value.length > MAX_TEXT_LENGTH)
    throw new StoryFault(
      "bad-value",
      `A text grew past ${MAX_TEXT_LENGTH} characters.`,
    );
  return value;
}

export const functions: Record<string, Builtin> = {
  call: ([name, body, ...args], environment) =>
    enter({ name: name as string, body: body! }, args, environment),
  again: ([name, ...args], environment) =>
    enter(
      stack.findLast((call) => call.name === name)!,
      args,
      environment,
    ),
  argument: ([index]) => stack.at(-1)!.args[index as number]!,
};
