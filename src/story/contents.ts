// Finds the expressions and commands inside an op, a template or another expression.
import type { Expression } from "./expression.ts";
import { departuresOf } from "./flow.ts";
import type { Arguments, Op, Option, PoolEvent } from "./program.ts";
import { spansIn, type Template } from "./text.ts";

export interface Contents {
  /** Conditions that decide where the story goes. */
  tests: Expression[];
  /** Values for variables, by full name. */
  assignments: [string, Expression][];
  /** What is only shown, or handed to a command or a component. */
  shown: Expression[];
  /** The op itself if it is one, and the cues in its texts. */
  commands: { name: string; args: Arguments }[];
}

export function contentsOf(op: Op): Contents {
  const contents = contentsOfText(...textsOf(op));
  const { tests, assignments, shown } = contents;
  switch (op.op) {
    case "set":
      assignments.push([op.name, op.value]);
      break;
    case "if":
      tests.push(op.test);
      break;
    case "call":
    case "interject":
    case "queue":
      assignments.push(...Object.entries(op.args ?? {}));
      break;
    case "switch":
      if (op.cases.length === 0) tests.push(...op.values);
      for (const { op: departure, test } of departuresOf(op)) {
        tests.push(test);
        assignments.push(...contentsOf(departure).assignments);
      }
      break;
    case "draw":
      for (const event of op.events ?? []) tests.push(...testsOf(event));
      assignments.push(...Object.entries(op.args ?? {}));
      break;
    // It is in no assignment, since the op does not know where its value goes.
    case "return":
      if (op.value !== undefined) tests.push(op.value);
      break;
    case "component":
      shown.push(...Object.values(op.props));
      break;
  }
  for (const option of ("options" in op ? op.options : []) as Option[])
    tests.push(...[option.if, option.needs].filter((it) => it !== undefined));
  return contents;
}

export function testsOf(event: PoolEvent): Expression[] {
  return [event.if, event.priority, event.weight].filter(
    (it) => it !== undefined,
  );
}

function textsOf(op: Op): (Template | undefined)[] {
  switch (op.op) {
    case "say":
      return [op.text, op.as];
    case "choice":
      return op.options.flatMap(({ text, reason }) => [text, reason]);
    case "input":
      return [op.prompt];
    case "ending":
      return [op.title];
    case "command":
      return [[{ type: "command", name: op.name, args: op.args }]];
    default:
      return [];
  }
}

export function contentsOfText(...texts: (Template | undefined)[]): Contents {
  const shown: Expression[] = [];
  const commands: Contents["commands"] = [];
  for (const text of texts) {
    for (const span of spansIn(text ?? "")) {
      if (span.type === "value") shown.push(span.value);
      if (span.type === "if") shown.push(span.test);
      if (span.type === "component") shown.push(...Object.values(span.props));
      if (span.type !== "command") continue;
      commands.push(span);
      for (const argument of Object.values(span.args)) {
        if ("text" in argument) texts.push(argument.text);
        if ("value" in argument) shown.push(argument.value);
      }
    }
  }
  return { tests: [], assignments: [], shown, commands };
}

export function operandsOf(expression: Expression): Expression[] {
  if (typeof expression !== "object") return [];
  switch (expression[0]) {
    case "var":
    case "visits":
    case "roll":
      return [];
    case "set":
      return expression[1];
    case "call":
      return expression[2];
    case "random":
      return [expression[1], expression[2]];
    default:
      return expression.slice(1) as Expression[];
  }
}

export function isCallOf(
  expression: Expression,
  name: string,
): expression is ["call", string, Expression[]] {
  return (
    typeof expression === "object" &&
    expression[0] === "call" &&
    expression[1] === name
  );
}

/** The expression itself, and everything in it. */
export function partsOf(expression: Expression): Expression[] {
  const parts = [expression];
  for (const part of parts)
    for (const operand of operandsOf(part)) parts.push(operand);
  return parts;
}

export function hasDraw(expression: Expression): boolean {
  return partsOf(expression).some(
    (part) => typeof part === "object" && /^(random|roll)$/.test(part[0]),
  );
}
