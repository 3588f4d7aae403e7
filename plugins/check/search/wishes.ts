import { hash } from "../../../src/story/hash.ts";
import type { Block } from "../model/blocks.ts";
import { compare } from "../model/vector.ts";
import { cross } from "../proof/box.ts";
import type { Flow } from "../proof/flow.ts";
import type { Quantity, Range } from "../proof/terms.ts";
import { isEnding, type Survey } from "./survey.ts";

/** One part of a guard: a quantity, by its id, is in a range. */
interface Wish {
  readonly id: number;
  readonly range: Range;
  /** Where in the story the guard is. */
  readonly rank: number;
}

/** The weights of the next few wishes for a quantity. */
const WANTS = [8, 4, 2];
const FEARS = [-25];

const known = new WeakMap<Block, Wish[]>();

/** What the guards of the open blocks ask of each quantity, so that one playout can prepare for many of them. */
export class Wishes {
  private readonly flow: Flow;
  private readonly wants: Map<number, Wish[]>;
  private readonly fears: Map<number, Wish[]>;

  constructor({ model, open, witnesses }: Survey, player: number) {
    const flow = (this.flow = model.flow);
    // Wishes get in each other's way, so a player minds only some of the blocks.
    const share = 1 + (player % 5);
    const minded = [...open].filter(
      ({ id }) => hash(`${player}:${id}`) % share === 0,
    );
    this.wants = byQuantity(minded.flatMap((block) => wishesOf(flow, block)));
    // An ending that has been seen only cuts a playout short. Failing one part of its guard is enough.
    const seen = model.blocks.all.filter(
      (block) => isEnding(block) && witnesses[block.id],
    );
    this.fears = byQuantity(
      seen.flatMap((block) => {
        const parts = wishesOf(flow, block);
        return parts[hash(`${player}:${block.id}`) % parts.length] ?? [];
      }),
    );
  }

  /** How much it helps, at this node, to change the quantity so. */
  gain(node: number, { id }: Quantity, before: number, after: number): number {
    const rank = this.flow.ranges.rank[node]!;
    return (
      weigh(this.wants.get(id), WANTS, rank, before, after) +
      weigh(this.fears.get(id), FEARS, rank, before, after)
    );
  }
}

function weigh(
  wishes: readonly Wish[] | undefined,
  weights: readonly number[],
  rank: number,
  before: number,
  after: number,
): number {
  if (!wishes) return 0;
  let [next, past] = [0, wishes.length];
  while (next < past) {
    const middle = (next + past) >> 1;
    if (wishes[middle]!.rank < rank) next = middle + 1;
    else past = middle;
  }
  let gain = 0;
  for (const weight of weights) {
    const range = wishes[next++]?.range;
    if (range)
      gain += weight * Math.sign(gap(before, range) - gap(after, range));
  }
  return gain;
}

function gap(value: number, range: Range): number {
  return Math.max(range[0] - value, value - range[1], 0);
}

function byQuantity(wishes: Wish[]): Map<number, Wish[]> {
  const lists = new Map<number, Wish[]>();
  for (const wish of wishes.sort((a, b) => a.rank - b.rank)) {
    if (!lists.has(wish.id)) lists.set(wish.id, []);
    lists.get(wish.id)!.push(wish);
  }
  return lists;
}

function wishesOf(flow: Flow, block: Block): Wish[] {
  if (known.has(block)) return known.get(block)!;
  const { graph, quantities, predecessors, edges, boxes, ranges } = flow;
  const wishes: Wish[] = [];
  for (const node of graph.copies[block.id]!) {
    for (const from of predecessors[node]!) {
      const { guard } = edges[from]!.find(({ to }) => to.id === node)!;
      const wanted = cross(quantities, boxes[from]!, { guard, sets: [] })!;
      compare(boxes[from]!, wanted, (id, _, range) =>
        wishes.push({ id, range: range!, rank: ranges.rank[from]! }),
      );
    }
  }
  known.set(block, wishes);
  return wishes;
}
