// `if` … `else` … `end`, and `once`, `for` or `while` … `end`, over several lines.
import type { Position } from "unist";
import type { OpOf } from "../../../../src/story/program.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { MAX_NESTING, tooDeep } from "../../remark/clean.ts";
import { malformed } from "../expressions/assignment.ts";
import type { Compilation } from "../compilation.ts";
import { compileCondition } from "../expressions/expression.ts";
import { isLoop, openLoop } from "./loops.ts";
import type { Code } from "../words.ts";

interface OpenBlock {
  verb: string;
  position: Position;
  start: number;
  /** The op that skips the present branch. There is none after `else`. */
  guard?: OpOf<"if" | "once">;
  /** The ends of the earlier branches. */
  exits: OpOf<"goto">[];
  endLoop?(): void;
}

/** The blocks that are open in one section or option. */
export class Blocks {
  private compilation: Compilation;
  private open: OpenBlock[] = [];

  constructor(compilation: Compilation) {
    this.compilation = compilation;
  }

  read(code: Code): void {
    const { verb, rest, whole } = code;
    const { compilation } = this;
    compilation.code = whole;
    if (verb === "end") {
      this.close(this.open.pop() ?? stray(verb));
    } else if (!verb.startsWith("else")) {
      const { position, next: start } = compilation;
      this.open.push({ verb, position, start, exits: [] });
      if (this.open.length === MAX_NESTING + 1) compilation.report(tooDeep());
    } else {
      const block = this.open.at(-1);
      if (!block?.guard) stray(verb);
      block.exits.push(compilation.emit({ op: "goto", to: 0 }));
      block.guard.else = compilation.next;
      block.guard = undefined;
    }

    if (isLoop(compilation, code)) {
      this.open.at(-1)!.endLoop = openLoop(compilation, code);
      return;
    }
    // The guard comes before its condition is read, so that a mistake there leaves the block whole.
    if (verb.endsWith("if")) {
      const guard: OpOf<"if"> = { op: "if", test: true, else: 0 };
      this.open.at(-1)!.guard = compilation.emit(guard);
      guard.test = compileCondition(rest, compilation.scope);
      return;
    }
    if (verb === "once")
      this.open.at(-1)!.guard = compilation.emit({
        op: "once",
        id: "",
        else: 0,
      });
    if (rest) throw malformed(verb, verb);
  }

  /** At a heading, or at the end of an option or a file. */
  closeAll(where: string): void {
    for (const block of this.open.splice(0).reverse()) {
      const mistake = new Mistake(
        "unclosed-block",
        `This \`${block.verb}\` has no \`end\` before ${where}.`,
        "Add `end` alone on a line, in the same section or option. To guard one line, put its text after the command.",
      );
      this.compilation.report(mistake, block.position);
      this.close(block);
    }
  }

  private close({ start, guard, exits, endLoop }: OpenBlock): void {
    if (endLoop) return endLoop();
    const { ops, next, ids } = this.compilation;
    if (guard) guard.else = next;
    for (const exit of exits) exit.to = next;

    // Named after what it holds, a `once` stays used when another is written above it.
    const first = ops[start];
    if (first?.op !== "once") return;
    const inner = ops.slice(start + 1, start + 20).find((op) => "id" in op);
    first.id = ids.next("once", inner && "id" in inner ? inner.id : "");
  }
}

function stray(verb: string): never {
  throw new Mistake(
    "stray-block",
    `This \`${verb}\` has no open \`if\` in the same section or option.`,
    "An `if` with text after it guards that line alone, and takes no `else` or `end`. Check the indent too.",
  );
}
