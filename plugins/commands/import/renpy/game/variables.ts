// Python's variables have no types, so each takes the widest of those of the values that it is given.
import type {
  Value,
  TypeName,
  Variable as Declared,
} from "../../../../../src/story/values.ts";
import { evaluate } from "../../../../../src/story/expression.ts";
import { compileExpression } from "../../../../compiler/scene/expressions/expression.ts";
import {
  convert,
  convertAs,
  TIDYING,
  type Converted,
  type Names,
} from "../statements/expressions.ts";
import { STRING, type Statement } from "../read/lexer.ts";
import { parseTransfer, type Label, type Outline } from "../read/outline.ts";
import {
  asAssignment,
  asCall,
  parseArguments,
  parsePython,
  type Call,
  type Python,
} from "../read/python.ts";
import { tolerating } from "../report.ts";

export interface Variable {
  /** Its name in the story. */
  code: string;
  type?: TypeName;
  default?: Value;
  /** For a label's parameter, the script that it belongs to. */
  file?: string;
}

const SETTINGS =
  /^(config|gui|build|preferences|_preferences|style|audio|renpy|layout|theme)\./;
const RESERVED = /^(true|false|null|this|meta)$/;

const paramNames = ({ params }: Label): string[] => [
  ...params.args.map(({ text }) => text),
  ...params.named.keys(),
];

/** The value of each parameter in a call. */
export function bindArguments(
  label: Label,
  { args, named }: Call,
): [string, Python | undefined][] {
  return paramNames(label).map((name, at) => [
    name,
    args[at] ?? named.get(name) ?? label.params.named.get(name),
  ]);
}

/** `renpy.input(…)`, perhaps in `int()`, tidied by methods, or with `or "a default"` after it. */
export function asInput(
  node: Python,
): { call: Call; fallback?: Python } | undefined {
  const call = asCall(node);
  if (call?.name === "renpy.input") return { call };
  if (call?.name === "int" && call.args[0]) return asInput(call.args[0]);
  if (call && TIDYING.test(call.name)) return asInput(node.parts[0]!.parts[0]!);
  const input =
    node.parts[1]?.text === "or" ? asInput(node.parts[0]!) : undefined;
  return input && { ...input, fallback: node.parts[2] };
}

const LITERAL = new RegExp(STRING, "gs");
const withoutProse = (code: string): string =>
  code.replace(LITERAL, (text) => (/[[%{]/.test(text) ? text : " "));

/** Every word of the story's code and of the values of definitions. A variable that only screens use is not among them. */
function mentionedNames({ story, definitions }: Outline): Set<string> {
  const codes = [
    ...story
      .map(([{ code }]) => withoutProse(code))
      .filter(
        (code) => !/^(define|default|screen|style|transform)\b/.test(code),
      ),
    ...[...definitions.values()].map(({ value }) => value.text),
  ];
  return new Set(codes.flatMap((code) => code.match(/[\p{L}\p{N}_]+/gu) ?? []));
}

function typeOf(value: Python, names: Names): Converted["type"] | undefined {
  if (!asInput(value)) return tolerating(() => convert(value, names))?.type;
  return asCall(value)?.name === "int" ? "integer" : "string";
}

/** Each can stand in for those before it. */
const WIDTHS: TypeName[] = ["boolean", "integer", "string", "set"];

const wider = (one: TypeName, other = one): TypeName =>
  WIDTHS.indexOf(one) > WIDTHS.indexOf(other) ? one : other;

export class Variables {
  /** The statements that declare one. */
  readonly declarations = new Set<Statement>();
  private globals = new Map<string, Variable>();
  private params = new Map<Label, Map<string, Variable>>();
  /** By file, or undefined for the globals, and then by `code`. */
  private byCode = new Map<string | undefined, Map<string, Variable>>();
  /** The globals and parameters with a constant default, by `code`. */
  private constants = new Map<string, { name: string; variable: Declared }>();
  private outline: Outline;

  constructor(outline: Outline) {
    this.outline = outline;
    const flows: [
      into: () => Variable | undefined,
      value: Python,
      under?: Label,
    ][] = [];
    const mentioned = mentionedNames(outline);
    for (const { name, value } of outline.definitions.values()) {
      if (!mentioned.has(name.replace(/^persistent\./, ""))) continue;
      const variable = this.global(name);
      flows.push([() => variable, outline.held(name, value)]);
    }
    for (const [{ code }, under] of outline.story)
      tolerating(() => {
        if (/^return +\S/.test(code)) {
          const variable = this.global("_return");
          flows.push([() => variable, parsePython(code.slice(7)), under]);
        }
        const { name, args } = parseTransfer(code) ?? {};
        const callee = name && outline.find(name, under);
        if (callee)
          for (const [param, value] of bindArguments(
            callee,
            parseArguments(args),
          ))
            if (value)
              flows.push([() => this.find(param, callee), value, under]);
        const assignment =
          code.startsWith("$") && asAssignment(parsePython(code.slice(1)));
        if (!assignment) return;
        const { targets, operator, value } = assignment;
        for (const target of targets) {
          const isParam = under && paramNames(under).includes(target);
          if (operator === "=" && !isParam) this.global(target);
          flows.push([
            () => this.find(target, under),
            outline.held(target, value),
            under,
          ]);
        }
      });
    for (const label of outline.labels.values()) {
      this.declareParams(label);
      for (const [name, value] of label.params.named)
        flows.push([() => this.find(name, label), value]);
    }

    for (let waiting = flows, before = Infinity; waiting.length < before;) {
      before = waiting.length;
      waiting = waiting.filter(([into, value, under]) => {
        const variable = into();
        if (!variable) return false;
        const type = typeOf(value, this.names(under));
        if (type && type !== "none") variable.type = wider(type, variable.type);
        return type === undefined;
      });
    }
    for (const definition of outline.definitions.values()) {
      const variable = this.globals.get(definition.name);
      const value = outline.held(definition.name, definition.value);
      if (variable?.type && this.setDefault(variable, value))
        this.declarations.add(definition.statement);
    }
    // A label that is jumped to, or run into, has its parameters' defaults.
    for (const [label, params] of this.params)
      for (const [name, value] of label.params.named)
        if (params.get(name)!.type) this.setDefault(params.get(name)!, value);
  }

  /** A label's parameters are seen under it and its local labels; under later labels of its file, where no global has the name. */
  find(written: string, under: Label | undefined): Variable | undefined {
    const name = this.outline.variableIn(written);
    const owner = under && this.outline.labels.get(under.name.split(".")[0]!);
    const param =
      this.params.get(under!)?.get(name) ?? this.params.get(owner!)?.get(name);
    if (param ?? this.globals.has(name)) return param ?? this.globals.get(name);
    return under && this.byCode.get(under.statement.file)?.get(name);
  }

  /** The parameters of a script's labels; without a file, the globals. */
  ofFile(file: string | undefined): Variable[] {
    return [...(this.byCode.get(file)?.values() ?? [])];
  }

  names(under: Label | undefined, note: Names["note"] = () => {}): Names {
    const variable = (name: string): Converted | undefined => {
      const found = this.find(name, under);
      // A persistent value that nothing sets is None.
      if (!found && name.startsWith("persistent."))
        return { code: "", type: "none" };
      return found?.type && { code: found.code, type: found.type };
    };
    return { variable, note };
  }

  private global(written: string): Variable | undefined {
    const name = this.outline.variableIn(written);
    if (
      SETTINGS.test(name) ||
      !/^(persistent\.)?[\p{L}_][\p{L}\p{N}_]*$/u.test(name)
    )
      return undefined;
    if (!this.globals.has(name)) {
      const code =
        name === "_return"
          ? "returned"
          : name
              .replace(/^persistent\./, "meta.")
              .replace(/(?<=^|\.)_+(?=\p{L})/u, "");
      const isTaken =
        RESERVED.test(code) ||
        (code !== name && this.byCode.get(undefined)?.has(code));
      this.globals.set(
        name,
        this.add({ code: isTaken ? `${code}_${this.globals.size}` : code }),
      );
    }
    return this.globals.get(name);
  }

  private declareParams(label: Label): void {
    const { file } = label.statement;
    const params = paramNames(label).map((name): [string, Variable] => {
      const isTaken = [undefined, file].some((owner) =>
        this.byCode.get(owner)?.has(name),
      );
      const code =
        isTaken || RESERVED.test(name)
          ? `${label.name.replace(".", "_")}_${name}`
          : name;
      return [name, this.add({ code, file })];
    });
    if (params.length > 0) this.params.set(label, new Map(params));
  }

  private add(variable: Variable): Variable {
    const { file, code } = variable;
    this.byCode.set(
      file,
      (this.byCode.get(file) ?? new Map()).set(code, variable),
    );
    return variable;
  }

  /** False when the value is not a constant. */
  private setDefault(variable: Variable, value: Python): boolean {
    const code = tolerating(() =>
      convertAs(variable.type!, value, this.names(undefined)),
    );
    if (code === undefined) return false;
    try {
      const { expression } = compileExpression(code, {
        variables: this.constants,
        nextStream: () => "",
      });
      const refuse = (): never => {
        throw new Error("not a constant");
      };
      variable.default = evaluate(expression, {
        get: (name) => this.constants.get(name)!.variable.default,
        visits: refuse,
        draw: refuse,
      });
      this.constants.set(variable.code, {
        name: variable.code,
        variable: { type: variable.type!, default: variable.default },
      });
      return true;
    } catch {
      return false;
    }
  }
}
