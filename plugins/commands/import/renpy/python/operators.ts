// Python's operators on numbers, texts and flags. What is known is worked out, and the rest is written as code.
import {
  AND,
  ANY,
  ATOM,
  COMPARISON,
  computed,
  constant,
  EMPTY,
  isNumber,
  isScalar,
  listOf,
  NOT,
  operand,
  OR,
  PRODUCT,
  referenceTo,
  refuse,
  SIGN,
  spelled,
  SUM,
  TERNARY,
  valueOf,
  wider,
  type Constant,
  type Scalar,
  type Term,
  type Value,
} from "./terms.ts";

/** Functions that Python has and the story lacks. Those in use go into game.yaml. */
export const HELPERS = {
  "as_text(value)": '"{value}"',
  "whole_part(number)": "number < 0 ? ceil(number) : floor(number)",
  "modulo(number, by)": "(number % by + by) % by",
  "power(base, times)": "times > 0 ? base * power(base, times - 1) : 1",
  "starts_with(text, start)": '("␂" + text).has("␂" + start)',
  "ends_with(text, end)": '(text + "␃").has(end + "␃")',
  "sum_from(items, at)":
    "at < items.size ? items[at] + sum_from(items, at + 1) : 0",
};

export const called = (type: Scalar, name: string, ...args: Value[]): Value =>
  computed(type, `${name}(${args.map(({ code }) => code).join(", ")})`);

export function asText(value: Value): Value {
  if (value.type === "string") return value;
  if (value.known !== undefined) return constant(spelled(value));
  if (value.type === "boolean")
    return valueOf(conditional(value, constant("True"), constant("False")));
  return /["{}]/.test(value.code)
    ? called("string", "as_text", value)
    : computed("string", `"{${value.code}}"`);
}

/** Python's True and False are 1 and 0, and a variable that will hold text often starts as False, 0 or None. */
export function coerce(term: Term, type: Scalar): Value {
  if (term.kind === "none") return constant(EMPTY[type]);
  const value = valueOf(term);
  if (value.type === type) return value;
  if (wider(value.type, type) !== type) refuse("a value of another type");
  if (value.known === false || value.known === 0) return constant(EMPTY[type]);
  if (value.type === "boolean") {
    const one = constant(type === "string" ? "True" : 1);
    return valueOf(conditional(value, one, constant(EMPTY[type])));
  }
  return type === "string" ? asText(value) : value;
}

export function asNumber(term: Term): Value {
  if (term.kind === "none" && term.path) return constant(0);
  const value = valueOf(term);
  if (value.type === "string")
    return value.asNumber?.() ?? refuse("a text, used as a number");
  return isNumber(value) ? value : coerce(value, "integer");
}

export function not(test: Value): Value {
  if (test.known !== undefined) return constant(!test.known);
  const { code, level } = test.opposite ?? {
    code: `not ${operand(test, ATOM)}`,
    level: NOT,
  };
  return computed("boolean", code, level, { opposite: test });
}

export function logical(word: "and" | "or", left: Value, right: Value): Value {
  const decisive = word === "or";
  if (left.known !== undefined) return left.known === decisive ? left : right;
  if (right.known !== undefined) return right.known === decisive ? right : left;
  if (left.code === right.code && !left.code.includes("random(")) return left;
  const level = decisive ? OR : AND;
  const code = `${operand(left, level)} ${word} ${operand(right, level)}`;
  return computed("boolean", code, level);
}

export const anyOf = (tests: Value[]): Value =>
  tests.reduce((all, test) => logical("or", all, test), constant(false));

/** Joins two terms of the same shape, value by value. */
export function zip(
  one: Term,
  other: Term,
  join: (one: Term, other: Term) => Term,
): Term {
  if (one === other) return one;
  if (isScalar(one) && isScalar(other))
    return one.kind === "none" && other.kind === "none"
      ? one
      : join(one, other);
  // Objects stay themselves, so that a change or a method finds the right one.
  const isObject = (it: Term): boolean => it.kind !== "fields" || !!it.parent;
  const [left, right] = [one, other].map((it) =>
    isScalar(it) ? it : referenceTo(it),
  );
  if (left && right && (isObject(one) || isObject(other)))
    return join(left, right);
  if (one.kind === "items" && other.kind === "items")
    if (one.items.length === other.items.length)
      return listOf(one.items.map((it, at) => zip(it, other.items[at]!, join)));
  if (one.kind !== "fields" || other.kind !== "fields")
    return refuse("a list or an object that depends on a condition");
  const keys = new Set([...one.fields.keys(), ...other.fields.keys()]);
  const fields = [...keys].map((key): [string, Term] => {
    const [first, second] = [one, other].map(
      ({ fields }): Term => fields.get(key) ?? { kind: "none" },
    );
    return [key, zip(first!, second!, join)];
  });
  return { kind: "fields", fields: new Map(fields), parent: one.parent };
}

export function conditional(test: Value, yes: Term, no: Term): Term {
  if (test.known !== undefined) return test.known ? yes : no;
  return zip(yes, no, (first, second) => {
    const given = [first, second].filter((it) => it.kind === "value");
    const type = wider(given[0]!.type, given[1]?.type);
    const [one, other] = [coerce(first, type), coerce(second, type)];
    const isLoose =
      given.length < 2 || given.some((it) => it.isLoose || it.type !== type);
    if (one.code === other.code && !isLoose) return one;
    if (type === "boolean" && (one.known ?? other.known) !== undefined) {
      if (one.known === true) return logical("or", test, other);
      if (one.known === false) return logical("and", not(test), other);
      return other.known
        ? logical("or", not(test), one)
        : logical("and", test, one);
    }
    const code = `${operand(test, OR)} ? ${operand(one, OR)} : ${other.code}`;
    return computed(type, code, TERNARY, {
      texts: new Set([...(one.texts ?? [ANY]), ...(other.texts ?? [ANY])]),
      isClosed: one.isClosed && other.isClosed,
      isLoose,
    });
  });
}

const RELATIONS: Record<
  string,
  [opposite: string, holds: (left: Constant, right: Constant) => boolean]
> = {
  "==": ["!=", (left, right) => left === right],
  "<": [">=", (left, right) => left < right],
  "<=": [">", (left, right) => left <= right],
  ">": ["<=", (left, right) => left > right],
  ">=": ["<", (left, right) => left >= right],
};

function relation(sign: string, left: Value, right: Value): Value {
  const [opposite, holds] = RELATIONS[sign]!;
  if (left.known !== undefined && right.known !== undefined)
    return constant(holds(left.known, right.known));
  const write = (sign: string): string =>
    `${operand(left, SUM)} ${sign} ${operand(right, SUM)}`;
  return computed("boolean", write(sign), COMPARISON, {
    opposite: { code: write(opposite), level: COMPARISON },
  });
}

export const ordered = (sign: string, left: Term, right: Term): Value =>
  relation(sign, asNumber(left), asNumber(right));

/** The compiler takes a comparison with a text that the other side can never be for a misspelling. */
function canBe({ code, level, isClosed, texts }: Value, text: string): boolean {
  if (isClosed) return texts!.has(text);
  if (level !== ATOM) return true;
  if (code.startsWith("lower(")) return text === text.toLowerCase();
  return !code.startsWith("upper(") || text === text.toUpperCase();
}

export function equal(left: Value, right: Value): Value {
  if (left.known !== undefined && right.known === undefined)
    return equal(right, left);
  const type = wider(left.type, right.type);
  const isMixed = type === "string" && left.type !== right.type;
  if (isMixed && !(left.type === "string" ? left : right).isLoose)
    return constant(false);
  const [one, other] = [coerce(left, type), coerce(right, type)];
  if (type === "boolean" && other.known !== undefined)
    return other.known ? one : not(one);
  if (typeof other.known === "string" && !canBe(one, other.known))
    return constant(false);
  return relation("==", one, other);
}

const QUOTED = /^"(?:\\.|[^"\\])*"$/;

export function concatenate(left: Value, right: Value): Value {
  if (left.known !== undefined && right.known !== undefined)
    return constant(`${left.known}${right.known}`);
  if (left.known === "" || right.known === "")
    return left.known === "" ? right : left;
  // Following variables here would never end for one that is added to.
  const shapeOf = (it: Value): string =>
    it.texts?.size === 1 && !it.path ? [...it.texts][0]! : ANY;
  const texts = new Set([shapeOf(left) + shapeOf(right)]);
  const update = { left: left.code, sign: "+", right: right.code };
  const [one, other] = [left, right].map(({ code }) =>
    /^[\p{L}\p{N}_.]+$/u.test(code) ? `"{${code}}"` : code,
  ) as [string, string];
  if (QUOTED.test(one) && QUOTED.test(other))
    return computed("string", one.slice(0, -1) + other.slice(1), ATOM, {
      texts,
      update,
    });
  const code = `${operand(left, SUM)} + ${operand(right, PRODUCT)}`;
  return computed("string", code, SUM, { texts, update });
}

const FOLDS: Record<string, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "//": (left, right) => Math.floor(left / right),
  "%": (left, right) => left - right * Math.floor(left / right),
  "**": (left, right) => left ** right,
};

export function arithmetic(sign: string, left: Value, right: Value): Value {
  const fold = FOLDS[sign] ?? refuse(`the operator ${sign}`);
  const type = sign === "/" ? "decimal" : wider(left.type, right.type);
  if (left.known !== undefined && right.known !== undefined)
    return constant(fold(+left.known, +right.known), type === "decimal");
  if (sign === "**")
    return right.type === "integer" && !(Number(right.known) < 0)
      ? called(type, "power", left, right)
      : refuse("a power");
  // Python's remainder has the sign of the divisor.
  if (sign === "%") return called(type, "modulo", left, right);
  if (sign === "//")
    return called("integer", "floor", arithmetic("/", left, right));
  const level = sign === "+" || sign === "-" ? SUM : PRODUCT;
  if (right.code === (level === SUM ? "0" : "1") && /[-+*]/.test(sign))
    return left;
  if (level === SUM && Number(right.known) < 0) {
    const size = constant(-right.known!, right.type === "decimal");
    return arithmetic(sign === "+" ? "-" : "+", left, size);
  }
  // The story's own division of whole numbers truncates.
  if (sign === "/" && left.type === "integer" && right.type === "integer")
    return arithmetic(sign, left, arithmetic("*", right, constant(1, true)));
  const code = `${operand(left, level)} ${sign} ${operand(right, level + 1)}`;
  const update = { left: left.code, sign, right: right.code };
  return computed(type, code, level, { update });
}

export const negative = (value: Value): Value =>
  value.known === undefined
    ? computed(value.type, `-${operand(value, ATOM)}`, SIGN)
    : constant(0 - +value.known, value.type === "decimal");
