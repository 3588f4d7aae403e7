import type { LeftToDo, Frame, Rest } from "../../../../src/story/state.ts";
import type { Draw, Input } from "../../../../src/story/story.ts";
import type { Value } from "../../../../src/story/values.ts";
import type { Block } from "../model/blocks.ts";
import type { Register } from "../model/registers.ts";
import { read, type Vector } from "../model/vector.ts";
import type { Quantity, Range } from "../proof/terms.ts";

/** A state of the story without its text and stage, and how it came about. */
export interface PlayState {
  /** The block about to run; or, with `rest`, the one whose last op waits for an answer. */
  readonly block: Block;
  readonly rest: Rest | undefined;
  readonly values: Values;
  /** How many draws each stream has given. */
  readonly draws: Vector<number>;
  readonly stack: readonly Frame[];
  readonly duties: LeftToDo;
  readonly seed: number;
  /** The `meta` variables that the playthrough began with. */
  readonly meta: Values;
  readonly trail: Trail | undefined;
  /** Draws that were dictated. Until a seed is found that gives them, the state has no route. */
  readonly forced: Forced | undefined;
  /** How many ops ran before the block. */
  readonly ops: number;
}

/** By register id. A register with no entry has its default. */
export type Values = Vector<Value>;

/** The player's answers, the latest first. */
export interface Trail {
  readonly input: Input;
  readonly before: Trail | undefined;
  readonly length: number;
}

export interface Forced extends Draw {
  /** Its number in its stream. */
  readonly count: number;
  readonly before: Forced | undefined;
  /** One seed in this many gives it and those before it. */
  readonly odds: number;
}

export function valueOf(values: Values, register: Register): Value {
  return read(values, register.id) ?? register.variable.default;
}

export function measureIn(values: Values, quantity: Quantity): Range {
  const value = quantity.measure(valueOf(values, quantity.register));
  return [value, value];
}
