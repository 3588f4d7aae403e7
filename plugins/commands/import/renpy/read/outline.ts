// What a game defines, wherever it does: labels, names and images.
import { slug as slugFor } from "github-slugger";
import { append } from "../append.ts";
import type { Statement } from "./lexer.ts";
import {
  asCall,
  asString,
  parseArguments,
  parsePython,
  type Call,
  type Python,
} from "./python.ts";
import { tolerating } from "../report.ts";

export const NAME = "[\\p{L}_][\\p{L}\\p{N}_]*";
const LABEL = new RegExp(
  `^(?:label|menu) +(\\.?${NAME}(?:\\.${NAME})?) *(\\(.*\\))?(?: +hide)?$`,
  "su",
);
const DEFINITION = new RegExp(
  `^(define|default)(?: +-?\\d+)? +(${NAME}(?:\\.${NAME})*) *=(?!=)(.+)$`,
  "su",
);
const ASSIGNMENT = new RegExp(
  `^\\$? *(${NAME}(?:\\.${NAME})*) *=(?!=)(.+)$`,
  "su",
);

/** Their blocks are in another language. */
export const FOREIGN =
  /^(screen|transform|style|image|layeredimage|testcase|translate|camera|show|scene|python|init\b.*\bpython)\b/;
export const INIT = /^init( +-?\d+)?\b */;

export interface Label {
  name: string;
  statement: Statement;
  title: string;
  slug: string;
  params: Call;
}

export interface Definition {
  statement: Statement;
  name: string;
  value: Python;
}

/** Names the sections of one file, so that no two share a slug. */
export class Sections {
  private taken = new Set<string>();

  add(name: string): { title: string; slug: string } {
    const words =
      name
        .replace(/[_.]+/g, " ")
        .trim()
        .replace(/^./u, (first) => first.toUpperCase()) || "Section";
    for (let copy = 1; ; copy++) {
      const title = copy === 1 ? words : `${words} ${copy}`;
      const slug = slugFor(title);
      if (this.taken.size < this.taken.add(slug).size) return { title, slug };
    }
  }
}

export class Outline {
  readonly scripts: Map<string, Statement[]>;
  readonly labels = new Map<string, Label>();
  readonly labelOf = new Map<Statement, Label>();
  /** By file, for the files that have any. */
  readonly labelsIn = new Map<string, Label[]>();
  /** In the order in which Ren'Py would meet them; of two with one name, the first. */
  readonly definitions = new Map<string, Definition>();
  readonly images: Statement[] = [];
  readonly transforms = new Map<string, Statement>();
  /** The statements that play, each with the label above it. */
  readonly story: [Statement, Label | undefined][] = [];
  /** Characters whose names the story changes. The variable of each holds its name. */
  readonly renamed = new Set<string>();

  constructor(scripts: Map<string, Statement[]>) {
    this.scripts = scripts;
    for (const statements of scripts.values()) this.readFile(statements);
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

  /** The variable that a name in Python stands for. */
  variableIn(written: string): string {
    const name = written.replace(/^store\./, "");
    const owner = name.replace(/\.name$/, "");
    return this.renamed.has(owner) ? owner : name;
  }

  /** What a variable holds once it is given this value. */
  held(variable: string, value: Python): Python {
    return (this.renamed.has(variable) && plainNameOf(value)) || value;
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
    const visit = (statement: Statement, isInit: boolean): void => {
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
          ? tolerating(() => parseArguments(params))
          : undefined;
        current = {
          name,
          statement,
          ...sections.add(written),
          params: parsed ?? parseArguments(),
        };
        this.labelOf.set(statement, current);
        append(this.labelsIn, statement.file, current);
        if (!this.labels.has(name)) this.labels.set(name, current);
      }

      if (/^image /.test(code)) this.images.push(statement);
      const transform = /^transform +(\w+)$/.exec(code)?.[1];
      if (transform) this.transforms.set(transform, statement);
      const definition = definitionIn(statement, isInit);
      if (definition && !this.definitions.has(definition.name))
        this.definitions.set(definition.name, definition);
      if (!isInit) this.story.push([statement, current]);

      if (!FOREIGN.test(code))
        for (const inner of statement.block) visit(inner, isInit);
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
    for (const statement of top) visit(statement, false);
  }
}

/** The name in `Character("Kit")`, unless it has values in it. */
function plainNameOf(value: Python): Python | undefined {
  const call = asCall(value);
  const isFixed = call?.name === "Character" && !call.named.has("dynamic");
  const name = isFixed ? call.args[0] : undefined;
  return /^[^[{]+$/.test(asString(name) ?? "") ? name : undefined;
}

function definitionIn(
  statement: Statement,
  isInit: boolean,
): Definition | undefined {
  const code = statement.code.replace(INIT, "");
  // Old games make their characters with `$`, under a label.
  const assigns = isInit || /^\$.*= *\w*Character *\(/s.test(code);
  const [name, source] =
    DEFINITION.exec(code)?.slice(2) ??
    (assigns ? ASSIGNMENT.exec(code)?.slice(1) : []) ??
    [];
  const value = source && tolerating(() => parsePython(source));
  return value
    ? { statement, name: name!.replace(/^(store|character)\./, ""), value }
    : undefined;
}

/** The labels that can be reached inside a call. Under any other, `return` ends the game. */
export function calledLabels(outline: Outline): Set<Label> {
  const called = new Set<Label>();
  const leadsTo = new Map<Label | undefined, Label[]>();
  const connect = (from: Label | undefined, to: Label | undefined): void => {
    if (to) append(leadsTo, from, to);
  };
  let previous: Label | undefined;
  for (const [statement, label] of outline.story) {
    const { verb, name } = parseTransfer(statement.code) ?? {};
    const target = name ? outline.find(name, label) : undefined;
    if (verb === "call" && target) called.add(target);
    if (verb === "jump") connect(label, target);
    const leaves = /^(return|jump)\b/.test(
      previous?.statement.block.at(-1)?.code ?? "",
    );
    const isInside =
      previous &&
      statement.line <= (previous.statement.block.at(-1)?.line ?? 0);
    if (
      label !== previous &&
      previous?.statement.file === statement.file &&
      (!leaves || isInside)
    )
      connect(previous, label);
    previous = label;
  }
  for (const label of called)
    for (const next of leadsTo.get(label) ?? []) called.add(next);
  return called;
}

const TRANSFER = new RegExp(
  `^(jump|call) +(?:expression +["']([^"']+)["'](?: +pass)?|(?!expression |screen )([.\\p{L}\\p{N}_]+)) *(\\(.*\\))?(?: +from +\\S+)?$`,
  "su",
);

const PYTHON_TRANSFER = /^\$ *renpy\.(jump|call)\( *["']([^"']+)["'] *\)$/;

export function parseTransfer(
  code: string,
): { verb: string; name: string; args?: string } | undefined {
  const [, verb, quoted, name, args] =
    TRANSFER.exec(code) ?? PYTHON_TRANSFER.exec(code) ?? [];
  return verb ? { verb, name: (quoted ?? name)!, args } : undefined;
}
