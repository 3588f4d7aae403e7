import type { Node } from "mdast";
import type { Op } from "../../../src/story/program.ts";
import type { Variable } from "../../../src/story/values.ts";
import { Mistake, type Diagnostic } from "../diagnostics/diagnostic.ts";
import { startLine, type Piece } from "../remark/piece.ts";
import type { Report, Spot } from "../remark/spot.ts";
import type { Context, SourceText } from "../project/context.ts";
import type { Reference, Request } from "./references.ts";
import { Ids } from "./ids.ts";
import { sectionKey } from "./flow/links.ts";
import { layered, variablesOf, type Scope } from "./expressions/scope.ts";
import { Sections } from "./flow/sections.ts";

export interface Imported {
  from: string;
  export: string;
}

const gameVariables = new WeakMap<Context, Scope["variables"]>();

/** One file on its way to becoming a scene: what has been emitted, and where the compiler stands. */
export class Compilation {
  readonly context: Context;
  readonly file: string;
  readonly path: string;
  readonly isMdx: boolean;
  readonly ids: Ids;
  readonly scope: Scope;
  readonly sections = new Sections();

  readonly ops: Op[] = [];
  readonly lines: number[] = [];
  readonly columns: number[] = [];
  readonly components = new Map<string, Imported>();
  readonly references: Reference[] = [];
  readonly diagnostics: Diagnostic[] = [];
  /** The characters whose speaking has been referred to already. */
  readonly speakers = new Set<string>();
  /** Filled only when it is set. */
  texts: SourceText[] | undefined;
  isDraft = false;

  piece: Piece = { text: "", linesBefore: 0 };
  spot: Spot = { line: 1, column: 1 };
  /** The code being compiled, from which its draws take their streams. */
  code = "";

  /** `file` is `Scene.file`; `path` names it in diagnostics. */
  constructor(context: Context, file: string, path: string) {
    this.context = context;
    this.file = file;
    this.path = path;
    this.isMdx = file.endsWith(".mdx");
    this.ids = new Ids(file);
    if (!gameVariables.has(context))
      gameVariables.set(context, variablesOf(context.vars));
    this.scope = {
      variables: gameVariables.get(context)!,
      language: context.language,
      nextStream: () => this.ids.next("draw", this.code),
      section: (link) => sectionKey(this, link),
    };
  }

  declare(vars: Record<string, Variable>): void {
    this.scope.variables = layered(this.scope.variables, variablesOf(vars));
  }

  readonly report: Report = (mistake, spot, severity) => {
    this.diagnostics.push(mistake.at({ file: this.path, ...spot }, severity));
  };

  warn(mistake: Mistake, spot = this.spot): void {
    this.report(mistake, spot, "warning");
  }

  spotOf({ position }: Node): Spot {
    const { line, column } = position!.start;
    return { line: startLine(this.piece, line), column };
  }

  /** The text of the file from the start of one node to the end of another. */
  source(first: Node, last = first): string {
    const { start } = first.position!;
    return this.piece.text.slice(start.offset, last.position!.end.offset);
  }

  /** Does the work at a node. A mistake is reported there, and compilation goes on. */
  at<Result>(node: Node, work: () => Result): Result | undefined {
    const outer = this.spot;
    const spot = (this.spot = this.spotOf(node));
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.report(error, spot);
      return undefined;
    } finally {
      this.spot = outer;
    }
  }

  get next(): number {
    return this.ops.length;
  }

  emit<Emitted extends Op>(op: Emitted, spot = this.spot): Emitted {
    this.ops.push(op);
    this.lines.push(spot.line);
    this.columns.push(spot.column);
    return op;
  }

  refer(request: Request): void {
    this.references.push({ ...request, ...this.spot });
  }

  /** Notes a text of the op that is emitted next, or of the op at `index`. */
  note(
    kind: SourceText["kind"],
    path: SourceText["path"],
    source: string,
    index = this.next,
  ): void {
    this.texts?.push({ index, path, kind, source, line: this.spot.line });
  }
}
