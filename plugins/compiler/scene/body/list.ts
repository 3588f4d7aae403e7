// A bullet list: a choice, or the alternatives of `cycle`, `sequence` or `random`.
import type { List, ListItem } from "mdast";
import type { Branch, OpOf, Option } from "../../../../src/story/program.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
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
  const open = new OpenList(body, headers);
  for (const item of list.children)
    body.compilation.at(item, () => open.add(item));
  open.close();
}

class OpenList {
  private body: Body;
  private compilation: Compilation;
  private op: ListOp;
  private index: number;
  private exits: OpOf<"goto">[] = [];
  private seen = new Set<string>();
  private doesSomething = false;

  constructor(body: Body, headers: Span[]) {
    const { compilation } = body;
    const verb = headers.at(-1)?.verb ?? "timeout";
    const kind = (verb === "timeout" ? "choice" : verb) as ListOp["op"];
    this.body = body;
    this.compilation = compilation;
    this.index = compilation.next;
    const id = compilation.ids.next(kind);
    this.op = compilation.emit({ op: kind, id, options: [], end: 0 });

    for (const span of headers) {
      const ms = span.verb === "timeout" && readDuration(span.rest);
      if (this.op.op === "choice" && ms) this.op.timeout = ms;
      else if (span.verb === "timeout")
        compilation.report(
          malformed("timeout", "timeout 5s"),
          span.node.position,
        );
      else if (span.rest)
        compilation.report(malformed(span.verb, span.verb), span.node.position);
    }
  }

  add(item: ListItem): void {
    const { compilation, op } = this;
    const { ids } = compilation;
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
    const inner = new Body(compilation, this.body);
    let jump: Line | undefined;
    compilation.at(isLine ? first : item, () => {
      const left =
        op.op === "choice"
          ? this.addOption(op, branch, line)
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

    if (compilation.next > branch.to + 1) this.doesSomething = true;
    this.exits.push(compilation.emit({ op: "goto", to: 0 }));
  }

  private addOption(op: OpOf<"choice">, branch: Branch, line: Line): Line {
    const option: Option = { ...branch, text: "" };
    const path = ["options", op.options.push(option) - 1];
    const left = readOption(this.compilation, option, line, {
      index: this.index,
      path,
    });

    // Twins that are shown under different conditions are one option with two outcomes.
    const key = JSON.stringify([option.text, option.if, option.spot]);
    if (!option.else && this.seen.has(key)) {
      const mistake = new Mistake(
        "duplicate-option",
        "An option above has the same text, so the player cannot tell them apart.",
        "Reword one. If these are lines of dialogue, start each with `\\-`.",
      );
      this.compilation.warn(mistake);
    }
    this.seen.add(key);
    return left;
  }

  close(): void {
    const { compilation, op } = this;
    op.end = compilation.next;
    for (const exit of this.exits) exit.to = op.end;
    if (op.op !== "choice") return;

    if (!this.doesSomething) {
      const mistake = new Mistake(
        "idle-choice",
        "No option of this choice has a body or a link.",
        "Indent under an option what it plays. If these are lines of dialogue, start each with `\\-`.",
      );
      compilation.warn(mistake);
    }
    if (op.timeout && !op.options.some((option) => option.else)) {
      const mistake = new Mistake(
        "timeout-without-else",
        "This timed choice has no `else` option, so when time runs out the story goes on after the list.",
        "Add an option that starts with `else`, with what should happen under it.",
      );
      compilation.warn(mistake);
    }
  }
}
