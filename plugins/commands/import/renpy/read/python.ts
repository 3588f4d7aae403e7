// Python is only ever parsed here, never run.
import { parser } from "@lezer/python";
import { memoise } from "../../../../../src/story/maps.ts";
import { Unconvertible } from "../../story/report.ts";
import { STRING } from "./lexer.ts";
import { regroup } from "./precedence.ts";

export interface Python {
  /** The node's name in Lezer's grammar. */
  type: string;
  text: string;
  /** Where its text starts. */
  from: number;
  parts: Python[];
}

const PUNCTUATION = /^[()[\]{},.]$|^Comment$|^Escape$/;
/** The parser knows neither `2.` for a number nor Ren'Py's line ends in a string. */
function usual(token: string): string {
  if (/^\d/.test(token)) return `${token}0`;
  return /^("""|'''|#)/.test(token)
    ? token
    : token.replace(/(?<!\\)\n */g, " ");
}
const UNUSUAL = new RegExp(`#.*|${STRING}|(?<![\\w.])\\d+\\.(?![\\w.])`, "g");
const LONGEST = 1_000_000;
const DEEPEST = 200;

/** One statement; for a bare expression, that expression. A game is converted several times over. */
export const parsePython = memoise((code: string): Python => {
  const source = code.trim().replace(UNUSUAL, usual);
  if (source.length > LONGEST)
    throw new Unconvertible("Python too long to read");
  const cursor = parser.parse(`${source}\n`).cursor();
  const read = (depth = 0): Python => {
    if (cursor.type.isError || depth > DEEPEST)
      throw new Unconvertible("Python that cannot be read");
    const node: Python = {
      type: cursor.name,
      text: source.slice(cursor.from, cursor.to),
      from: cursor.from,
      parts: [],
    };
    if (cursor.firstChild()) {
      do if (!PUNCTUATION.test(cursor.name)) node.parts.push(read(depth + 1));
      while (cursor.nextSibling());
      cursor.parent();
    }
    return regroup(node);
  };
  const [statement, extra] = read().parts;
  if (!statement || extra)
    throw new Unconvertible("Python that cannot be read");
  const isBare =
    statement.type === "ExpressionStatement" && statement.parts.length === 1;
  return isBare ? statement.parts[0]! : statement;
});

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

const ESCAPES: Record<string, string> = { n: "\n", t: " ", "\n": "" };

/** The value of a string, also of one marked for translation with `_()`. */
export function asString(node: Python | undefined): string | undefined {
  const call = asCall(node);
  if (call && /^_(_|p)?$/.test(call.name)) return asString(call.args[0]);
  if (node?.type === "ContinuedString")
    return node.parts.map(asString).join("");
  if (node?.type !== "String") return undefined;
  return stringOf(node.text);
}

export const stringOf = memoise((literal: string): string => {
  const [, prefix, , text] = /^(\w*)("""|'''|"|')(.*)\2$/s.exec(literal)!;
  if (/r/i.test(prefix!)) return text!;
  return text!.replace(/\\(u[\da-f]{4}|["'\\nt\n])/gi, (_, escaped: string) =>
    escaped.length > 1
      ? String.fromCharCode(parseInt(escaped.slice(1), 16))
      : (ESCAPES[escaped] ?? escaped),
  );
});

/** What stands between the brackets of `(a, b=2)`, as arguments or as parameters. */
export const partsOf = (list = "()"): Python[] =>
  parsePython(`f${list}`).parts[1]?.parts ?? [];
export const paramsOf = (list = "()"): Python[] =>
  parsePython(`def f${list}: pass`).parts[2]!.parts;
