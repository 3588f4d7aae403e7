// Finds the expressions and commands inside an op.
import type { Expression } from "../../../../src/story/expression.ts";
import type { Arguments, Op } from "../../../../src/story/program.ts";
import type { Template } from "../../../../src/story/text.ts";

export interface Contents {
  /** Conditions that decide where the story goes. */
  tests: Expression[];
  /** Values for variables, by full name. */
  assignments: [string, Expression][];
  /** What is only shown, or handed to a command or a component. */
  shown: Expression[];
  commands: string[];
}

export function contentsOf(op: Op): Contents {
  const contents = emptyContents();
  const { tests, assignments, shown, commands } = contents;
  switch (op.op) {
    case "say":
      addText(contents, op.text);
      addText(contents, op.as);
      break;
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
    case "choice":
      for (const option of op.options) {
        if (option.if !== undefined) tests.push(option.if);
        if (option.needs !== undefined) tests.push(option.needs);
        addText(contents, option.text);
        addText(contents, option.reason);
      }
      break;
    case "cycle":
    case "sequence":
    case "random":
      for (const item of op.options)
        if (item.if !== undefined) tests.push(item.if);
      break;
    case "input":
      addText(contents, op.prompt);
      break;
    case "command":
      commands.push(op.name);
      addArguments(contents, op.args);
      break;
    case "component":
      shown.push(...Object.values(op.props));
      break;
    case "ending":
      addText(contents, op.title);
      break;
  }
  return contents;
}

export function contentsOfText(text: Template): Contents {
  const contents = emptyContents();
  addText(contents, text);
  return contents;
}

function emptyContents(): Contents {
  return { tests: [], assignments: [], shown: [], commands: [] };
}

function addText(contents: Contents, text: Template | undefined): void {
  if (typeof text !== "object") return;
  for (const span of text) {
    if (typeof span === "string") continue;
    if ("children" in span) addText(contents, span.children);
    if (span.type === "value") contents.shown.push(span.value);
    if (span.type === "component")
      contents.shown.push(...Object.values(span.props));
    if (span.type === "if") {
      contents.shown.push(span.test);
      addText(contents, span.then);
      addText(contents, span.else);
    }
    if (span.type === "command") {
      contents.commands.push(span.name);
      addArguments(contents, span.args);
    }
  }
}

function addArguments(contents: Contents, args: Arguments): void {
  for (const argument of Object.values(args)) {
    if ("text" in argument) addText(contents, argument.text);
    if ("value" in argument) contents.shown.push(argument.value);
  }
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

/** The expression itself, and everything in it. */
export function partsOf(expression: Expression): Expression[] {
  const parts = [expression];
  for (const part of parts) parts.push(...operandsOf(part));
  return parts;
}

const EVENTFUL = new Set(["random", "roll", "/", "%"]);

/** Whether evaluating it can draw or fault, and so matters even where its value does not. */
export function isEventful(expression: Expression): boolean {
  return partsOf(expression).some(
    (part) => typeof part === "object" && EVENTFUL.has(part[0]),
  );
}
