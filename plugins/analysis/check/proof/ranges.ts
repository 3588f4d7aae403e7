// Range analysis: one box for each node, holding every state in which the story can be there.
import type { Budget } from "../model/budget.ts";
import { componentFinder, type ComponentFinder } from "../model/components.ts";
import type { Adjacency } from "../model/distances.ts";
import { join, type Box } from "./box.ts";
import type { Quantity } from "./terms.ts";

/** Nodes in the order in which to visit them. An inner list is a loop, visited until nothing in it changes. */
type Schedule = (number | Schedule)[];

/** Loops nested deeper are not told apart, which bounds the cost of a tangle. */
const MAX_NESTING = 4;
/** How many times a loop may grow a box before its growing ends are let go. */
export const PATIENCE = 2;

/** The box after one of a node's ways, by its number; nothing when no state in the box can take it. */
type Crossing = (node: number, way: number, box: Box) => Box | undefined;

export class RangeAnalysis {
  private readonly successors: Adjacency;
  private readonly quantities: readonly Quantity[];
  private readonly cross: Crossing;
  private readonly schedule: Schedule;
  /** By node: its place in an order that follows the story. */
  readonly rank: Int32Array;

  constructor(
    successors: Adjacency,
    quantities: readonly Quantity[],
    cross: Crossing,
  ) {
    this.successors = successors;
    this.quantities = quantities;
    this.cross = cross;
    const ids = [...successors.keys()];
    this.schedule = order(successors, componentFinder(successors), ids, 0);
    this.rank = new Int32Array(ids.length);
    (this.schedule as unknown[])
      .flat(Infinity)
      .forEach((id, rank) => (this.rank[id as number] = rank));
  }

  /** The boxes by node, from one box on one node. Undefined when that takes more than the budget. */
  from(
    start: number,
    box: Box,
    budget: Budget,
  ): (Box | undefined)[] | undefined {
    const { successors, quantities, rank } = this;
    const boxes = new Array<Box | undefined>(rank.length).fill(undefined);
    const stale = new Uint8Array(rank.length);
    const growths = new Uint8Array(rank.length);
    boxes[start] = box;
    stale[start] = 1;

    const visit = (id: number): void => {
      stale[id] = 0;
      for (let way = 0; way < successors[id]!.length; way++) {
        if (!budget.spend(1)) return;
        const to = successors[id]![way]!;
        const arriving = this.cross(id, way, boxes[id]!);
        if (!arriving) continue;
        const old = boxes[to];
        const back = rank[to]! <= rank[id]!;
        const widen = back && growths[to]! >= PATIENCE;
        boxes[to] = old
          ? join(quantities, old, arriving, widen, budget)
          : arriving;
        if (boxes[to] === old) continue;
        stale[to] = 1;
        if (back && !widen) growths[to]!++;
      }
    };
    /** Whether there was anything to do. */
    const sweep = (schedule: Schedule): boolean => {
      let worked = false;
      for (const item of schedule) {
        if (typeof item !== "number") {
          while (!budget.exhausted && sweep(item)) worked = true;
        } else if (stale[item]) {
          visit(item);
          worked = true;
        }
      }
      return worked;
    };
    sweep(this.schedule);
    return budget.exhausted ? undefined : boxes;
  }
}

/** Bourdoncle's weak topological order: a loop is its head, then the order of the rest without it. */
function order(
  successors: Adjacency,
  find: ComponentFinder,
  members: number[],
  depth: number,
): Schedule {
  return find(members)
    .reverse()
    .map((component) => {
      const head = component[0]!;
      if (component.length === 1)
        return successors[head]!.includes(head) ? component : head;
      if (depth === MAX_NESTING) return component;
      return [head, ...order(successors, find, component.slice(1), depth + 1)];
    });
}
