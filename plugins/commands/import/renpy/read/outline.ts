// What a game defines, wherever it does: labels, names and images.
import { Sections } from "../../story/names.ts";
import { append } from "../../../../../src/story/maps.ts";
import type { Statement } from "./lexer.ts";
import {
  definitionIn,
  INIT,
  NAME,
  plainNameOf,
  type Definition,
} from "./definitions.ts";
import { paramsOf, type Python } from "./python.ts";
import { tolerating } from "../../story/report.ts";

const LABEL = new RegExp(
  `^(?:label|menu) +(\\.?${NAME}(?:\\.${NAME})?) *(\\(.*\\))?(?: +hide)?$`,
  "su",
);

const GIVES = new RegExp(
  `^(?:\\$|define |default )? *(?:store\\.)?(${NAME}) *[-+*/]?=(?!=)|Variable\\( *["'](${NAME})`,
  "u",
);

const LEADS =
  /(?:^(?:jump|call) +|\b(?:[Jj]ump|[Cc]all)\( *["'])([\p{L}\p{N}_.]+)/u;

/** Their blocks are in another language. */
export const FOREIGN =
  /^(screen|transform|style|image|layeredimage|testcase|translate|camera|show|scene|python|init\b.*\bpython)\b/;

export interface Label {
  name: string;
  statement: Statement;
  title: string;
  slug: string;
  params: Python[];
}

/** One statement of Python, with the line that it starts on. */
export interface Snippet {
  statement: Statement;
  source: string;
  isDefault?: boolean;
}

/** A screen or a transform. */
export interface Declared {
  statement: Statement;
  params: Python[];
}

export const paramNames = ({ params }: Label): string[] =>
  params.flatMap(({ type, text }, at) =>
    type === "VariableName" && params[at - 1]?.type !== "AssignOp" ? text : [],
  );

/** The statements of a block of Python, each `if` or `try` with its other parts. */
export function snippetsIn(block: Statement[]): Snippet[] {
  const snippets: Snippet[] = [];
  for (const statement of block) {
    const last = snippets.at(-1);
    if (last && /^(elif|else|except|finally)\b/.test(statement.code))
      last.source += `\n${statement.source()}`;
    else snippets.push({ statement, source: statement.source() });
  }
  return snippets;
}

export class Outline {
  readonly scripts: Map<string, Statement[]>;
  readonly labels = new Map<string, Label>();
  readonly labelOf = new Map<Statement, Label>();
  /** The names of all labels' parameters. */
  readonly params = new Set<string>();
  /** By file, for the files that have any. */
  readonly labelsIn = new Map<string, Label[]>();
  /** In the order in which Ren'Py would meet them; of two with one name, the first. */
  readonly definitions = new Map<string, Definition>();
  readonly images: Statement[] = [];
  readonly transforms = new Map<string, Declared>();
  readonly screens = new Map<string, Declared>();
  /** The functions and classes of start-up. */
  readonly routines = new Map<string, Statement>();
  /** The Python that Ren'Py runs before the story, in its order. */
  readonly startUp: (Snippet & { priority: number })[] = [];
  /** The words that the game has in quotes, each with the files that have it. */
  readonly quoted = new Map<string, string[]>();
  /** The labels that some jump or call names outright. */
  readonly targets = new Set<string>();
  /** How many places of the game give each name a value. */
  readonly assigned = new Map<string, number>();
  /** The statements that play, each with the label above it. */
  readonly story: [Statement, Label | undefined][] = [];
  /** Where each is in `story`. */
  readonly order = new Map<Statement, number>();
  /** Characters whose names the story changes. The variable of each holds its name. */
  readonly renamed = new Set<string>();
  private words: Map<string, number> | undefined;

  constructor(scripts: Map<string, Statement[]>) {
    this.scripts = scripts;
    for (const statements of scripts.values()) this.readFile(statements);
    this.startUp.sort(
      (a, b) =>
        Number(!!a.isDefault) - Number(!!b.isDefault) ||
        a.priority - b.priority,
    );
    for (const { statement } of this.startUp) {
      const name = /^(?:def|class) +(\w+)/.exec(statement.code)?.[1];
      if (name) this.routines.set(name, statement);
    }
    const count = ({ code, block, file }: Statement): void => {
      const [, name, quoted] = GIVES.exec(code) ?? [];
      const given = name ?? quoted;
      if (given) this.assigned.set(given, (this.assigned.get(given) ?? 0) + 1);
      for (const [, word] of code.matchAll(/["']([\p{L}\p{N}_.]+)["']/gu))
        append(this.quoted, word!, file);
      const target = LEADS.exec(code)?.[1];
      if (target) this.targets.add(target);
      block.forEach(count);
    };
    for (const statements of scripts.values()) statements.forEach(count);
    for (const [statement] of this.story) {
      const target = /^\$ *(\S+?)(?:\.name)? *=(?!=)/.exec(statement.code);
      const definition = target && this.definitions.get(target[1]!);
      const isRenamed =
        definition &&
        definition.statement !== statement &&
        plainNameOf(definition.value);
      if (isRenamed) this.renamed.add(definition.name);
    }
  }

  /** How often the game's code has a word. */
  mentions(word: string): number {
    if (!this.words) {
      const words = (this.words = new Map<string, number>());
      const count = ({ code, block }: Statement): void => {
        for (const it of code.match(/[\p{L}\p{N}_]+/gu) ?? [])
          words.set(it, (words.get(it) ?? 0) + 1);
        block.forEach(count);
      };
      for (const statements of this.scripts.values()) statements.forEach(count);
    }
    return this.words.get(word) ?? 0;
  }

  /** `.name` is local to the global label that it is used under. */
  find(name: string, under: Label | undefined): Label | undefined {
    return this.labels.get(
      name.startsWith(".") ? `${under?.name.split(".")[0]}${name}` : name,
    );
  }

  private readFile(top: Statement[]): void {
    const sections = new Sections();
    let current: Label | undefined;
    const visit = (
      statement: Statement,
      isInit: boolean,
      priority: number,
    ): void => {
      const code = statement.code.replace(INIT, "");
      isInit ||= code !== statement.code;
      const [, written, params] =
        statement.opensBlock || code.startsWith("label")
          ? (LABEL.exec(code) ?? [])
          : [];
      if (written && !isInit) {
        const name = written.startsWith(".")
          ? `${current?.name.split(".")[0]}${written}`
          : written;
        const parsed = code.startsWith("label")
          ? tolerating(() => paramsOf(params))
          : undefined;
        current = {
          name,
          statement,
          ...sections.add(written),
          params: parsed ?? [],
        };
        for (const param of paramNames(current)) this.params.add(param);
        this.labelOf.set(statement, current);
        append(this.labelsIn, statement.file, current);
        if (!this.labels.has(name)) this.labels.set(name, current);
      }

      if (/^(layered)?image /.test(code)) this.images.push(statement);
      const [, kind, name, list] =
        /^(transform|screen) +([\p{L}\p{N}_]+) *(\(.*\))?/su.exec(code) ?? [];
      if (kind && statement.opensBlock)
        (kind === "screen" ? this.screens : this.transforms).set(name!, {
          statement,
          params: tolerating(() => paramsOf(list)) ?? [],
        });
      priority = Number(INIT.exec(statement.code)?.[1] ?? priority);
      this.readStartUp(statement, code, isInit, priority);
      const definition = definitionIn(statement, isInit);
      // A name that follows a variable serves for the whole story.
      const follows =
        definition &&
        code[0] === "$" &&
        !isInit &&
        !plainNameOf(definition.value);
      const first = definition && this.definitions.get(definition.name);
      if (definition && (!first || (follows && plainNameOf(first.value))))
        this.definitions.set(definition.name, definition);
      if (!isInit)
        this.order.set(statement, this.story.push([statement, current]) - 1);

      if (!FOREIGN.test(code))
        for (const inner of statement.block) visit(inner, isInit, priority);
      else if (/^python\b/.test(code))
        for (const inner of statement.block) {
          const assigned =
            isInit && !inner.opensBlock && definitionIn(inner, true);
          if (assigned && !this.definitions.has(assigned.name))
            this.definitions.set(assigned.name, assigned);
          if (!isInit)
            this.story.push([{ ...inner, code: `$ ${inner.code}` }, current]);
        }
    };
    let offset = 0;
    for (const statement of top) {
      offset = Number(
        /^init offset *= *(-?\d+)/.exec(statement.code)?.[1] ?? offset,
      );
      visit(statement, false, offset);
    }
  }

  private readStartUp(
    statement: Statement,
    code: string,
    isInit: boolean,
    priority: number,
  ): void {
    const [, word, own, source] =
      /^(define|default|\$)(?: +(-?\d+)\b)? *(?<![a-z])(.+)$/s.exec(code) ?? [];
    // Old games make their characters with `$`, under a label.
    if (
      source &&
      (word !== "$" ||
        isInit ||
        (definitionIn(statement, false)?.name === source.split(/[ =]/)[0] &&
          !this.definitions.has(source.split(/[ =]/)[0]!)))
    )
      this.startUp.push({
        statement,
        source,
        isDefault: word === "default",
        priority: priority + Number(own ?? 0),
      });
    if (
      /^python early\b/.test(code) ||
      (isInit && /^python( hide)?$/.test(code))
    )
      this.startUp.push(
        ...snippetsIn(statement.block).map((it) => ({ ...it, priority })),
      );
  }
}
