// Python is only ever parsed here, never run.
import { parser } from "@lezer/python";
import { Unconvertible } from "../report.ts";

export interface Python {
  /** The node's name in Lezer's grammar. */
  type: string;
  text: string;
  parts: Python[];
}

const PUNCTUATION = /^[()[\]{},.]$|^Comment$|^Escape$/;
const LONGEST = 5000;

/** One statement; for a bare expression, that expression. */
export function parsePython(code: string): Python {
  const source = code.trim();
  if (source.length > LONGEST)
    throw new Unconvertible("Python too long to read");
  const cursor = parser.parse(`${source}\n`).cursor();
  const read = (): Python => {
    if (cursor.type.isError)
      throw new Unconvertible("Python that cannot be read");
    const node: Python = {
      type: cursor.name,
      text: source.slice(cursor.from, cursor.to),
      parts: [],
    };
    if (cursor.firstChild()) {
      do if (!PUNCTUATION.test(cursor.name)) node.parts.push(read());
      while (cursor.nextSibling());
      cursor.parent();
    }
    return node;
  };
  const [statement, extra] = read().parts;
  if (!statement || extra) throw new Unconvertible("Python");
  const isBare =
    statement.type === "ExpressionStatement" && statement.parts.length === 1;
  return isBare ? statement.parts[0]! : statement;
}

/** `a = 1`, `a += 1` or `a = b = 1`. */
export function asAssignment({
  type,
  parts,
}: Python): { targets: string[]; operator: string; value: Python } | undefined {
  const isChain = parts.every(
    (part, at) => (at % 2 === 1) === part.type.endsWith("Op"),
  );
  if (!/^(Assign|Update)Statement$/.test(type) || !isChain || parts.length < 3)
    return undefined;
  const targets = parts.slice(0, -1).filter((_, at) => at % 2 === 0);
  return {
    targets: targets.map(({ text }) => text),
    operator: parts[1]!.text,
    value: parts.at(-1)!,
  };
}

export interface Call {
  name: string;
  args: Python[];
  named: Map<string, Python>;
}

export function asCall(node: Python | undefined): Call | undefined {
  if (node?.type !== "CallExpression") return undefined;
  const [callee, list] = node.parts as [Python, Python];
  const call: Call = { name: callee.text, args: [], named: new Map() };
  for (let at = 0; at < list.parts.length; at++) {
    const part = list.parts[at]!;
    if (list.parts[at + 1]?.type !== "AssignOp") call.args.push(part);
    else call.named.set(part.text, list.parts[(at += 2)]!);
  }
  return call;
}

/** The arguments of a call, or the parameters of a label, from `(a, b=2)`. */
export const parseArguments = (list = "()"): Call =>
  asCall(parsePython(`f${list}`))!;

const ESCAPES: Record<string, string> = { n: "\n", t: " ", "\n": "" };

/** The value of a string, also of one marked for translation with `_()`. */
export function asString(node: Python | undefined): string | undefined {
  const call = asCall(node);
  if (call && /^_(_|p)?$/.test(call.name)) return asString(call.args[0]);
  if (node?.type === "ContinuedString")
    return node.parts.map(asString).join("");
  if (node?.type !== "String") return undefined;
  const [, prefix, , text] = /^(\w*)("""|'''|"|')(.*)\2$/s.exec(node.text)!;
  if (/r/i.test(prefix!)) return text;
  return text!.replace(/\\(u[\da-f]{4}|["'\\nt\n])/gi, (_, escaped: string) =>
    escaped.length > 1
      ? String.fromCharCode(parseInt(escaped.slice(1), 16))
      : (ESCAPES[escaped] ?? escaped),
  );
}

export function asNumber(node: Python | undefined): number | undefined {
  return node && /^-?(\d+\.?\d*|\.\d+)$/.test(node.text)
    ? Number(node.text)
    : undefined;
}

/** Every string in an expression, in order. */
export function stringsIn(node: Python): string[] {
  const value = asString(node);
  return value === undefined ? node.parts.flatMap(stringsIn) : [value];
}
