import type { Expression } from "../../../../src/story/expression.ts";
import * as types from "../../../../src/story/types/index.ts";
import type { Declared, Value } from "../../../../src/story/values.ts";
import type { Register, Registers } from "../model/registers.ts";
import {
  all,
  ANYTHING,
  EITHER,
  not,
  type Assignment,
  type Quantity,
  type Range,
  type Term,
} from "./terms.ts";

const MAYBE: Term = ["any", EITHER];
const NATURAL: Range = [0, Infinity];
/** The number of every text that the story does not spell out. */
const OTHER_TEXT = 2 ** 40;

const provedAs = ({ variable }: Register): Declared["provedAs"] =>
  types[variable.type].declared.provedAs;

/** Turns expressions into terms. Whatever a term cannot say, it leaves open, so a proof on terms holds for the story. */
export class Lowering {
  readonly quantities: Quantity[] = [];
  private readonly registers: Registers;
  private readonly texts = new Map<string, number>();
  /** A register's own quantity (for a set, its size) is under `undefined`, and a set's members under their names. */
  private readonly parts = new Map<
    Register,
    Map<string | undefined, Quantity>
  >();

  constructor(registers: Registers) {
    this.registers = registers;
  }

  quantity(register: Register): Quantity {
    return this.partsOf(register).get(undefined)!;
  }

  partsOf(register: Register): Map<string | undefined, Quantity> {
    let parts = this.parts.get(register);
    if (!parts) this.parts.set(register, (parts = this.split(register)));
    return parts;
  }

  term(expression: Expression): Term {
    if (typeof expression === "string") return this.numberOf(expression);
    if (typeof expression !== "object") return Number(expression);
    switch (expression[0]) {
      case "var":
      case "visits": {
        const register = this.registers.of(expression)!;
        return provedAs(register)
          ? ["read", this.quantity(register)]
          : ["any", ANYTHING];
      }
      case "!":
        return not(this.term(expression[1]));
      case "?": {
        const [, test, yes, no] = expression;
        return ["?", this.term(test), this.term(yes), this.term(no)];
      }
      case "size":
        return this.size(expression[1]);
      case "has":
        return this.has(expression[1], expression[2]);
      case "random":
        return ["between", this.term(expression[1]), this.term(expression[2])];
      case "roll":
        return ["any", [expression[1], expression[1] * expression[2]]];
      case "set":
      case "add":
      case "remove":
      case "plural":
      case "call":
        return ["any", ANYTHING];
      default: {
        const [operator, left, right] = expression;
        if (operator === "+" && this.isText(left)) return ["any", NATURAL];
        return [operator, this.term(left), this.term(right)];
      }
    }
  }

  /** All at once, as the values were before. With no `value`, the variable may become anything. */
  assign(name: string, value?: Expression): Assignment[] {
    const register = this.registers.variable(name);
    if (!register.matters) return [];
    return [...this.partsOf(register)].flatMap(
      ([member, quantity]): Assignment[] => {
        if (value === undefined || !provedAs(register))
          return [[quantity, ["any", quantity.limits]]];
        let term: Term;
        if (provedAs(register) !== "members") term = this.term(value);
        else if (member === undefined) term = this.size(value);
        else term = this.has(value, member);
        const unchanged = typeof term === "object" && term[1] === quantity;
        return unchanged ? [] : [[quantity, term]];
      },
    );
  }

  private has(set: Expression, item: Expression): Term {
    if (typeof set !== "object" || typeof item !== "string") return MAYBE;
    if (set[0] === "set") return Number(set[1].includes(item));
    if (set[0] === "var") {
      const member = this.partsOf(this.registers.variable(set[1])).get(item);
      return member ? ["read", member] : MAYBE;
    }
    if (set[0] !== "add" && set[0] !== "remove") return MAYBE;
    const had = this.has(set[1], item);
    if (typeof set[2] === "string")
      return set[2] === item ? Number(set[0] === "add") : had;
    const other: Term = ["!=", this.term(set[2]), this.term(item)];
    return set[0] === "add" ? not(all([not(had), other])) : all([had, other]);
  }

  private size(set: Expression): Term {
    if (typeof set === "object") {
      if (set[0] === "set") return set[1].length;
      if (set[0] === "var") return this.term(set);
      if (set[0] === "add")
        return ["+", this.size(set[1]), not(this.has(set[1], set[2]))];
      if (set[0] === "remove")
        return ["-", this.size(set[1]), this.has(set[1], set[2])];
    }
    return ["any", NATURAL];
  }

  private isText(expression: Expression): boolean {
    if (typeof expression !== "object") return typeof expression === "string";
    if (expression[0] === "+") return this.isText(expression[1]);
    if (expression[0] === "?") return this.isText(expression[2]);
    return this.registers.of(expression)?.variable.type === "string";
  }

  private numberOf(text: string): number {
    if (!this.texts.has(text)) this.texts.set(text, this.texts.size);
    return this.texts.get(text)!;
  }

  private split(register: Register): Map<string | undefined, Quantity> {
    const { min, max, values = [], default: initial } = register.variable;
    const kind = provedAs(register);
    const known = [...register.constants, ...values, initial].flat();
    const numbers = known.filter((value) => typeof value === "number");
    const texts = new Set(known.filter((value) => typeof value === "string"));
    const parts = new Map<string | undefined, Quantity>();
    const add = (
      member: string | undefined,
      limits: Range,
      landmarks: number[],
      measure: (value: Value) => number,
    ): void => {
      const quantity: Quantity = {
        id: this.quantities.length,
        register,
        limits,
        initial: [measure(initial), measure(initial)],
        landmarks,
        counts: kind !== "text",
        whole: true,
        isMark: this.registers.variable(register.name) !== register,
        measure,
      };
      this.quantities.push(quantity);
      parts.set(member, quantity);
    };

    if (!kind) add(undefined, [0, 0], [], () => 0);
    if (kind === "flag") add(undefined, EITHER, [], Number);
    if (kind === "number")
      add(undefined, [min ?? -Infinity, max ?? Infinity], numbers, Number);
    if (kind === "text") {
      const landmarks = [...texts].map((text) => this.numberOf(text));
      const measure = (text: Value): number =>
        this.texts.get(text as string) ?? OTHER_TEXT;
      add(undefined, NATURAL, landmarks, measure);
    }
    if (kind === "members") {
      const sizes: Range = [0, values.length || Infinity];
      add(undefined, sizes, numbers, (set) => (set as string[]).length);
      for (const text of texts)
        add(text, EITHER, [], (set) => +(set as string[]).includes(text));
    }
    return parts;
  }
}
