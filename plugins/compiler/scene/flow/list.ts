// A bullet list: a choice, or the alternatives of `cycle`, `sequence` or `random`.
import type { ListItem } from "mdast";
import type { Branch, OpOf, Option } from "../../../../src/story/program.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import type { Piece } from "../../remark/piece.ts";
import type { Spot } from "../../remark/spot.ts";
import { malformed } from "../expressions/assignment.ts";
import { Body } from "../body.ts";
import type { Compilation } from "../compilation.ts";
import { compileLine } from "../line.ts";
import { readAlternative, readOption } from "./options.ts";
import { splitLine, wordsOf, type Line, type Span } from "../spans.ts";
import { readDuration } from "../commands/units.ts";

type ListOp = OpOf<"choice" | "cycle" | "sequence" | "random">;

export class OpenList {
  private body: Body;
  private compilation: Compilation;
  private op: ListOp;
  private index: number;
  private spot: Spot;
  private exits: OpOf<"goto">[] = [];
  private seen = new Set<string>();
  private doesSomething = false;

  constructor(body: Body, heralds: { span: Span; spot: Spot }[]) {
    const { compilation } = body;
    const verb = heralds.at(-1)?.span.verb ?? "timeout";
    const kind = (verb === "timeout" ? "choice" : verb) as ListOp["op"];
    this.body = body;
    this.compilation = compilation;
    this.index = compilation.next;
    this.spot = compilation.spot;
    const id = compilation.ids.next(kind);
    this.op = compilation.emit({ op: kind, id, options: [], end: 0 });

    for (const { span, spot } of heralds) {
      const ms = span.verb === "timeout" && readDuration(span.rest);
      if (this.op.op === "choice" && ms) this.op.timeout = ms;
      else if (span.verb === "timeout")
        compilation.report(malformed("timeout", "timeout 5s"), spot);
      else if (span.rest)
        compilation.report(malformed(span.verb, span.verb), spot);
    }
  }

  add(item: ListItem, piece: Piece): void {
    const { compilation, op } = this;
    const { ids } = compilation;
    compilation.piece = piece;
    const [first, ...others] = item.children;
    const isLine =
      first?.type === "paragraph" &&
      first.position!.start.line === item.position!.start.line;
    const line = splitLine(compilation, isLine ? first.children : []);
    const codes = line.spans.map(({ whole }) => whole).join();
    const words = wordsOf(line.rest).trim();
    const branch: Branch = {
      id: ids.next("option", words || codes),
      to: compilation.next,
    };
    const spot = compilation.spotOf(item);
    compilation.emit({ op: "branch" }, spot);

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
    inner.readChildren(isLine ? others : item.children, piece);
    inner.finish("the end of its option");
    compilation.piece = piece;
    if (jump) compileLine(inner, jump);
    ids.parent = parent;

    if (compilation.next > branch.to + 1) this.doesSomething = true;
    this.exits.push(compilation.emit({ op: "goto", to: 0 }, spot));
  }

  private addOption(op: OpOf<"choice">, branch: Branch, line: Line): Line {
    const option: Option = { ...branch, text: "" };
    const path = ["options", op.options.push(option) - 1];
    const left = readOption(this.compilation, option, line, {
      index: this.index,
      path,
    });

    // Twins that are shown under different conditions are one option with two outcomes.
    const key = JSON.stringify([option.text, option.if]);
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
    const { compilation, op, spot } = this;
    op.end = compilation.next;
    for (const exit of this.exits) exit.to = op.end;
    if (op.op !== "choice") return;

    if (!this.doesSomething) {
      const mistake = new Mistake(
        "idle-choice",
        "No option of this choice has a body or a link.",
        "Indent under an option what it plays. If these are lines of dialogue, start each with `\\-`.",
      );
      compilation.warn(mistake, spot);
    }
    if (op.timeout && !op.options.some((option) => option.else)) {
      const mistake = new Mistake(
        "timeout-without-else",
        "This timed choice has no `else` option, so when time runs out the story goes on after the list.",
        "Add an option that starts with `else`, with what should happen under it.",
      );
      compilation.warn(mistake, spot);
    }
  }
}
