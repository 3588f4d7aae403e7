import { memoise } from "../../../../src/story/maps.ts";
import type { OpOf } from "../../../../src/story/program.ts";
import { MAX_INPUT_LENGTH } from "../../../../src/story/respond.ts";
import type { Input } from "../../../../src/story/story.ts";
import type { Value } from "../../../../src/story/values.ts";
import type { Register } from "../model/registers.ts";
import { cellsOf } from "../proof/cells.ts";
import type { Parts } from "../proof/exits.ts";
import { valueOf, type PlayState } from "./play-state.ts";

export interface Answers {
  inputs: Input[];
  /** Whether any other answer would do the same as one of these. */
  exhaustive: boolean;
}

/** A number with no more values than this is tried with each. */
const SMALL_RANGE = 200;
const MAX_COPIES = 6;

/** What is worth answering at a state that waits. With `thorough`, every number that a proof tells apart. */
export function answersAt(
  parts: Parts,
  state: PlayState,
  thorough = false,
): Answers {
  const { rest } = state;
  if (rest?.type === "choice") {
    const inputs: Input[] = [];
    for (const { id, enabled } of rest.options)
      if (enabled) inputs.push({ type: "choose", id });
    if (rest.timeout !== undefined) inputs.push({ type: "timeout" });
    return { inputs, exhaustive: true };
  }

  const op = state.block.op as OpOf<"input" | "component" | "table">;
  const answer = (values: readonly Value[], exhaustive: boolean): Answers => ({
    inputs: [...new Set(values.map(typed))].map((value) => ({
      type: "answer",
      value,
    })),
    exhaustive,
  });
  if (op.op === "table")
    return answer(parts.project.tables.get(op.name)!.rules.outcomes, true);
  if (op.into === undefined) return answer(["done"], true);

  const register = parts.registers.variable(op.into);
  let current = typed(valueOf(state.values, register));
  // An empty answer keeps even a value that could not be typed.
  if (op.op === "input" && !isTypable(current)) current = "";
  if (!register.matters) return answer([current], true);
  const { values, exhaustive } = candidates(register, state);
  if (thorough && register.variable.type === "integer") {
    for (const range of cellsOf(parts.lowering.quantity(register)).ranges)
      values.push(...range.filter(Number.isFinite));
  }
  return answer([current, ...values], exhaustive);
}

/** The work of one move from the state, in plain steps. A long menu is paid for where it waits. */
export function moveCost({ rest, block: { op } }: PlayState): number {
  if (rest?.type === "choice") return 1 + Math.floor(rest.options.length / 4);
  if (op?.op === "draw") return 1 + (op.events?.length ?? 0) / 2;
  return op?.op === "switch" ? 1 + op.cases.length / 32 : 1;
}

/** A set goes as its members with commas, and so does a list. */
const typed = (value: Value): string =>
  typeof value === "object" && !Array.isArray(value)
    ? JSON.stringify(value)
    : String(value);

const isTypable = (text: string): boolean =>
  text.length <= MAX_INPUT_LENGTH && !/^\s|\s$|\p{Cc}/u.test(text);

/** An answer is often copied before it is compared. So these are its peers, and those of what is made from it. */
const relatedTo = memoise((register: Register): Register[] => {
  const copies = new Set([register]);
  for (const copy of copies)
    for (const peer of copy.peers)
      if (peer.sources.has(copy) && copies.size < MAX_COPIES) copies.add(peer);
  return [...new Set([...copies].flatMap((copy) => [copy, ...copy.peers]))];
});

function candidates(
  register: Register,
  state: PlayState,
): { values: Value[]; exhaustive: boolean } {
  const { variable, constants, computed, incremented } = register;
  const { type, min = -Infinity, max = Infinity } = variable;
  if (type === "boolean") return { values: [true, false], exhaustive: true };
  if (type === "string" && variable.values)
    return { values: [...variable.values], exhaustive: true };
  if (type === "integer" && max - min < SMALL_RANGE) {
    const values = Array.from({ length: max - min + 1 }, (_, at) => min + at);
    return { values, exhaustive: true };
  }

  const related = relatedTo(register);
  const known = related.flatMap((peer) => [
    ...peer.constants,
    valueOf(state.values, peer),
  ]);
  if (type === "integer") {
    const numbers = known.filter((value) => typeof value === "number");
    const values = numbers.flatMap((value) => [value, value - 1, value + 1]);
    return { values, exhaustive: !computed && !incremented };
  }
  const texts = [...known, variable.values ?? []]
    .flat()
    .filter((value) => typeof value === "string");
  if (type === "set") {
    const sets = [...texts.map((text) => [text]), [...new Set(texts)], []];
    return { values: sets, exhaustive: false };
  }
  if (type === "decimal") {
    // The compiler writes a decimal constant as text.
    const numbers = known.map(Number).filter(Number.isFinite);
    const values = numbers.flatMap((value) => [
      value,
      value - 0.001,
      value + 0.001,
    ]);
    return {
      values: values.map((value) => value.toFixed(3)),
      exhaustive: false,
    };
  }
  if (type !== "string") return { values: known, exhaustive: false };
  let stranger = 1;
  while (constants.has(`x${stranger}`)) stranger++;
  // A number beside a text, or beside a variable made from it, is most likely a limit on its length.
  const ofLengths = related
    .flatMap((peer) => [...peer.constants])
    .filter((value) => typeof value === "number")
    .flatMap((length) => [length - 1, length, length + 1])
    .filter((length) => length >= 1 && length <= MAX_INPUT_LENGTH)
    .map((length) => "x".repeat(length));
  return {
    values: [...texts, `x${stranger}`, ...ofLengths],
    exhaustive: !computed,
  };
}
