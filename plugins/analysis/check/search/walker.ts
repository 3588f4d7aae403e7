import { take } from "../../../../src/story/branches.ts";
import { execute } from "../../../../src/story/execute.ts";
import { evaluate, type Expression } from "../../../../src/story/expression.ts";
import { StoryFault } from "../../../../src/story/fault.ts";
import { luck } from "../../../../src/story/hash.ts";
import type { Op, OpOf, Option } from "../../../../src/story/program.ts";
import { respond } from "../../../../src/story/respond.ts";
import { Run } from "../../../../src/story/run.ts";
import { EMPTY_SCREEN } from "../../../../src/story/screen.ts";
import { begin, type Rest } from "../../../../src/story/state.ts";
import type { Input, Story } from "../../../../src/story/story.ts";
import { fit, type Value } from "../../../../src/story/values.ts";
import {
  isConditional,
  lastIndexOf,
  type Block,
  type Blocks,
} from "../model/blocks.ts";
import type { Registers } from "../model/registers.ts";
import { read, write } from "../model/vector.ts";
import { valueOf, type PlayState, type Values } from "./play-state.ts";

/** Gives a draw's value in place of the seed, or leaves it to the seed. */
export type Dictation = (low: number, high: number) => number | undefined;

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/**
 * The real machine, a block at a time. It skips the ops that only show something,
 * and keeps its variables where a copy of the state costs nothing.
 */
export class Walker extends Run {
  private readonly blocks: Blocks;
  private readonly registers: Registers;
  private readonly streamIds = new Map<string, number>();
  /** By block id, then by option id. */
  private readonly options: (Map<string, Option> | undefined)[];
  private next!: Mutable<PlayState>;
  private dictation: Dictation | undefined;

  constructor(story: Story, blocks: Blocks, registers: Registers) {
    super(story, begin(story.game, { seed: 0 }));
    this.blocks = blocks;
    this.registers = registers;
    this.options = blocks.all.map(() => undefined);
  }

  begin(seed: number, meta: Values): PlayState {
    return {
      block: this.blocks.start,
      rest: undefined,
      values: meta,
      draws: [],
      stack: [],
      duties: {},
      seed,
      meta,
      trail: undefined,
      forced: undefined,
      ops: 0,
    };
  }

  /** Runs the state's block. Undefined when that ends the game. */
  advance(
    state: PlayState,
    dictation?: Dictation,
  ): PlayState | StoryFault | undefined {
    const { block } = state;
    const { op } = block;
    if (block.kind === "end") return undefined;
    const next = (this.next = copy(state));
    if (block.kind === "empty" && op?.op === "choice")
      return this.moveTo(this.blocks.after(block, op.end));
    if (!op) return this.moveTo(this.blocks.after(block));

    this.standOn(state);
    // A table's outcome is stood in for, so its shuffles decide nothing.
    this.dictation = op.op === "table" ? undefined : dictation;
    if (op.op === "queue") this.mark(op.id, 1);
    let rest: Rest | undefined;
    try {
      rest = execute(this, op);
    } catch (error) {
      if (error instanceof StoryFault) return error;
      throw error;
    }

    if (!rest) {
      const empty = op.op === "choice" && this.index === op.end;
      return this.moveTo(empty ? this.blocks.emptyOf(block) : undefined);
    }
    if (rest.type === "line" || rest.type === "hold")
      return this.moveTo(this.blocks.after(block));
    if (rest.type === "ending")
      return op.op === "ending" ? undefined : this.moveTo(this.blocks.end);
    next.rest = rest;
    const restricted = this.blocks.restrictedOf(block);
    if (restricted && isRestricted(op, rest)) next.block = restricted;
    return next;
  }

  /** Answers what the state waits for. An option must be one that can be picked. Undefined when another answer is refused. */
  reply(
    state: PlayState,
    input: Input,
    dictation?: Dictation,
  ): PlayState | StoryFault | undefined {
    const { trail: before } = state;
    const next = (this.next = copy(state));
    next.rest = undefined;
    next.trail = { input, before, length: (before?.length ?? 0) + 1 };
    this.standOn(state);
    if (input.type === "choose") {
      take(this, this.optionOf(state.block, input.id));
      return this.moveTo();
    }
    this.dictation = dictation;
    (this.before as { rest: Rest }).rest = state.rest!;
    try {
      return respond(this, input) ? undefined : this.moveTo();
    } catch (error) {
      if (error instanceof StoryFault) return error;
      throw error;
    }
  }

  /** The expression must neither draw nor fault. */
  evaluate(state: PlayState, expression: Expression): Value {
    this.next = copy(state);
    return evaluate(expression, this);
  }

  override get(name: string): Value {
    return valueOf(this.next.values, this.registers.variable(name));
  }

  override set(name: string, value: Value): void {
    const { id, variable, matters } = this.registers.variable(name);
    const fitted = fit(variable, value);
    // The machine words the fault.
    if (fitted === undefined) return super.set(name, value);
    if (!matters) return;
    const stored = fitted === variable.default ? undefined : fitted;
    this.next.values = write(this.next.values, id, stored);
  }

  override visits(key: string): number {
    return valueOf(this.next.values, this.registers.mark(key)) as number;
  }

  override mark(key: string, count: number): void {
    const { id } = this.registers.mark(key);
    this.next.values = write(this.next.values, id, count || undefined);
  }

  override draw(low: number, high: number, stream: string): number {
    if (low > high) return super.draw(low, high, stream);
    const { next, streamIds, dictation } = this;
    if (!streamIds.has(stream)) streamIds.set(stream, streamIds.size);
    const count = read(next.draws, streamIds.get(stream)!) ?? 0;
    next.draws = write(next.draws, streamIds.get(stream)!, count + 1);
    const value =
      dictation?.(low, high) ?? luck(next.seed, stream, count, low, high);
    if (!dictation) return value;

    const before = next.forced;
    const odds = (before?.odds ?? 1) * (high - low + 1);
    next.forced = { stream, low, high, value, count, before, odds };
    return value;
  }

  override emit(): void {}

  /** The machine searches the menu, which for all the options of a long one would take its length squared. */
  private optionOf(block: Block, id: string): Option {
    const { options } = block.op as OpOf<"choice">;
    this.options[block.id] ??= new Map(options.map((one) => [one.id, one]));
    return this.options[block.id]!.get(id)!;
  }

  private standOn({ block, stack, duties }: PlayState): void {
    this.file = block.scene.scene.file;
    this.index = lastIndexOf(block);
    this.stack = stack;
    this.duties = duties;
    this.screen = EMPTY_SCREEN;
  }

  /** By default, to where the machine went. */
  private moveTo(block: Block = this.blocks.at(this)): PlayState {
    const { next } = this;
    if (next.block.op && next.block.length > 0) {
      next.stack = this.stack;
      next.duties = this.duties;
    }
    next.ops += next.block.length;
    next.block = block;
    return next;
  }
}

function isRestricted(op: Op, rest: Rest): boolean {
  if (op.op !== "choice" || rest.type !== "choice") return false;
  // The menu is in the order of the options.
  let index = 0;
  return rest.options.every(({ id, enabled }) => {
    while (op.options[index]!.id !== id) index++;
    return !enabled || !isConditional(op.options[index]!);
  });
}

/** Spelt out, because this is the checker's hottest line and a spread is several times slower. */
function copy(state: PlayState): Mutable<PlayState> {
  return {
    block: state.block,
    rest: state.rest,
    values: state.values,
    draws: state.draws,
    stack: state.stack,
    duties: state.duties,
    seed: state.seed,
    meta: state.meta,
    trail: state.trail,
    forced: state.forced,
    ops: state.ops,
  };
}
