import {
  contentsOf,
  operandsOf,
  partsOf,
} from "../../../../src/story/contents.ts";
import type { Expression } from "../../../../src/story/expression.ts";
import type { Op } from "../../../../src/story/program.ts";
import type { Value, Variable } from "../../../../src/story/values.ts";
import type { Project } from "../../../compiler/project/project.ts";
import type { Blocks } from "./blocks.ts";
import { isEventful, OPPOSITES } from "./expressions.ts";

/** A variable, or one of the machine's marks, with what the story does with it. */
export interface Register {
  readonly id: number;
  readonly name: string;
  readonly variable: Variable;
  /** Its value can change the course of the story. */
  matters: boolean;
  /** It is read other than by comparing it with a constant, or by adding to itself. */
  computed: boolean;
  incremented: boolean;
  /** It is a set, and nothing can see its order. */
  unordered: boolean;
  /** A write may take back what another gave: lower a number, reset a flag, remove a member. */
  mayLose: boolean;
  /** The constants in the expressions that mention it. */
  readonly constants: Set<number | string>;
  /** The registers that its value is made from. */
  readonly sources: Set<Register>;
  /** The registers that share an expression with it. */
  readonly peers: Set<Register>;
}

const MARK: Variable = { type: "integer", default: 0, min: 0 };

export class Registers {
  readonly all: Register[] = [];
  readonly metas: Register[];
  private readonly variables = new Map<string, Register>();
  private readonly marks = new Map<string, Register>();

  /** With `followsAll`, every variable matters. */
  constructor(project: Project, blocks: Blocks, followsAll = false) {
    for (const [name, variable] of declaredVariables(project))
      this.variables.set(name, this.add(name, variable, false));
    const pools = new Set<string>();
    for (const { kind, op } of blocks.all) {
      if (kind !== "ops" || !op) continue;
      const isRepeat = op.op === "draw" && pools.has(op.pool);
      this.study(isRepeat ? { ...op, events: [] } : op);
      if (op.op === "draw") pools.add(op.pool);
    }

    // Tables and the game's own commands do not say what they read.
    for (const { op } of blocks.all) {
      for (const name of op ? blocks.hiddenWrites(op) : []) {
        this.variable(name).mayLose = true;
        const { sources } = this.variable(name);
        if (sources.size >= this.variables.size) continue;
        for (const source of this.variables.values()) sources.add(source);
      }
    }

    if (followsAll) for (const it of this.variables.values()) it.matters = true;
    const mattering = this.all.filter(({ matters }) => matters);
    for (const { sources } of mattering) {
      for (const source of sources) {
        if (!source.matters) mattering.push(source);
        source.matters = true;
      }
    }
    // A set shows its order by going into a list, as for a `for`.
    const ordered = new Set(
      this.all.filter(({ variable }) => variable.type === "list"),
    );
    for (const { sources } of ordered)
      for (const source of sources) ordered.add(source);
    for (const register of this.all)
      register.unordered =
        register.variable.type === "set" && !ordered.has(register);
    this.metas = [...this.variables.values()].filter(
      ({ name, matters }) => matters && name.startsWith("meta."),
    );
  }

  variable(name: string): Register {
    return this.variables.get(name)!;
  }

  mark(key: string): Register {
    let register = this.marks.get(key);
    if (!register) this.marks.set(key, (register = this.add(key, MARK, true)));
    return register;
  }

  /** The register that the expression is, if it is nothing more. */
  of(expression: Expression): Register | undefined {
    if (typeof expression !== "object") return undefined;
    if (expression[0] === "var") return this.variable(expression[1]);
    return expression[0] === "visits" ? this.mark(expression[1]) : undefined;
  }

  private add(name: string, variable: Variable, matters: boolean): Register {
    const register: Register = {
      id: this.all.length,
      name,
      variable,
      matters,
      computed: false,
      incremented: false,
      unordered: false,
      mayLose: false,
      peers: new Set(),
      constants: new Set(),
      sources: new Set(),
    };
    this.all.push(register);
    return register;
  }

  private study(op: Op): void {
    if (op.op === "cycle" || op.op === "sequence")
      this.mark(op.id).computed = true;
    const { tests, assignments, shown } = contentsOf(op);
    for (const expression of [...tests, ...shown.filter(isEventful)])
      for (const register of this.note(expression)) register.matters = true;

    if ("into" in op && op.into) this.variable(op.into).mayLose = true;
    for (const [name, value] of assignments) {
      const target = this.variable(name);
      target.mayLose ||= op.op !== "set" || !isGain(target, value);
      if (isIncrement(name, value)) {
        target.incremented = true;
        continue;
      }
      for (const source of this.note(value, target)) {
        target.sources.add(source);
        source.matters ||= isEventful(value);
      }
    }
  }

  /** Records how the expression uses registers, and returns them. */
  private note(expression: Expression, target?: Register): Register[] {
    if (typeof expression === "object") {
      const operands = operandsOf(expression);
      if (["&&", "||", "!"].includes(expression[0]))
        return operands.flatMap((operand) => this.note(operand));

      const compared = operands.map((part) => this.of(part)).find(Boolean);
      const constant = operands.find((part) => typeof part !== "object");
      if (expression[0] in OPPOSITES && compared && constant !== undefined) {
        if (typeof constant !== "boolean") compared.constants.add(constant);
        return [compared];
      }
    }

    const parts = partsOf(expression);
    const registers = parts.flatMap((part) => this.of(part) ?? []);
    for (const register of registers) {
      register.computed = true;
      for (const peer of [...registers, target ?? register])
        register.peers.add(peer);
    }
    for (const part of parts) {
      if (typeof part !== "number" && typeof part !== "string") continue;
      for (const register of registers) register.constants.add(part);
      target?.constants.add(part);
    }
    return registers;
  }
}

function isGain({ name, variable }: Register, value: Expression): boolean {
  if (typeof value !== "object")
    return typeof value === "boolean" && value !== variable.default;
  return value[0] === "add" ? isRead(name, value[1]) : isIncrement(name, value);
}

function isIncrement(name: string, value: Expression): boolean {
  if (typeof value !== "object" || value[0] !== "+") return false;
  const [, left, right] = value;
  return isRead(name, left) && typeof right === "number" && right >= 0;
}

export function isRead(name: string, value: Expression): boolean {
  return typeof value === "object" && value[0] === "var" && value[1] === name;
}

export function declaredVariables({
  game,
  scenes,
}: Project): [string, Variable][] {
  return [game, ...[...scenes.values()].map(({ scene }) => scene)].flatMap(
    ({ vars = {} }) => Object.entries(vars),
  );
}

/** One value for all those that the story cannot tell apart: a count past its last threshold, a set in any order. */
export function canonical(register: Register, value: Value): Value {
  if (register.unordered) return (value as string[]).toSorted();
  if (typeof value !== "number" || register.computed) return value;
  let ceiling = 0;
  for (const constant of register.constants)
    ceiling = Math.max(ceiling, constant as number);
  return Math.min(value, Math.max(ceiling + 1, register.variable.min ?? 0));
}
