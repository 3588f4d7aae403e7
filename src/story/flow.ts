// Where an op can lead, whatever the variables hold. Linking, look-ahead, saves and the map all ask here.
import type { Expression } from "./expression.ts";
import type { Departure, Op, Option, Target } from "./program.ts";
import type { Position } from "./state.ts";
import type { Story } from "./story.ts";
import { own } from "./values.ts";

/** The ops of the same scene that may run next. For a call, that is the op it comes back to. */
export function successors(op: Op, index: number): number[] {
  switch (op.op) {
    case "jump":
    case "return":
    case "end":
    case "ending":
      return [];
    case "switch":
      return op.cases[0]?.op.op === "jump" ? [] : [index + 1];
    case "goto":
      return [op.to];
    case "if":
    case "once":
      return [index + 1, op.else];
    case "choice":
    case "cycle":
    case "sequence":
    case "random": {
      const options: readonly Partial<Option>[] = op.options;
      const takesOne = options.some(
        (option) =>
          (option.if ?? option.needs ?? option.once) === undefined &&
          (option.else || !("timeout" in op)),
      );
      return op.options.map(({ to }) => to).concat(takesOne ? [] : op.end);
    }
    case "say":
    case "clear":
    case "section":
    case "branch":
    case "set":
    case "call":
    case "interject":
    case "queue":
    case "draw":
    case "input":
    case "command":
    case "table":
    case "component":
      return [index + 1];
  }
}

/** The jumps and calls that an op may make, each with a condition that it needs. */
export function departuresOf(op: Op): { op: Departure; test: Expression }[] {
  if (op.op === "switch")
    return op.cases.map(({ when, op: departure }) => ({
      op: departure,
      test: op.values
        .map((value, at): Expression => ["==", value, when[at] as Expression])
        .reduce((left, right) => ["&&", left, right]),
    }));
  if (op.op === "draw")
    return (op.events ?? []).map(({ target, if: test = true }) => ({
      op: { op: "call", id: op.id, target, args: op.args },
      test,
    }));
  return "target" in op ? [{ op, test: true }] : [];
}

export function targetsOf(op: Op): Target[] {
  return departuresOf(op).map(({ op }) => op.target);
}

/** Undefined when the section is not there, or its scene's labels have not arrived. */
export function entryOf(
  story: Pick<Story, "scene">,
  { file, section }: Target,
): Position | undefined {
  const index =
    section === undefined ? 0 : own(story.scene(file)?.labels, section);
  return index === undefined ? undefined : { file, index };
}
