// A bullet list: a choice, or the alternatives of `cycle`, `sequence` or `random`.
import type { List, ListItem } from "mdast";
import type { Branch, OpOf, Option } from "../../../../src/story/program.ts";
import { MAX_NESTING, tooDeep } from "../../remark/clean.ts";
import { malformed } from "../expressions/assignment.ts";
import { Body } from "./body.ts";
import type { Compilation } from "../compilation.ts";
import { compileLine } from "./line.ts";
import { readAlternative, readOption } from "./options.ts";
import { splitLine, wordsOf, type Line, type Span } from "../spans.ts";
import { readDuration } from "../commands/units.ts";

type ListOp = OpOf<"choice" | "cycle" | "sequence" | "random">;

/** `headers` are the `cycle`, `sequence`, `random` or `timeout` above the list. */
export function compileList(body: Body, list: List, headers: Span[]): void {
  if (body.depth >= MAX_NESTING) throw tooDeep();
  const { compilation } = body;
  const { ids, next: index } = compilation;
  const op = openList(compilation, headers);
  const exits: OpOf<"goto">[] = [];
  const seen = new Set<string>();
  let doesSomething = false;

  function add(item: ListItem): void {
    const [first, ...others] = item.children;
    const isLine =
      first?.type === "paragraph" &&
      first.position?.start.line === item.position?.start.line;
    compilation.enter(isLine ? first : item);
    const line = splitLine(isLine ? first.children : []);
    const codes = line.spans.map(({ whole }) => whole).join();
    const words = wordsOf(line.rest).trim();
    const branch: Branch = {
      id: ids.next("option", compilation.asWritten("option", words || codes)),
      to: compilation.next,
    };
    compilation.emit({ op: "branch" });

    const { parent } = ids;
    ids.parent = branch.id;
    const inner = new Body(compilation, body);
    let jump: Line | undefined;
    compilation.at(isLine ? first : item, () => {
      const left =
        op.op === "choice"
          ? addOption(op, branch, line)
          : readAlternative(compilation, branch, line);
      // What is indented under an option plays before its link leads away.
      if (op.op === "choice" && left.spans.length === 0) jump = left;
      else compileLine(inner, left);
    });
    if (op.op !== "choice") op.options.push(branch);
    inner.read(isLine ? others : item.children);
    inner.finish("the end of its option");
    if (jump) compileLine(inner, jump);
    ids.parent = parent;

    if (compilation.next > branch.to + 1) doesSomething = true;
    exits.push(compilation.emit({ op: "goto", to: 0 }));
  }

  function addOption(op: OpOf<"choice">, branch: Branch, line: Line): Line {
    const option: Option = { ...branch, text: "" };
    const path = ["options", op.options.push(option) - 1];
    const left = readOption(compilation, option, line, { index, path });

    // Twins that are shown under different conditions are one option with two outcomes.
    const key = JSON.stringify([option.text, option.if, option.spot]);
    if (!option.else && seen.has(key))
      compilation.warn(
        "duplicate-option",
        "An option above has the same text, so the player cannot tell them apart.",
        "Reword one. If these are lines of dialogue, start each with `\\-`.",
      );
    seen.add(key);
    return left;
  }

  for (const item of list.children) compilation.at(item, () => add(item));
  op.end = compilation.next;
  for (const exit of exits) exit.to = op.end;
  if (op.op !== "choice") return;

  if (!doesSomething)
    compilation.warn(
      "idle-choice",
      "No option of this choice has a body or a link.",
      "Indent under an option what it plays. If these are lines of dialogue, start each with `\\-`.",
    );
  if (op.timeout && !op.options.some((option) => option.else))
    compilation.warn(
      "timeout-without-else",
      "This timed choice has no `else` option, so when time runs out the story goes on after the list.",
      "Add an option that starts with `else`, with what should happen under it.",
    );
}

function openList(compilation: Compilation, headers: Span[]): ListOp {
  const last = headers.at(-1)?.verb ?? "timeout";
  const kind = (last === "timeout" ? "choice" : last) as ListOp["op"];
  const id = compilation.ids.next(kind);
  const op: ListOp = compilation.emit({ op: kind, id, options: [], end: 0 });
  for (const { verb, rest, node } of headers) {
    const isTimeout = verb === "timeout";
    const ms = isTimeout && readDuration(rest);
    const example = isTimeout ? "timeout 5s" : verb;
    if (op.op === "choice" && ms) op.timeout = ms;
    else if (isTimeout || rest)
      compilation.report(malformed(verb, example), node.position);
  }
  return op;
}
