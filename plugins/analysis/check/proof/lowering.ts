import { hasDraw, isCallOf } from "../../../../src/story/contents.ts";
import {
  evaluate,
  type Environment,
  type Expression,
} from "../../../../src/story/expression.ts";
import { PLACES_KEPT } from "../../../../src/story/types/decimal.ts";
import type { Operands } from "../model/expressions.ts";
import type { Register } from "../model/registers.ts";
import { Collections } from "./collections.ts";
import { inlined, replaced } from "./inline.ts";
import { provedAs, Quantities } from "./quantities.ts";
import {
  all,
  ANYTHING,
  choose,
  choiceIn,
  equal,
  exchanged,
  isUncertain,
  not,
  quantitiesIn,
  type Assignment,
  type Term,
} from "./terms.ts";

const UNKNOWN: Term = ["any", ANYTHING];
/** The machine's own functions of constants need nothing of a playthrough. */
const NOWHERE = {} as Environment;

/** One way in which an assignment can go. */
export interface Case {
  readonly guard: Term;
  readonly sets: Assignment[];
}

/** `wit += wit < 50 ? 4 : 2` has a case for each gain, which shows that the greater one runs out. */
function byLevel(sets: Assignment[]): Case[] {
  const [set, other] = sets;
  const choice = set && !other && choiceIn(set[1]);
  if (
    !choice ||
    isUncertain(choice[1]) ||
    !quantitiesIn(choice[1]).includes(set[0])
  )
    return [{ guard: 1, sets }];
  const [, test, yes, no] = choice;
  const taking = (part: Term): Assignment[] => [
    [set[0], exchanged(set[1], choice, part)],
  ];
  return [
    { guard: test, sets: taking(yes) },
    { guard: not(test), sets: taking(no) },
  ];
}

/** Turns expressions into terms. Whatever a term cannot say, it leaves open, so a proof on terms holds for the story. */
export class Lowering extends Quantities {
  private readonly collections = new Collections(this);

  term(expression: Expression): Term {
    return this.lower(inlined(expression));
  }

  /** All at once, as the values were before. With no `value`, the variable may become anything. */
  assign(name: string, value?: Expression): Assignment[] {
    const register = this.registers.variable(name);
    if (!register.matters) return [];
    const given =
      value === undefined || !provedAs(register.variable.type)
        ? undefined
        : inlined(value);
    return [...this.partsOf(register)].flatMap(
      ([key, quantity]): Assignment[] => {
        const term: Term =
          given === undefined
            ? ["any", quantity.limits]
            : this.partOf(given, register, key);
        const unchanged = typeof term === "object" && term[1] === quantity;
        return unchanged ? [] : [[quantity, term]];
      },
    );
  }

  /** `love[who] += 1` has a case for each key, which shows that only one entry changes. */
  cases(name: string, value: Expression): Case[] {
    const isPut = isCallOf(value, "map.put") || isCallOf(value, "list.put");
    const [collection, key] = isPut ? value[2] : [];
    const register = this.registers.variable(name);
    if (
      typeof key !== "object" ||
      hasDraw(key) ||
      this.registers.of(collection!) !== register
    )
      return byLevel(this.assign(name, value));

    const isMap = provedAs(register.variable.type) === "entries";
    const [keys, complete] = isMap
      ? this.collections.keysFor(collection!, key)
      : [this.collections.placesIn(collection!), false];
    const cases = keys.map((one): Case => ({
      guard: equal(this.term(key), this.term(one)),
      sets: this.assign(name, replaced(value, key, one)),
    }));
    const other = all(cases.map(({ guard }) => not(guard)));
    const sets = this.assign(name, value).filter(
      ([quantity]) => quantity === this.quantity(register),
    );
    return complete ? cases : [...cases, { guard: other, sets }];
  }

  /** For an expression whose functions are inlined already. */
  lower(expression: Expression): Term {
    if (typeof expression === "string") return this.numberOf(expression);
    if (typeof expression !== "object") return Number(expression);
    switch (expression[0]) {
      case "var":
      case "visits": {
        const register = this.registers.of(expression)!;
        const isPlain =
          typeof register.variable.default !== "object" &&
          provedAs(register.variable.type);
        return isPlain ? ["read", this.quantity(register)] : UNKNOWN;
      }
      case "!":
        return not(this.lower(expression[1]));
      case "?": {
        const [, test, yes, no] = expression;
        return choose(this.lower(test), this.lower(yes), this.lower(no));
      }
      case "==":
      case "!=": {
        const same = equal(
          this.lower(expression[1]),
          this.lower(expression[2]),
        );
        return expression[0] === "==" ? same : not(same);
      }
      case "size":
        return this.collections.size(expression[1]);
      case "has":
        return this.collections.member(expression[1], expression[2]);
      case "random":
        return [
          "between",
          this.lower(expression[1]),
          this.lower(expression[2]),
          { stream: expression[3], count: 1 },
        ];
      case "roll": {
        const [, count, sides, stream] = expression;
        return ["between", count, count * sides, { stream, count }];
      }
      case "call":
        return this.call(expression[1], expression[2]);
      case "set":
      case "add":
      case "remove":
      case "plural":
        return UNKNOWN;
      default: {
        const [operator, left, right] = expression;
        if (operator === "+" && this.mayBeText(left)) return UNKNOWN;
        return [operator, this.lower(left), this.lower(right)];
      }
    }
  }

  private partOf(
    value: Expression,
    register: Register,
    key: string | undefined,
  ): Term {
    const { collections } = this;
    const { type, items } = register.variable;
    switch (provedAs(type)) {
      case "members":
        return key === undefined
          ? collections.size(value)
          : collections.member(value, key);
      case "items":
        return key === undefined
          ? collections.size(value)
          : collections.item(value, Number(key));
      case "entries":
        return key === undefined
          ? collections.keepsKeys(value, register)
          : collections.entry(
              value,
              key,
              this.lower(items === "string" ? "" : 0),
            );
      default:
        return this.lower(value);
    }
  }

  private call(name: string, args: Expression[]): Term {
    const { collections } = this;
    const [first, second, third] = args as Operands;
    const rounded = (places: number): Term => {
      const apply = (value: number): number =>
        evaluate(["call", name, [value, ...args.slice(1)]], NOWHERE) as number;
      const inner =
        typeof first === "string" ? Number(first) : this.lower(first);
      return typeof inner === "number" && Math.abs(inner) < 1e9
        ? apply(inner)
        : ["rounded", inner, { places, apply }];
    };
    switch (name) {
      case "map.at":
        return collections.entry(first, second, this.lower(third));
      case "map.has":
        return collections.hasKey(first, second);
      case "list.at":
        return collections.item(first, second);
      case "list.has":
        return collections.listHas(first, second);
      case "decimal.+":
      case "decimal.-":
      case "decimal.*":
        return [name.at(-1) as "+", this.lower(first), this.lower(second)];
      case "decimal./":
        return ["÷", this.lower(first), this.lower(second)];
      case "decimal.abs":
        return ["max", this.lower(first), ["-", 0, this.lower(first)]];
      case "decimal.of":
        return rounded(PLACES_KEPT);
      case "decimal.floor":
      case "decimal.ceil":
      case "decimal.round": {
        const places = second ?? 0;
        return typeof places === "number" &&
          places >= 0 &&
          places <= PLACES_KEPT
          ? rounded(places)
          : UNKNOWN;
      }
      default:
        return UNKNOWN;
    }
  }

  /** Of a value, or of a collection's items. */
  private mayBeText(expression: Expression): boolean {
    if (typeof expression !== "object") return typeof expression === "string";
    if (expression[0] === "+") return this.mayBeText(expression[1]);
    if (expression[0] === "?")
      return this.mayBeText(expression[2]) && this.mayBeText(expression[3]);
    if (expression[0] === "var") {
      const { type, items = type } = this.registers.variable(
        expression[1],
      ).variable;
      return items === "string" || items === "set";
    }
    if (expression[0] !== "call")
      return ["set", "add", "remove", "plural"].includes(expression[0]);
    const [, name, [first, , third]] = expression;
    if (name === "map.at") return this.mayBeText(third!);
    if (name.startsWith("list.") && first !== undefined)
      return this.mayBeText(first);
    return !/^decimal\.(round|floor|ceil)$|\.size$/.test(name);
  }
}
