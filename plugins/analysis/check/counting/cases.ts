// Range analysis of the unrolled story with a box for each case, such as each stage of a quest. So it sees what holds
// only together: an event that is due on the second day finds the player with two days' skill, and never comes again.
import { append, memoise } from "../../../../src/story/maps.ts";
import type { Block } from "../model/blocks.ts";
import type { Budget } from "../model/budget.ts";
import {
  cross,
  crossAll,
  join,
  rangeIn,
  unbounded,
  type Box,
} from "../proof/box.ts";
import { guardsAmong } from "../proof/departures.ts";
import { PATIENCE } from "../proof/ranges.ts";
import type { Stretch } from "../proof/stretches.ts";
import type { Quantity, Term } from "../proof/terms.ts";
import type { Model } from "../search/model.ts";
import type { Unrolled } from "./unroll.ts";

interface Case {
  readonly box: Box;
  /** How often it has grown by going round a loop. */
  readonly growths: number;
}

/** It gives up once it has spent this much more of its budget than of the story. */
const LEEWAY = 0.15;
/** The work of looking whether a copy has anything new, and of taking up a case there. */
const VISIT_COST = 0.1;
const CASE_COST = 1;

/**
 * By each of the `junctions`: boxes that between them hold every state in which the story can be there. Undefined when
 * that takes more than the budget. There is a case for each set of values of the `split`, and any split is sound.
 */
export function boxesByCase(
  model: Model,
  { copies, rank }: Unrolled,
  junctions: ReadonlySet<number>,
  split: readonly Quantity[],
  budget: Budget,
): Map<number, Box[]> | undefined {
  const { quantities, beginning } = model.flow;
  const order = new Int32Array(rank.length);
  rank.forEach((place, id) => (order[place] = id));
  const cases = new Map<number, Map<string, Case>>();
  /** By copy: the cases that have grown since it was last visited. */
  const stale = new Map<number, string[]>();
  const guardOf = priorityGuards(model, split);
  let next = 0;

  const mayChangeCase = memoise(({ edges }: Stretch) =>
    edges.some(({ sets }) => sets.some(([set]) => split.includes(set))),
  );
  const nameOf = (box: Box): string =>
    split
      .map((quantity) => rangeIn(box, quantity))
      .map(([low, high]) => (low === high ? low : "some"))
      .join();

  function reach(id: number, name: string, box: Box, isBack: boolean): void {
    if (!cases.has(id)) cases.set(id, new Map());
    const old = cases.get(id)!.get(name);
    const growths = old?.growths ?? 0;
    const widen = isBack && growths >= PATIENCE;
    const joined = old ? join(quantities, old.box, box, widen, budget) : box;
    if (joined === old?.box) return;
    cases.get(id)!.set(name, { box: joined, growths: growths + +isBack });
    append(stale, id, name);
    next = Math.min(next, rank[id]!);
  }

  // Which other events have come is not worth following.
  const others = quantities.filter((one) => one.isMark && !split.includes(one));
  const start = unbounded(beginning, others);
  reach(0, nameOf(start), start, false);
  while (next < order.length) {
    const id = order[next++]!;
    const { ways } = copies[id]!;
    const affordable = budget.total * Math.min(LEEWAY + next / order.length, 1);
    const names = new Set(stale.get(id));
    stale.delete(id);
    budget.spend(VISIT_COST);
    for (const name of names) {
      const { box: before } = cases.get(id)!.get(name)!;
      budget.spend(ways.length + CASE_COST);
      if (budget.spent >= affordable) return undefined;
      for (const { stretch, to } of ways) {
        const guard = guardOf(stretch);
        const open = cross(quantities, before, { guard, sets: [] });
        const after = crossAll(quantities, open, stretch.edges);
        if (!after) continue;
        const own = mayChangeCase(stretch) ? nameOf(after) : name;
        reach(to, own, after, rank[to]! <= rank[id]!);
      }
    }
  }

  const boxes = new Map<number, Box[]>();
  for (const [id, own] of cases) {
    const { junction } = copies[id]!;
    if (junctions.has(junction))
      for (const { box } of own.values()) append(boxes, junction, box);
  }
  return boxes;
}

/** For a stretch that leads into an event: that none outranks it, of the `once` events that are told apart. */
function priorityGuards(
  { flow, blocks, lowering }: Model,
  split: readonly Quantity[],
): (stretch: Stretch) => Term {
  const byEvent = memoise(({ op }: Block) => {
    const events = op?.op === "draw" ? (op.events ?? []) : [];
    const guards = guardsAmong(lowering, events, split);
    return new Map(
      events.map(({ target }, at) => [blocks.target(target), guards[at]!]),
    );
  });
  return ({ from, edges }) => {
    const [{ block, context }, { to }] = [flow.graph.nodes[from]!, edges[0]!];
    // What follows a draw that finds nothing may be an event's heading too.
    return to.context === context ? 1 : (byEvent(block).get(to.block) ?? 1);
  };
}
