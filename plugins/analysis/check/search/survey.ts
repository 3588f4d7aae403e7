import { StoryFault } from "../../../../src/story/fault.ts";
import type { Input } from "../../../../src/story/story.ts";
import { targetOf } from "../../../compiler/scene/links.ts";
import type { Block } from "../model/blocks.ts";
import type { Budget } from "../model/budget.ts";
import { spread } from "../model/distances.ts";
import type { Model } from "./model.ts";
import { doubtfulLoops, type Loop } from "../proof/loops.ts";
import type { Approach } from "../proof/slice.ts";

import { Metas } from "./metas.ts";
import type { PlayState } from "./play-state.ts";

export type Status = "reached" | "impossible" | "unknown";

/** What is known so far. The searches add to it. */
export class Survey {
  readonly model: Model;
  readonly metas: Metas;
  /** The blocks that a writer cares about, and that are neither reached nor ruled out. */
  readonly open = new Set<Block>();
  /** By block id: a state at its start. */
  readonly witnesses: (PlayState | undefined)[];
  /** By the block that faults: the state from which it does. */
  readonly faults = new Map<Block, PlayState>();
  /** States from which no ending can be reached, and the blocks that they go round. */
  readonly traps: PlayState[] = [];
  readonly trapped = new Set<Block>();
  /** Where a trap may be. There is none anywhere else. */
  loops: readonly Loop[];
  readonly target: Block | undefined;
  private readonly ruledOut: Uint8Array;
  /** The game's own code may start play before these, with any values, so no proof holds for them. */
  private readonly afterEntries: ReadonlySet<Block>;

  /** With a `target`, no other block is open. */
  constructor(model: Model, target?: Block) {
    const { project, blocks, flow, registers } = model;
    this.model = model;
    this.target = target;
    this.afterEntries = blocks.reachableFrom(
      project.gameFile.entries.map((at) => targetOf(".", at)),
    );
    this.metas = new Metas(registers.metas);
    this.witnesses = blocks.all.map(() => undefined);
    this.ruledOut = new Uint8Array(blocks.all.length);
    this.loops = doubtfulLoops(model, flow);
    const suspects = new Set(this.loops.flatMap(({ suspects }) => suspects));
    const wanted = (block: Block): boolean =>
      target ? block === target : isLandmark(block) || suspects.has(block);
    for (const block of blocks.all) {
      const copies = flow.graph.copies[block.id]!;
      if (!copies.some((node) => flow.boxes[node])) this.ruleOut(block);
      else if (wanted(block)) this.open.add(block);
    }
  }

  statusOf(block: Block): Status {
    if (this.witnesses[block.id]) return "reached";
    return this.ruledOut[block.id] && !this.afterEntries.has(block)
      ? "impossible"
      : "unknown";
  }

  ruleOut(block: Block): void {
    this.ruledOut[block.id] = 1;
    this.open.delete(block);
  }

  /** Rules out a block, and those that can be reached only through it. */
  ruleOutFrom(block: Block): void {
    this.ruleOut(block);
    const impossible = (one: Block): boolean =>
      this.statusOf(one) === "impossible";
    for (const later of this.behind(block, impossible)) this.ruleOut(later);
  }

  /** The blocks after `block` that have no path from the start but through ones that are `closed`, as it is. */
  behind(
    block: Block,
    closed: (block: Block) => boolean,
    budget?: Budget,
  ): Block[] {
    const { graph, successors, predecessors } = this.model.flow;
    const passable = (node: number): boolean =>
      !closed(graph.nodes[node]!.block);
    // Most such stretches are short, so look close by first.
    for (let limit = 32; ; limit *= 8) {
      const near = new Set(
        spread(successors, graph.copies[block.id]!, limit).keys(),
      );
      budget?.spend(near.size >> 3);
      const isEntrance = (node: number): boolean =>
        node === 0 ||
        predecessors[node]!.some((from) => !near.has(from) && passable(from));
      const entered = new Set([...near].filter(isEntrance));
      for (const node of entered) {
        for (const next of passable(node) ? successors[node]! : [])
          if (near.has(next)) entered.add(next);
      }

      const cut = new Set([...near].filter((node) => !entered.has(node)));
      if (
        [...cut].every((node) =>
          successors[node]!.every((next) => near.has(next)),
        )
      ) {
        return [...cut]
          .map((node) => graph.nodes[node]!.block)
          .filter(({ id }) =>
            graph.copies[id]!.every(
              (node) => cut.has(node) || !this.model.flow.boxes[node],
            ),
          );
      }
    }
  }

  /** Hears a state that has a real route. */
  see(state: PlayState): void {
    const { block } = state;
    if (state.rest && block.kind !== "restricted") return;
    const known = this.witnesses[block.id];
    const shown = block === this.target || isEnding(block);
    if (!known || (shown && isSimpler(state, known))) {
      this.witnesses[block.id] = state;
      this.open.delete(block);
    }
  }

  /** Hears any state, for the `meta` that it leaves. */
  pass(state: PlayState): void {
    if (this.model.registers.metas.length === 0) return;
    if (state.rest || state.block.rests || isEnding(state.block))
      this.metas.observe(state);
  }

  /** One move of a playthrough, with whatever it shows noted. Undefined when the playthrough is over. */
  move(state: PlayState, input?: Input): PlayState | undefined {
    const { walker } = this.model;
    // With dictated draws it is no real playthrough.
    if (!state.forced) {
      this.see(state);
      this.pass(state);
    }
    const next = input ? walker.reply(state, input) : walker.advance(state);
    if (!(next instanceof StoryFault)) return next;
    if (!input && !state.forced && !this.faults.has(state.block))
      this.faults.set(state.block, state);
    return undefined;
  }

  approachTo(blocks: Iterable<Block>, limit?: number): Approach {
    const { graph, predecessors } = this.model.flow;
    const nodes = [...blocks].flatMap(({ id }) => graph.copies[id]!);
    return spread(predecessors, nodes, limit);
  }
}

/** The id of the ending that the block gives. */
export function endingAt({ kind, op }: Block): string | undefined {
  if (kind === "end") return "end";
  return op?.op === "ending" ? op.ending : undefined;
}

export const isEnding = (block: Block): boolean =>
  endingAt(block) !== undefined;

function isLandmark(block: Block): boolean {
  const { kind, rests, scene, first } = block;
  if (kind !== "ops") return kind === "empty" || kind === "end";
  const opening = scene.scene.ops[first]!.op;
  const named = opening === "branch" || opening === "section";
  return rests || named || isEnding(block) || block.op?.op === "choice";
}

/** A route that a new player can take beats one that needs `meta`; then the fewer answers, the better. */
export function isSimpler(a: PlayState, b: PlayState): boolean {
  const [newA, newB] = [a.meta.length === 0, b.meta.length === 0];
  if (newA !== newB) return newA;
  return (a.trail?.length ?? 0) < (b.trail?.length ?? 0);
}
