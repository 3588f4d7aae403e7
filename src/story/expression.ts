import { functions } from "./extension.ts";
import { Missing, StoryFault } from "./fault.ts";
import type { Value } from "./values.ts";

export type BinaryOperator =
  | "+"
  | "-"
  | "*"
  | "/"
  | "%"
  | "<"
  | "<="
  | ">"
  | ">="
  | "=="
  | "!="
  | "min"
  | "max";

/**
 * A type-checked expression. A literal stands for itself.
 * Variables go by their full name: `coins`, `mio.trust`, `meta.cleared`, or `start.md:tries` for a file's own.
 */
export type Expression =
  | number
  | boolean
  | string
  | ["var", string]
  | ["set", string[]]
  /** Entries into a section, named `file.md#section`. */
  | ["visits", string]
  | ["!" | "size", Expression]
  | [
      BinaryOperator | "&&" | "||" | "has" | "add" | "remove",
      Expression,
      Expression,
    ]
  | ["?", Expression, Expression, Expression]
  /** Low, high, stream. */
  | ["random", Expression, Expression, string]
  /** Dice, sides, stream. */
  | ["roll", number, number, string]
  /** The plural category of a number, in a language. */
  | ["plural", Expression, string]
  /** A function of an extension (`list.at`), or one that the surrounding scope offers, as a table does to its rules. */
  | ["call", string, Expression[]];

export interface Environment {
  get(name: string): Value;
  visits(section: string): number;
  /** An integer from `low` to `high`, both included. */
  draw(low: number, high: number, stream: string): number;
  call?(name: string, args: Value[]): Value;
  /** Counts work, in ops, against the limit of a step. */
  spend?(work: number): void;
}

export function evaluate(
  expression: Expression,
  environment: Environment,
): Value {
  if (typeof expression !== "object") return expression;
  const value = <T extends Value>(part: Expression): T =>
    evaluate(part, environment) as T;

  switch (expression[0]) {
    case "var":
      return environment.get(expression[1]);
    case "set":
      return expression[1];
    case "visits":
      return environment.visits(expression[1]);
    case "!":
      return !value(expression[1]);
    case "&&":
      return value<boolean>(expression[1]) && value(expression[2]);
    case "||":
      return value<boolean>(expression[1]) || value(expression[2]);
    case "?":
      return value(expression[1]) ? value(expression[2]) : value(expression[3]);
    case "size":
      return value<string[]>(expression[1]).length;
    case "has":
      return value<string[]>(expression[1]).includes(
        value<string>(expression[2]),
      );
    case "add":
      return [
        ...new Set(value<string[]>(expression[1])).add(
          value<string>(expression[2]),
        ),
      ];
    case "remove": {
      const members = value<string[]>(expression[1]);
      const gone = value(expression[2]);
      return members.filter((member) => member !== gone);
    }
    case "random":
      return environment.draw(
        value<number>(expression[1]),
        value<number>(expression[2]),
        expression[3],
      );
    case "roll": {
      let total = 0;
      for (let die = 0; die < expression[1]; die++)
        total += environment.draw(1, expression[2], expression[3]);
      return total;
    }
    case "plural":
      return new Intl.PluralRules([expression[2], "en"]).select(
        value<number>(expression[1]),
      );
    case "call": {
      const [, name, args] = expression;
      const builtin = functions.get(name);
      if (builtin) return builtin(args, environment);
      if (name.includes(".")) throw new Missing({ type: "code", name });
      return environment.call!(name, args.map(value));
    }
    default:
      return operate(
        expression[0],
        value<number>(expression[1]),
        value<number>(expression[2]),
      );
  }
}

/** The operands are integers, except that `==` and `!=` take any scalars and `+` also joins strings. */
export function operate(
  operator: BinaryOperator,
  left: number,
  right: number,
): Value {
  switch (operator) {
    case "==":
      return left === right;
    case "!=":
      return left !== right;
    case "<":
      return left < right;
    case "<=":
      return left <= right;
    case ">":
      return left > right;
    case ">=":
      return left >= right;
    case "min":
      return Math.min(left, right);
    case "max":
      return Math.max(left, right);
    case "+":
      return typeof left === "number" ? exact(left + right) : left + right;
    case "-":
      return exact(left - right);
    case "*":
      return exact(left * right);
    case "/":
    case "%":
      if (right === 0)
        throw new StoryFault("division-by-zero", "The story divided by zero.");
      return exact(
        operator === "/" ? (left - (left % right)) / right : left % right,
      );
  }
}

export function exact(result: number): number {
  if (!Number.isSafeInteger(result))
    throw new StoryFault(
      "number-too-large",
      "A number in the story grew too large.",
    );
  // JSON has no negative zero.
  return result + 0;
}
