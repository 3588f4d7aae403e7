// A Ren'Py script as a tree of logical lines. A string or a bracket keeps a line going; indentation nests them.
import { Mistake } from "../../../../compiler/diagnostics/diagnostic.ts";
import { countLineEnds } from "../../../../compiler/remark/source.ts";

export interface Statement {
  /** Without comments, and without the colon that opens its block. */
  code: string;
  opensBlock: boolean;
  block: Statement[];
  /** The comment lines just above it, without their `#`. */
  comments: string[];
  /** Under the game's folder. */
  file: string;
  line: number;
  /** As written, with its block. */
  source(): string;
  /** As written, without its block. */
  head: string;
}

export const STRING =
  /"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?'''|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`/
    .source;

const TOKEN = new RegExp(
  `${STRING}|#[^\\n]*|\\\\\\n|[^"'\`#\\\\\\n()[\\]{}]+|.`,
  "gsy",
);
const MAX_NESTING = 50;

export class ScriptError extends Mistake {
  readonly line: number;

  constructor(message: string, line: number) {
    super(
      "bad-script",
      message,
      "Correct the script, so that Ren'Py itself can read it.",
    );
    this.line = line;
  }
}

interface LogicalLine {
  code: string;
  start: number;
  end: number;
  line: number;
}

function* logicalLines(text: string): Generator<LogicalLine> {
  let current: LogicalLine = { code: "", start: 0, end: 0, line: 1 };
  let depth = 0;
  for (const { 0: token, index } of `${text}\n`.matchAll(TOKEN)) {
    if (/^["'`]$/.test(token))
      throw new ScriptError("A string is never closed.", current.line);
    if (token === "\n" && depth === 0) {
      yield { ...current, end: index };
      const line =
        current.line + countLineEnds(text.slice(current.start, index)) + 1;
      current = { code: "", start: index + 1, end: 0, line };
      continue;
    }
    if (/^[([{]$/.test(token)) depth++;
    if (/^[)\]}]$/.test(token)) depth = Math.max(depth - 1, 0);
    if (token === "\\\n" || token === "\n") current.code += " ";
    else if (token[0] !== "#") current.code += token;
  }
  if (depth > 0)
    throw new ScriptError("A bracket is never closed.", current.line);
}

export function lex(text: string, file: string): Statement[] {
  const top: Statement[] = [];
  const open: { indent: number; statement: Statement; extent: LogicalLine }[] =
    [];
  let comments: string[] = [];
  for (const logical of logicalLines(text)) {
    const written = text.slice(logical.start, logical.end);
    const code = logical.code.trim();
    if (code === "") {
      if (written.trim()) comments.push(written.trim().replace(/^#+ ?/, ""));
      continue;
    }

    const indent = /^\s*/
      .exec(written)![0]
      .replaceAll("\t", " ".repeat(8)).length;
    while (
      open.length > 0 &&
      (open.at(-1)!.indent >= indent || !open.at(-1)!.statement.opensBlock)
    )
      open.pop();
    if (open.length > MAX_NESTING)
      throw new ScriptError(
        `Blocks are nested more than ${MAX_NESTING} deep.`,
        logical.line,
      );
    const opensBlock = code.endsWith(":");
    const statement: Statement = {
      code: opensBlock ? code.slice(0, -1).trimEnd() : code,
      opensBlock,
      block: [],
      comments,
      file,
      line: logical.line,
      head: written.trim(),
      source: () =>
        text
          .slice(logical.start, logical.end)
          .replace(new RegExp(`^[ \\t]{0,${indent}}`, "gm"), ""),
    };
    comments = [];
    (open.at(-1)?.statement.block ?? top).push(statement);
    for (const { extent } of open) extent.end = logical.end;
    open.push({ indent, statement, extent: logical });
  }
  return top;
}

/** The value of a string in dialogue or a menu, where any run of spaces and line ends is one space. */
export function scriptString(literal: string): string {
  const quotes = /^("""|''')./s.test(literal) && literal.length >= 6 ? 3 : 1;
  return unescape(literal.slice(quotes, -quotes));
}

/** In triple quotes, a blank line starts another message. */
export function monologue(literal: string): string[] {
  if (!/^("""|''')/.test(literal)) return [scriptString(literal)];
  const paragraphs = literal.slice(3, -3).split(/ *\n *\n\s*/);
  return paragraphs.map((text) => unescape(text.trim())).filter(Boolean);
}

function unescape(text: string): string {
  return text
    .replace(/[ \n]+/g, " ")
    .replace(/\\(u[\da-f]{1,4}|.)/gis, (_, escaped: string) => {
      if (escaped.length > 1)
        return String.fromCharCode(parseInt(escaped.slice(1), 16));
      if (escaped === "n") return "\n";
      return "{[%".includes(escaped) ? escaped + escaped : escaped;
    });
}
