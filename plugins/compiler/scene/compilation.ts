import GithubSlugger from "github-slugger";
import type { Node, PhrasingContent } from "mdast";
import { toString } from "mdast-util-to-string";
import type { Position } from "unist";
import type { VFile } from "vfile";
import { memoise } from "../../../src/story/maps.ts";
import type { Op } from "../../../src/story/program.ts";
import type { Variable } from "../../../src/story/values.ts";
import {
  Mistake,
  placeIn,
  type Explanation,
} from "../diagnostics/diagnostic.ts";
import { addMessage } from "../diagnostics/messages.ts";
import type { Context, SourceText } from "../project/context.ts";
import type { SceneFeature } from "../project/project.ts";
import {
  addSymbol,
  KIND_OF_KEYS,
  type SceneSymbols,
  type SymbolKind,
} from "../project/symbols.ts";
import { withoutComments } from "../remark/clean.ts";
import {
  gameScope,
  layered,
  variablesOf,
  type Scope,
} from "./expressions/scope.ts";
import { NameFinder } from "./find-name.ts";
import { sceneName, sectionKey } from "./links.ts";
import { Ids } from "./ids.ts";
import type { Reference, Request } from "./references.ts";

declare module "mdast" {
  interface Data {
    /** What `asWritten` has kept of a block. */
    written?: Record<string, string>;
  }
}

const sharedScope = memoise(gameScope);
const FIRST = { line: 1, column: 1, offset: 0 };

/** One file on its way to becoming a scene: what has been emitted, and where the compiler stands. */
export class Compilation {
  readonly context: Context;
  /** `Scene.file`. */
  readonly file: string;
  /** What diagnostics call the file. */
  readonly path: string;
  readonly isMdx: boolean;
  readonly ids: Ids;
  readonly scope: Scope;
  readonly slugger = new GithubSlugger();

  readonly ops: Op[] = [];
  readonly positions: Position[] = [];
  /** From each section's name to the index of its op. */
  readonly labels = new Map<string, number>();
  readonly components = new Map<string, { from: string; export: string }>();
  readonly references: Reference[] = [];
  readonly symbols: SceneSymbols = { defined: {}, used: {} };
  readonly features = new Set<SceneFeature>();
  /** The characters whose speaking has been referred to already. */
  readonly speakers = new Set<string>();
  /** Filled only when it is set. */
  texts: SourceText[] | undefined;
  isDraft = false;
  /** Set in the pass that goes before the writer's plugins, for `asWritten`. */
  isRehearsal = false;

  /** Of the node being compiled. One that a plugin has made stands where its parent does. */
  position: Position = { start: FIRST, end: FIRST };
  /** The code being compiled, from which its draws take their streams. */
  code = "";
  /** The variables that `for` loops have made, and the names of those of the loops that are open. */
  readonly loopVars: Record<string, Variable> = {};
  kept: readonly string[] = [];
  /** In an event's section, the index of its first op after `event`; and that of the op after the last event. */
  eventBody: number | undefined;
  eventEnd: number | undefined;

  private vfile: VFile;
  private names = new NameFinder();
  /** The tables and nodes whose keys have been noted. */
  private withKeys = new Set<string>();
  private written: Record<string, string> | undefined;

  constructor(context: Context, vfile: VFile) {
    this.context = context;
    this.vfile = vfile;
    this.path = vfile.path;
    this.file = sceneName(vfile.path.slice("content/".length));
    this.isMdx = this.file.endsWith(".mdx");
    this.ids = new Ids(this.file);
    this.scope = {
      ...sharedScope(context),
      use: (name, written) => {
        this.use("variable", name, written);
        const table = this.scope.variables.get(written)?.variable.keysOf;
        if (table) this.useKeys(table);
      },
      nextStream: () => this.ids.next("draw", this.code),
      section: (link) => sectionKey(this, link),
    };
  }

  declare(vars: Record<string, Variable>): void {
    this.scope.variables = layered(this.scope.variables, variablesOf(vars));
  }

  /** A game's own command wins over a word that the language has gained since. */
  hasCommand(verb: string): boolean {
    return this.context.commands.some(({ name }) => name === verb);
  }

  report(mistake: Explanation, position = this.position): void {
    addMessage(this.vfile, mistake, position);
  }

  /** About the node being compiled. */
  warn(code: string, message: string, hint: string): void {
    addMessage(this.vfile, { code, message, hint }, this.position, "warning");
  }

  /** Does the work at a node. A mistake is reported there, and compilation goes on. */
  at<Result>(
    { position }: Pick<Node, "position">,
    work: () => Result,
  ): Result | undefined {
    const outer = this.position;
    this.position = position ?? outer;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.report(error);
      return undefined;
    } finally {
      this.position = outer;
    }
  }

  /** Starts on a line or a heading. */
  enter(block: Node): void {
    if (this.isRehearsal) block.data = { ...block.data, written: {} };
    this.written = block.data?.written;
  }

  /**
   * What `text` was in this line before the writer's plugins ran. Ids, links and translators go by that, so that
   * adding or updating a plugin changes none of them.
   */
  asWritten(role: string, text: string): string {
    return this.written ? (this.written[role] ??= text) : text;
  }

  /** The Markdown of some nodes. */
  source(nodes: PhrasingContent[]): string {
    let text = "";
    for (const node of nodes) {
      if (node.type === "text") text += node.value;
      else if (!node.position) text += toString(node);
      else text += withoutComments(this.textAt(node.position), this.isMdx);
    }
    return text;
  }

  get next(): number {
    return this.ops.length;
  }

  emit<Emitted extends Op>(op: Emitted, position = this.position): Emitted {
    this.ops.push(op);
    this.positions.push(position);
    return op;
  }

  refer(request: Request): void {
    const place = placeIn(this.path, this.position);
    this.references.push({ ...request, place });
    if (request.type === "asset")
      this.use("asset", request.key, request.key.replace(/^[^/]*\//, ""));
  }

  define(kind: SymbolKind, name: string, position = this.position): void {
    addSymbol(this.symbols.defined, kind, name, position);
  }

  /** Notes that the node being compiled names something, in the words `written`. */
  use(kind: SymbolKind, name: string, written = name): void {
    addSymbol(this.symbols.used, kind, name, this.find(written, kind));
  }

  /** Where the node being compiled next has these words. */
  find(written: string, kind?: SymbolKind): Position {
    const text = this.textAt(this.position);
    return this.names.find(text, this.position.start, written, kind);
  }

  /** Notes a text of the op that is emitted next, or of the op at `index`. */
  note(
    kind: SourceText["kind"],
    path: SourceText["path"],
    source: string,
    index = this.next,
  ): void {
    const { line } = this.position.start;
    this.texts?.push({ index, path, kind, source, line });
  }

  /** In code that works on the keys of a table of game.yaml, a quoted key names one. */
  private useKeys(table: string): void {
    const mark = `${table} ${this.position.start.offset}`;
    if (this.withKeys.has(mark)) return;
    this.withKeys.add(mark);
    for (const [, , key] of this.code.matchAll(/(["'])(.*?)\1/g))
      if (this.context.keys[table]?.includes(key!))
        this.use(KIND_OF_KEYS[table]!, key!);
  }

  private textAt({ start, end }: Position): string {
    return String(this.vfile).slice(start.offset, end.offset);
  }
}

export function unknownNode({ type }: Node): Mistake {
  return new Mistake(
    "remark-plugin",
    `A plugin has left a \`${type}\` node here, which means nothing in a story.`,
    "Add a plugin after it that turns the node into text, emphasis or a command.",
  );
}
