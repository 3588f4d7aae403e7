import { fallBack, take } from "./branches.ts";
import { sitAtTable, tableRules } from "./execute.ts";
import { extension } from "./extension.ts";
import type { OpOf } from "./program.ts";
import type { Run } from "./run.ts";
import type { Rest } from "./state.ts";
import type { Input } from "./story.ts";
import { fit, parseValue, type Value } from "./values.ts";

/** In UTF-16 code units, as the `maxlength` attribute counts. */
export const MAX_INPUT_LENGTH = 60;

/** Why an input was refused, or the rest that it leads straight to, or nothing: the story runs on. */
type Response = string | Rest | undefined;

/** Leaves the current rest by the player's input. */
export function respond(run: Run, input: Input): Response {
  const { rest } = run.before;
  if (
    input.type === "advance" &&
    (rest.type === "line" || rest.type === "hold")
  ) {
    run.index++;
    return undefined;
  }
  if (
    rest.type === "start" &&
    (input.type === "advance" || input.type === "resume")
  ) {
    run.goTo({ file: run.file, section: rest.section });
    return undefined;
  }

  const op = run.op();
  if (input.type === "resume") {
    if (rest.type === "table" && op.op === "table" && op.name === rest.name)
      return sitAtTable(
        run,
        op,
        tableRules(run, op).resume?.(rest.table, run) ?? rest.table,
      );
    if (rest.type === "line") {
      run.voice =
        op.op === "say" && op.id === run.messages.at(-1)?.id
          ? (op.voice ?? run.messages.at(-1)?.voice)
          : undefined;
      run.messages = run.messages.slice(0, -1);
    }
    return undefined;
  }

  if (rest.type === "choice" && op.op === "choice") {
    if (input.type === "timeout" && rest.timeout !== undefined) {
      fallBack(run, op);
      return undefined;
    }
    if (input.type === "choose") {
      if (!rest.options.some(({ id, enabled }) => enabled && id === input.id))
        return "That option cannot be picked.";
      take(
        run,
        op.options.find(({ id }) => id === input.id)!,
      );
      return undefined;
    }
  }

  if (input.type === "act" && rest.type === "table" && op.op === "table") {
    const result = tableRules(run, op).step(rest.table, input.action, run);
    return "refused" in result
      ? result.refused
      : sitAtTable(run, op, result.table);
  }
  if (input.type === "answer" && rest.type === op.op) {
    if (op.op === "input" || op.op === "component" || op.op === "table")
      return answer(run, op, input.value);
  }
  return `The story waits at "${rest.type}", and cannot take "${input.type}".`;
}

function answer(
  run: Run,
  op: OpOf<"input" | "component" | "table">,
  given: Value | undefined,
): Response {
  if (op.op === "table") {
    const { outcomes } = tableRules(run, op);
    if (!outcomes.includes(given as string))
      return `The outcomes of ${op.name} are ${outcomes.join(", ")}.`;
  }
  if (op.op === "input") {
    given = String(given ?? "")
      .replace(/\p{Cc}/gu, " ")
      .trim();
    if (given.length > MAX_INPUT_LENGTH)
      return `The answer may have at most ${MAX_INPUT_LENGTH} characters.`;
    if (given === "") given = run.get(op.into);
  }
  if (op.into) {
    const variable = run.variable(op.into);
    extension(variable.type);
    const value =
      typeof given === "string"
        ? parseValue(variable, given)
        : fit(variable, given);
    if (value === undefined)
      return `Expected ${variable.values?.join(" or ") ?? `a value of type ${variable.type}`}.`;
    run.set(op.into, value);
  }
  run.index++;
  return undefined;
}
