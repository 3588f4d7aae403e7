import { StoryFault } from "../../../src/story/fault.ts";
import type { Input } from "../../../src/story/story.ts";
import type { Block } from "../model/blocks.ts";
import { NO_PATH, spread } from "../model/distances.ts";
import type { Model } from "../model/model.ts";
import type { Goal } from "../proof/slice.ts";
import { Metas } from "./metas.ts";
import type { Spot } from "./spot.ts";

export type Status = "reached" | "impossible" | "unknown";

const NOWHERE: readonly number[] = [];

/** What is known so far. The searches add to it. */
export class Survey {
  readonly model: Model;
  readonly metas: Metas;
  /** The blocks that a writer cares about, and that are neither reached nor ruled out. */
  readonly open = new Set<Block>();
  /** By block id: a spot at its start. */
  readonly witnesses: (Spot | undefined)[];
  /** By the block that faults: the spot from which it does. */
  readonly faults = new Map<Block, Spot>();
  /** Spots from which no ending can be reached, and the blocks that they go round. */
  readonly traps: Spot[] = [];
  readonly trapped = new Set<Block>();
  private readonly ruledOut: Uint8Array;

  constructor(model: Model) {
    const { blocks, flow, registers } = model;
    this.model = model;
    this.metas = new Metas(registers.metas);
    this.witnesses = blocks.all.map(() => undefined);
    this.ruledOut = new Uint8Array(blocks.all.length);
    for (const block of blocks.all) {
      const copies = flow.graph.copies[block.id]!;
      if (!copies.some((node) => flow.boxes[node])) this.ruleOut(block);
      else if (isLandmark(block)) this.open.add(block);
    }
  }

  statusOf({ id }: Block): Status {
    if (this.witnesses[id]) return "reached";
    return this.ruledOut[id] ? "impossible" : "unknown";
  }

  ruleOut(block: Block): void {
    this.ruledOut[block.id] = 1;
    this.open.delete(block);
  }

  /** The open blocks that have no path from the start but through ones that are `closed`. */
  behind(closed: (block: Block) => boolean): Block[] {
    const { graph, successors } = this.model.flow;
    const { distances } = spread(
      graph.nodes.map(({ id, block }) =>
        closed(block) ? NOWHERE : successors[id]!,
      ),
      [0],
    );
    return [...this.open].filter(({ id }) =>
      graph.copies[id]!.every((node) => distances[node] === NO_PATH),
    );
  }

  /** Hears a spot that has a real route. */
  see(spot: Spot): void {
    const { block } = spot;
    if (spot.rest) return;
    const known = this.witnesses[block.id];
    if (!known || (isEnding(block) && isSimpler(spot, known))) {
      this.witnesses[block.id] = spot;
      this.open.delete(block);
    }
  }

  /** Hears any spot, for the `meta` that it leaves. */
  pass(spot: Spot): void {
    if (this.model.registers.metas.length === 0) return;
    if (spot.rest || spot.block.rests || isEnding(spot.block))
      this.metas.observe(spot);
  }

  /** One move of a real playthrough, with whatever it shows noted. Undefined when the playthrough is over. */
  move(spot: Spot, input?: Input): Spot | undefined {
    const { walker } = this.model;
    this.see(spot);
    this.pass(spot);
    const next = input ? walker.reply(spot, input) : walker.advance(spot);
    if (!(next instanceof StoryFault)) return next;
    if (!input && !this.faults.has(spot.block))
      this.faults.set(spot.block, spot);
    return undefined;
  }

  goalOf(blocks: Iterable<Block>): Goal {
    const { graph, predecessors } = this.model.flow;
    const nodes = [...blocks].flatMap(({ id }) => graph.copies[id]!);
    return spread(predecessors, nodes);
  }
}

export function isEnding({ kind, op }: Block): boolean {
  return kind === "end" || op?.op === "ending";
}

function isLandmark(block: Block): boolean {
  const { kind, rests, scene, first } = block;
  if (kind !== "ops") return kind !== "leave";
  const opening = scene.scene.ops[first]!.op;
  const named = opening === "branch" || opening === "section";
  return rests || named || isEnding(block) || block.op?.op === "choice";
}

/** A route that a new player can take beats one that needs `meta`; then the fewer answers, the better. */
export function isSimpler(a: Spot, b: Spot): boolean {
  const [newA, newB] = [a.meta.length === 0, b.meta.length === 0];
  if (newA !== newB) return newA;
  return (a.trail?.length ?? 0) < (b.trail?.length ?? 0);
}
