// For what the proofs do not follow, such as a shuffle: has the machine work the expression out, on the values that a state stands for.
import { partsOf } from "../../../../src/story/contents.ts";
import {
  evaluate,
  type Environment,
  type Expression,
} from "../../../../src/story/expression.ts";
import { StoryFault } from "../../../../src/story/fault.ts";
import { memoise } from "../../../../src/story/maps.ts";
import type { Item, Value } from "../../../../src/story/values.ts";
import type { Parts } from "../proof/exits.ts";
import { provedAs } from "../proof/quantities.ts";
import type { Meter } from "./meter.ts";
import type { Numbers, Reading } from "./readings.ts";
import type { Streams } from "./streams.ts";

const EXPRESSION_COST = 25;
const ITEM_COST = 7;

export class Evaluator {
  private readonly meter: Meter;
  private readonly parts: Parts;
  private readonly streams: Streams;
  private readonly texts: readonly string[];
  private state: Numbers = new Float64Array();

  private readonly readerOf = memoise((name: string): (() => Value) => {
    const { registers, lowering } = this.parts;
    const register = registers.variable(name);
    const { type, items = type } = register.variable;
    const [own, ...parts] = [...lowering.partsOf(register)].map(
      ([key, { id }]) => ({ key: key!, id }),
    );
    const kind = provedAs(items);
    const itemAt = ({ id }: { id: number }): Item => {
      const number = this.state[id]!;
      this.meter.work += ITEM_COST;
      if (kind === "text") return this.texts[number] ?? "";
      return kind === "flag" ? number !== 0 : number;
    };
    switch (provedAs(type)) {
      case "members":
        return () =>
          parts.filter(({ id }) => this.state[id]).map(({ key }) => key);
      case "items":
        return () => parts.slice(0, this.state[own!.id]).map(itemAt);
      case "entries":
        return () =>
          Object.fromEntries(parts.map((part) => [part.key, itemAt(part)]));
      default:
        return () => itemAt(own!);
    }
  });

  private readonly environment: Environment = {
    get: (name) => this.readerOf(name)(),
    visits: (key) => {
      const { lowering, registers } = this.parts;
      return this.state[lowering.quantity(registers.mark(key)).id]!;
    },
    draw: (low, high, stream) =>
      low +
      this.streams.next(this.streams.named(stream), this.state, high - low + 1),
  };

  constructor(parts: Parts, streams: Streams, meter: Meter) {
    this.meter = meter;
    this.parts = parts;
    this.streams = streams;
    this.texts = parts.lowering.knownTexts;
  }

  test(expression: Expression): Reading {
    this.prepare(expression);
    return (state) => (this.valueOf(expression, state) ? 1 : 0);
  }

  assignment(name: string, expression: Expression): (state: Numbers) => void {
    const { registers, lowering } = this.parts;
    const quantities = [...lowering.partsOf(registers.variable(name)).values()];
    this.prepare(expression);
    return (state) => {
      const value = this.valueOf(expression, state);
      if (value === undefined) return;
      this.meter.work += ITEM_COST * quantities.length;
      for (const { id, measure, limits } of quantities)
        state[id] = Math.min(Math.max(measure(value), limits[0]), limits[1]);
    };
  }

  /** Its streams need their slots before any state is made. */
  private prepare(expression: Expression): void {
    for (const part of partsOf(expression)) {
      if (typeof part !== "object") continue;
      if (part[0] === "random" || part[0] === "roll")
        this.streams.named(part[3]);
      if (part[0] === "call" && part[1] === "list.shuffle")
        this.streams.named(part[2][1] as string);
    }
  }

  /** Nothing at a fault. */
  private valueOf(expression: Expression, state: Numbers): Value | undefined {
    this.state = state;
    this.meter.work += EXPRESSION_COST;
    try {
      return evaluate(expression, this.environment);
    } catch (error) {
      if (error instanceof StoryFault) return undefined;
      throw error;
    }
  }
}
