// Says what each op may do, as guarded assignments. This mirrors src/story/execute.ts, and may only allow more.

import type { Branch, OpOf } from "../../../../src/story/program.ts";
import type { Project } from "../../../compiler/project/project.ts";
import { isConditional, type Block, type Blocks } from "../model/blocks.ts";
import type { Registers } from "../model/registers.ts";
import { findsNoEvent, guardedDepartures } from "./departures.ts";
import type { Lowering } from "./lowering.ts";
import {
  all,
  not,
  type Assignment,
  type Quantity,
  type Term,
} from "./terms.ts";

export interface Exit {
  readonly to: Block;
  readonly guard: Term;
  readonly sets: readonly Assignment[];
}

export interface Parts {
  readonly project: Project;
  readonly blocks: Blocks;
  readonly registers: Registers;
  readonly lowering: Lowering;
}

const exit = (to: Block, guard: Term = 1, sets: Assignment[] = []): Exit => ({
  to,
  guard,
  sets,
});

export function markOf({ lowering, registers }: Parts, key: string): Quantity {
  return lowering.quantity(registers.mark(key));
}

/** The ways out of a block. Where calls and returns lead depends on the caller, and is left to the graph. */
export function exitsOf(parts: Parts, block: Block): Exit[] {
  const { blocks, lowering } = parts;
  const { op } = block;
  const plain = plainExits(parts, block);
  if (!op || block.length === 0) return plain;

  const written = blocks.hiddenWrites(op);
  if (written.length === 0) return plain;
  // A command in an option's text may run before the next option's condition, so no guard can be trusted.
  const anything = written.flatMap((name) => lowering.assign(name));
  return plain.map(({ to, sets }) => exit(to, 1, [...sets, ...anything]));
}

function plainExits(parts: Parts, block: Block): Exit[] {
  const { blocks, lowering, project } = parts;
  const { op, kind } = block;
  if (kind === "end") return [];
  if (kind === "empty")
    return [exit(blocks.after(block, (op as OpOf<"choice">).end))];

  const next = blocks.after(block);
  switch (op?.op) {
    case "section": {
      const visits = markOf(parts, `${block.scene.scene.file}#${op.name}`);
      return [exit(next, 1, [[visits, ["+", ["read", visits], 1]]])];
    }
    case "set":
      return lowering
        .cases(op.name, op.value)
        .map(({ guard, sets }) => exit(next, guard, sets));
    case "if": {
      const test = lowering.term(op.test);
      return [exit(next, test), exit(blocks.after(block, op.else), not(test))];
    }
    case "once": {
      const fresh = isFresh(parts, op.id);
      return [
        exit(next, fresh, [[markOf(parts, op.id), 1]]),
        exit(blocks.after(block, op.else), not(fresh)),
      ];
    }
    case "goto":
      return [exit(blocks.after(block, op.to))];
    case "jump":
      return [exit(blocks.target(op.target))];
    case "switch":
      return guardedDepartures(lowering, op).flatMap(
        ([{ op, target }, guard]) =>
          op === "jump" ? exit(blocks.target(target), guard) : [],
      );
    case "draw": {
      const sets = op.into ? lowering.assign(op.into, false) : [];
      return [exit(next, findsNoEvent(lowering, op), sets)];
    }
    case "queue":
      return [exit(next, 1, [[markOf(parts, op.id), 1]])];
    case "return":
    case "end":
      return [exit(blocks.leave)];
    case "choice":
      return choiceExits(parts, block, op);
    case "cycle":
    case "sequence":
    case "random":
      return variationExits(parts, block, op);
    case "input":
    case "component":
    case "table": {
      const { into } = op;
      if (into === undefined) return [exit(next)];
      const { type, values } = parts.registers.variable(into).variable;
      const answers =
        op.op === "table"
          ? project.tables.get(op.name)!.rules.outcomes
          : values;
      return (type === "string" && answers ? answers : [undefined]).map(
        (answer) => exit(next, 1, lowering.assign(into, answer)),
      );
    }
    case "ending":
      return [];
    // No `default`: an op that the proofs do not know must be a type error.
    case undefined:
    case "say":
    case "clear":
    case "branch":
    case "command":
    case "call":
    case "interject":
      return [exit(next)];
  }
}

function isFresh(parts: Parts, id: string): Term {
  return ["==", ["read", markOf(parts, id)], 0];
}

function isOpen(parts: Parts, branch: Branch): Term {
  return all([
    branch.once ? isFresh(parts, branch.id) : 1,
    parts.lowering.term(branch.if ?? true),
  ]);
}

function into(
  parts: Parts,
  block: Block,
  branch: Branch,
  guard: Term,
  sets: Assignment[] = [],
): Exit {
  return exit(
    parts.blocks.after(block, branch.to),
    guard,
    branch.once ? [...sets, [markOf(parts, branch.id), 1]] : sets,
  );
}

function choiceExits(parts: Parts, block: Block, op: OpOf<"choice">): Exit[] {
  const listed = op.options.filter((option) => !option.else);
  const exits = listed.map((option) => {
    const needs = parts.lowering.term(option.needs ?? true);
    return into(parts, block, option, all([isOpen(parts, option), needs]));
  });
  const nothingToPick = all(exits.map(({ guard }) => not(guard)));
  const timed = op.timeout !== undefined;

  let noFallback: Term = 1;
  for (const option of op.options.filter((option) => option.else)) {
    const open = isOpen(parts, option);
    const guard = all([timed ? 1 : nothingToPick, noFallback, open]);
    exits.push(into(parts, block, option, guard));
    noFallback = all([noFallback, not(open)]);
  }
  if (timed) exits.push(exit(parts.blocks.after(block, op.end), noFallback));
  if (block.kind === "restricted") return exits;

  const restricted = parts.blocks.restrictedOf(block);
  const closed = listed.map((option, index) =>
    isConditional(option) ? not(exits[index]!.guard) : 1,
  );
  if (restricted)
    exits.push(exit(restricted, all([...closed, not(nothingToPick)])));
  exits.push(
    exit(parts.blocks.emptyOf(block), all([nothingToPick, noFallback])),
  );
  return exits;
}

function variationExits(
  parts: Parts,
  block: Block,
  op: OpOf<"cycle" | "sequence" | "random">,
): Exit[] {
  const open = op.options.map((item) => isOpen(parts, item));
  if (op.op === "random" || open.some((term) => term !== 1)) {
    return [
      ...op.options.map((item, index) =>
        into(parts, block, item, open[index]!),
      ),
      exit(parts.blocks.after(block, op.end), all(open.map(not))),
    ];
  }

  const turn = markOf(parts, op.id);
  const count = op.options.length;
  return op.options.map((item, index) => {
    const last = index === count - 1;
    const guard: Term = [last ? ">=" : "==", ["read", turn], index];
    const next = last && op.op === "cycle" ? 0 : index + 1;
    return into(parts, block, item, guard, [[turn, next]]);
  });
}
