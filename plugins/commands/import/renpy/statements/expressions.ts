// Python expressions, in the story's own typed language.
import type { TypeName } from "../../../../../src/story/values.ts";
import {
  asCall,
  asNumber,
  asString,
  type Call,
  type Python,
} from "../read/python.ts";
import { Unconvertible } from "../report.ts";

export interface Converted {
  code: string;
  /** `none` is Python's None, which takes the type of what it meets. */
  type: TypeName | "none";
}

export interface Names {
  /** A variable's name in the story and its type, from its name in Python. */
  variable(name: string): Converted | undefined;
  /** The name that a character goes by, in Ren'Py's own markup. */
  speaker?(variable: string): string | undefined;
  note(difference: string): void;
}

export const EMPTY: Record<string, string> = {
  integer: "0",
  boolean: "false",
  string: '""',
  set: "[]",
};

/** Methods that games call on what a player has typed. */
export const TIDYING = /\.(strip|lower|upper|title|capitalize)$/;

const refuse = ({ text }: Python): never => {
  throw new Unconvertible(`Python with no counterpart (${text.slice(0, 60)})`);
};

/** A backtick would end the code span, and a brace would open a value. */
export function quote(text: string): string {
  const plain = text.replaceAll("`", "'").replace(/\p{Cc}/gu, " ");
  return JSON.stringify(plain).replaceAll("{", "\\{");
}

/** Python's True and False are 1 and 0, and a variable that will hold text often starts as False or 0. */
export function convertAs(type: TypeName, node: Python, names: Names): string {
  const { code, type: found } = convert(node, names);
  if (found === type) return code;
  if (found === "none" || /^(False|0)$/.test(node.text)) return EMPTY[type]!;
  if (type === "integer" && found === "boolean")
    return code === "true" ? "1" : `(${code} ? 1 : 0)`;
  if (type === "boolean" && node.text === "1") return "true";
  const isLiteral = /^(Number|Boolean)$/.test(node.type);
  return type === "string" && isLiteral ? quote(node.text) : refuse(node);
}

/** Texts and the values between them, as one text in quotes. */
function interpolate(
  texts: string[],
  values: Python[],
  names: Names,
): Converted {
  const parts = texts.map((text, at) => {
    const value = values[at];
    const code = value && bare(convert(value, names).code);
    if (value && !/^[^"{}]+$/.test(code!)) refuse(value);
    return quote(text).slice(1, -1) + (code ? `{${code}}` : "");
  });
  return { code: `"${parts.join("")}"`, type: "string" };
}

/** Python takes any value for a condition. */
export function convertCondition(node: Python, names: Names): string {
  const { code, type } = convert(node, names);
  if (type === "boolean" || type === "none")
    return type === "none" ? "false" : code;
  return type === "set" ? `${code}.size > 0` : `${code} != ${EMPTY[type]}`;
}

export function convert(node: Python, names: Names): Converted {
  const [first, second, , , fifth] = node.parts;
  const text = asString(node);
  if (text !== undefined) return { code: quote(text), type: "string" };
  switch (node.type) {
    case "Number":
      return /^\d{1,15}$/.test(node.text)
        ? { code: node.text, type: "integer" }
        : refuse(node);
    case "Boolean":
      return { code: node.text.toLowerCase(), type: "boolean" };
    case "None":
      return { code: "", type: "none" };
    case "VariableName":
    case "MemberExpression":
      return names.variable(node.text) ?? refuse(node);
    case "ParenthesizedExpression": {
      const { code, type } = convert(first!, names);
      return { code: `(${code})`, type };
    }
    case "ArrayExpression":
    case "SetExpression":
    case "TupleExpression": {
      const members = node.parts.map((part) =>
        quote(asString(part) ?? refuse(node)),
      );
      return { code: `[${members.join(", ")}]`, type: "set" };
    }
    case "UnaryExpression":
      if (first!.text === "not")
        return {
          code: `not ${convertCondition(second!, names)}`,
          type: "boolean",
        };
      if (first!.text === "~") refuse(node);
      return {
        code: first!.text + convertAs("integer", second!, names),
        type: "integer",
      };
    case "ConditionalExpression": {
      const { code, type } = convert(first!, names);
      if (type === "none") return refuse(node);
      const test = convertCondition(node.parts[2]!, names);
      return {
        code: `(${test} ? ${code} : ${convertAs(type, fifth!, names)})`,
        type,
      };
    }
    case "BinaryExpression":
      return binary(node, names);
    case "CallExpression":
      return call(node, asCall(node)!, names);
    default:
      return refuse(node);
  }
}

const COMPARISON = /^(<|<=|>|>=|==|!=|is|is not)$/;
const operatorOf = ({ parts }: Python): string =>
  parts
    .slice(1, -1)
    .map(({ text }) => text)
    .join(" ");

function binary(node: Python, names: Names): Converted {
  const [left, right] = [node.parts[0]!, node.parts.at(-1)!];
  const operator = operatorOf(node);
  const truth = (code: string): Converted => ({ code, type: "boolean" });
  if (operator === "and" || operator === "or") {
    // `name or "Pat"` gives one of its sides, as a default for an empty answer does.
    const { code, type } = convert(left, names);
    const isDefault =
      (type === "string" && asString(right) !== undefined) ||
      (type === "integer" && right.type === "Number");
    if (operator === "or" && isDefault)
      return {
        code: `(${code} != ${EMPTY[type]} ? ${code} : ${convertAs(type, right, names)})`,
        type,
      };
    return truth(
      `${convertCondition(left, names)} ${operator} ${convertCondition(right, names)}`,
    );
  }
  if (operator === "in" || operator === "not in") {
    const isListed =
      /^(Array|Tuple|Set)Expression$/.test(right.type) &&
      right.parts.length > 0;
    const code = isListed
      ? `(${right.parts.map((part) => compare(left, "==", part, names)).join(" or ")})`
      : `${convertAs("set", right, names)}.has(${convertAs("string", left, names)})`;
    return truth(operator === "in" ? code : `not ${code}`);
  }
  if (COMPARISON.test(operator)) {
    const isChain =
      left.type === "BinaryExpression" && COMPARISON.test(operatorOf(left));
    if (!isChain) return truth(compare(left, operator, right, names));
    return truth(
      `${binary(left, names).code} and ${compare(left.parts.at(-1)!, operator, right, names)}`,
    );
  }

  const format = operator === "%" ? asString(left) : undefined;
  if (format !== undefined) {
    const texts = format.split(/%[sd]/);
    const values = right.type === "TupleExpression" ? right.parts : [right];
    const fits =
      texts.length === values.length + 1 && !texts.join().includes("%");
    return fits ? interpolate(texts, values, names) : refuse(node);
  }

  const type =
    operator === "+" && convert(left, names).type === "string"
      ? "string"
      : "integer";
  const sign = arithmetic(operator, names) ?? refuse(node);
  return {
    code: `${convertAs(type, left, names)} ${sign} ${convertAs(type, right, names)}`,
    type,
  };
}

export function arithmetic(operator: string, names: Names): string | undefined {
  if (operator === "/") names.note("Division gives a whole number");
  if (operator === "//" || operator === "%")
    names.note("Below zero, division rounds toward zero, not down");
  return /^([-+*/%]|\/\/)$/.test(operator) ? operator[0] : undefined;
}

function compare(
  left: Python,
  written: string,
  right: Python,
  names: Names,
): string {
  const operator = { is: "==", "is not": "!=" }[written] ?? written;
  const chance = asNumber(right);
  if (
    asCall(left)?.name === "renpy.random.random" &&
    chance !== undefined &&
    /^[<>]/.test(operator)
  )
    return `random(1, 1000) ${operator[0] === "<" ? "<=" : ">"} ${Math.round(chance * 1000)}`;

  const { code, type } = convert(left, names);
  const isOrder = /^[<>]/.test(operator);
  if (type === "none" || type === "set" || (isOrder && type !== "integer"))
    return refuse(left);
  if (right.type === "None") names.note(`None is held as ${EMPTY[type]}`);
  return `${code} ${operator} ${convertAs(type, right, names)}`;
}

function call(node: Python, { name, args }: Call, names: Names): Converted {
  const [first] = args;
  const integers = (): string[] =>
    args.map((arg) => convertAs("integer", arg, names));
  const integer = (code: string): Converted => ({ code, type: "integer" });
  const method = /^renpy\.random\.(\w+)$/.exec(name)?.[1];

  if ((name === "min" || name === "max") && args.length > 1)
    return integer(`${name}(${integers().join(", ")})`);
  if (name === "str" && first) return interpolate(["", ""], [first], names);
  if (name === "abs" && first && !first.text.includes("random"))
    return integer(`max(${integers()[0]}, -(${integers()[0]}))`);
  if (name === "len" && first)
    return integer(`${convertAs("set", first, names)}.size`);
  if (name === "int" && args.length === 1) return integer(`(${integers()[0]})`);
  if (/^(set|list)$/.test(name) && !first) return { code: "[]", type: "set" };
  if (method === "randint" && args.length === 2)
    return integer(`random(${integers().join(", ")})`);
  if (method === "randrange" && first && args.length < 3) {
    const [high, low = "0"] = integers().reverse();
    return integer(`random(${low}, ${high} - 1)`);
  }
  if (
    method === "choice" &&
    first &&
    /^(Array|Tuple)Expression$/.test(first.type) &&
    first.parts[0]
  ) {
    const { type } = convert(first.parts[0], names);
    if (type === "none") return refuse(node);
    // One in n for the first, then one in n - 1 for the second: each is as likely as the others.
    const items = first.parts.map((part) => convertAs(type, part, names));
    const chain = items.reduceRight(
      (rest, item, at) =>
        `random(1, ${items.length - at}) == 1 ? ${item} : ${rest}`,
    );
    return { code: `(${chain})`, type };
  }
  // What a player types is trimmed already.
  if (TIDYING.test(name) && !first) {
    if (!name.endsWith(".strip")) names.note("Letter case is left as it is");
    const text = node.parts[0]!.parts[0]!;
    return { code: convertAs("string", text, names), type: "string" };
  }
  return refuse(node);
}

/** Without brackets that enclose the whole. */
export function bare(code: string): string {
  let depth = 0;
  for (const { 0: token, index } of code.matchAll(/"(?:\\.|[^"\\])*"|./g)) {
    depth += Number(token === "(") - Number(token === ")");
    if (depth === 0)
      return index > 0 && index === code.length - 1 ? code.slice(1, -1) : code;
  }
  return code;
}
