import { contentsOf } from "../../../../src/story/contents.ts";
import { successors, targetsOf } from "../../../../src/story/flow.ts";
import type { Op, Option, Target } from "../../../../src/story/program.ts";
import type { Position } from "../../../../src/story/state.ts";
import type { Place } from "../../../compiler/diagnostics/diagnostic.ts";
import {
  placeOf,
  type CompiledScene,
  type Project,
} from "../../../compiler/project/project.ts";
import { isEventful } from "./expressions.ts";

/** Ops that always run together. Only the last can change a variable or the course of the story. */
export interface Block {
  readonly id: number;
  /**
   * Beside `ops` there are blocks with no op, which stand for events: a choice with nothing to pick (`empty`),
   * the end of a call or of the top level (`leave`), the implicit ending (`end`), and the picking of an event (`pool`).
   * A `restricted` block is the twin of a choice, for when it waits with all its conditional options closed.
   * That is how most traps look, so the searches aim at it.
   */
  readonly kind: "ops" | "restricted" | "empty" | "leave" | "end" | "pool";
  readonly scene: CompiledScene;
  readonly first: number;
  readonly length: number;
  /** The last op, if it does more than show something. An `empty` block holds its choice here. */
  readonly op: Op | undefined;
  /** Whether the player sees something in it, so that what came before is committed. */
  readonly rests: boolean;
}

/** The ops that ask, which are also the kinds of rest at which they wait. */
export const QUESTIONS = ["choice", "input", "component", "table"];
const SHOWING = new Set(["say", "clear", "section", "branch", "command"]);

export class Blocks {
  readonly all: Block[] = [];
  readonly start: Block;
  readonly leave: Block;
  readonly end: Block;
  readonly pool: Block;
  private readonly project: Project;
  private readonly byFile = new Map<string, Block[]>();
  private readonly restrictions = new Map<Block, Block>();
  private readonly empties = new Map<Block, Block>();

  constructor(project: Project) {
    this.project = project;
    for (const scene of project.scenes.values()) this.split(scene);
    this.start = this.target({ file: project.game.start });
    this.leave = this.event("leave", this.start.scene, 0);
    this.end = this.event("end", this.start.scene, 0);
    this.pool = this.event("pool", this.start.scene, 0);
  }

  /** The block that holds this op. */
  at({ file, index }: Position): Block {
    return this.byFile.get(file)![index]!;
  }

  target({ file, section }: Target): Block {
    const { labels } = this.project.scenes.get(file)!.scene;
    return this.at({
      file,
      index: section === undefined ? 0 : labels![section]!,
    });
  }

  /** The block of the same scene that starts at `index`, by default the next one. */
  after(block: Block, index = block.first + block.length): Block {
    return this.byFile.get(block.scene.scene.file)![index]!;
  }

  /** What can run from the targets on, whatever the conditions, before the story returns from there. */
  reachableFrom(targets: readonly Target[]): Set<Block> {
    const found = new Set(targets.map((target) => this.target(target)));
    for (const block of found) {
      const index = lastIndexOf(block);
      const op = block.scene.scene.ops[index]!;
      for (const next of successors(op, index))
        found.add(this.after(block, next));
      for (const target of targetsOf(op)) found.add(this.target(target));
    }
    return found;
  }

  emptyOf(choice: Block): Block {
    return this.empties.get(choice)!;
  }

  restrictedOf(choice: Block): Block | undefined {
    return this.restrictions.get(choice);
  }

  /** The variables that the op's table, or the game's own commands in it, may set to anything. */
  hiddenWrites(op: Op): readonly string[] {
    if (op.op === "table") return this.project.tables.get(op.name)!.writes;
    const { commands = [] } = this.project.config;
    if (commands.length === 0) return [];
    return contentsOf(op).commands.flatMap(
      ({ name }) =>
        commands.find((command) => command.name === name)?.writes ?? [],
    );
  }

  private split(scene: CompiledScene): void {
    const { ops, file } = scene.scene;
    const leaders = leadersOf(ops);
    const owners: Block[] = [];
    this.byFile.set(file, owners);
    let rests = false;
    ops.forEach((op, index) => {
      const acts = this.acts(op);
      rests ||= op.op === "say" || (op.op === "command" && op.id !== undefined);
      if (!acts && !leaders.has(index + 1)) return;

      const first = owners.length;
      const block: Block = {
        id: this.all.length,
        kind: "ops",
        scene,
        first,
        length: index + 1 - first,
        op: acts ? op : undefined,
        rests,
      };
      this.all.push(block);
      while (owners.length <= index) owners.push(block);
      rests = false;
      if (op.op !== "choice") return;
      this.empties.set(block, this.event("empty", scene, index, op));
      if (op.options.some(isConditional)) {
        const twin: Block = {
          ...block,
          id: this.all.length,
          kind: "restricted",
        };
        this.all.push(twin);
        this.restrictions.set(block, twin);
      }
    });
  }

  private acts(op: Op): boolean {
    if (op.op === "section") return op.counted === true;
    if (!SHOWING.has(op.op)) return true;
    if (op.op === "say" && typeof op.text === "string" && !op.as) return false;
    return (
      contentsOf(op).shown.some(isEventful) || this.hiddenWrites(op).length > 0
    );
  }

  private event(
    kind: Block["kind"],
    scene: CompiledScene,
    first: number,
    op?: Op,
  ): Block {
    const id = this.all.length;
    const block = { id, kind, scene, first, length: 0, op, rests: false };
    this.all.push(block);
    return block;
  }
}

/** The ops that the story can come to from anywhere but the op before. */
function leadersOf(ops: readonly Op[]): Set<number> {
  const leaders = new Set<number>();
  ops.forEach((op, index) => {
    if (op.op === "section" || op.op === "branch") leaders.add(index);
    // A queued call comes back to the op that ran it.
    else if (op.op === "end" || op.op === "return") leaders.add(index);
    else if ("options" in op) leaders.add(op.end);
    for (const next of successors(op, index))
      if (next !== index + 1) leaders.add(next);
  });
  return leaders;
}

export function isConditional(option: Option): boolean {
  return !option.else && (option.if ?? option.needs) !== undefined;
}

/** Whether the story can wait there for the player's answer. */
export function isQuestion({ op, length }: Block): boolean {
  return length > 0 && QUESTIONS.includes(op?.op ?? "");
}

export function lastIndexOf({ first, length }: Block): number {
  return first + Math.max(length - 1, 0);
}

/** Where the block's last op was written. */
export function placeOfBlock(block: Block): Place {
  return placeOf(block.scene, lastIndexOf(block));
}
