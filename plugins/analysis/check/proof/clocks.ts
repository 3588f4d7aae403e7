// Finds the counters that tell the time, such as the day or a loop's index. A wrong guess only makes a proof slower or weaker.
import { append } from "../../../../src/story/maps.ts";
import { isQuestion } from "../model/blocks.ts";
import { Budget } from "../model/budget.ts";
import type { LoopShape } from "./loop-shape.ts";
import { changeBy } from "./change.ts";
import {
  ANYTHING,
  isUncertain,
  quantitiesIn,
  type Quantity,
  type Term,
} from "./terms.ts";

export type Clocks = ReadonlySet<Quantity>;

/** By quantity: the assignments to it that are inside loops. */
type Changes = Map<Quantity, { node: number; term: Term }[]>;

/** How many nodes may be passed in search of lap counters. Loops that overlap are each walked whole. */
const LAP_WORK = 1_000_000;

/** A clock either counts a loop's laps and decides when it ends, or is moved by constants and clocks whatever the player does. */
export function findClocks(shape: LoopShape): Clocks {
  const { ways, loopOf, flow } = shape;
  const changes = changesIn(shape);
  const clocks = new Set([...changes.keys()].filter(({ whole }) => whole));
  const lapCounters = findLapCounters(shape, changes);
  const isSettled = (term: Term): boolean =>
    !isUncertain(term) && quantitiesIn(term).every((one) => clocks.has(one));
  const guardsAt = (id: number): Term[] =>
    ways[id]!.flatMap(({ to, guard }) =>
      loopOf[id] && loopOf[to.id] === loopOf[id] ? [guard] : [],
    );

  const forks = new Set(
    [...ways.keys()].filter((id) => guardsAt(id).length > 1),
  );
  /** The nodes that run or not by answers, luck or other variables. */
  const optional = new Set<number>();
  for (let size = Infinity; clocks.size < size;) {
    size = clocks.size;
    for (const fork of forks) {
      const { op } = flow.graph.nodes[fork]!.block;
      if (op?.op === "if" && guardsAt(fork).every(isSettled)) continue;
      forks.delete(fork);
      for (const node of [fork, ...shape.regionOf(fork).inside])
        optional.add(node);
    }
    for (const clock of clocks) {
      const isRegular = changes
        .get(clock)!
        .every(({ node, term }) => !optional.has(node) && isSettled(term));
      if (!isRegular && !lapCounters.has(clock)) clocks.delete(clock);
    }
  }
  return clocks;
}

/** The greatest number that the story compares it with, or starts it at. That is most often its last day. */
export function horizonOf({ landmarks, initial, register }: Quantity): number {
  const peers = [...register.peers].map(({ variable }) => variable.default);
  return [...landmarks, ...peers].reduce<number>(
    (most, value) => (Number(value) > most ? Number(value) : most),
    initial[0],
  );
}

function changesIn({ ways, loopOf }: LoopShape): Changes {
  const changes: Changes = new Map();
  ways.forEach((edges, node) => {
    for (const { sets } of loopOf[node] ? edges : []) {
      for (const [quantity, term] of sets)
        append(changes, quantity, { node, term });
    }
  });
  return changes;
}

function findLapCounters(shape: LoopShape, changes: Changes): Set<Quantity> {
  const { predecessors, graph } = shape.flow;
  const counters = new Set<Quantity>();
  const budget = new Budget(LAP_WORK);
  /** The nodes between a loop's head and the ends of its laps, without those that are `closed` or lie before one. */
  const lapsTo = (
    head: number,
    ends: number[],
    closed?: Set<number>,
  ): Set<number> => {
    const nodes = new Set(ends.filter((end) => !closed?.has(end)));
    for (const node of nodes) {
      budget.spend(predecessors[node]!.length);
      for (const from of node === head ? [] : predecessors[node]!) {
        const inside =
          !shape.goesBack(from, node) && shape.goesBack(from, head);
        if (inside && !closed?.has(from)) nodes.add(from);
      }
    }
    return nodes;
  };

  predecessors.forEach((sources, head) => {
    if (budget.exhausted) return;
    const ends = sources.filter((from) => shape.goesBack(from, head));
    const body = lapsTo(head, ends);
    const tested = [...body].flatMap((node) =>
      graph.nodes[node]!.block.op?.op === "if"
        ? shape.ways[node]!.flatMap(({ to, guard }) =>
            body.has(to.id) ? [] : quantitiesIn(guard),
          )
        : [],
    );
    const isChore =
      sources.some(
        (from) =>
          !ends.includes(from) && shape.loopOf[from] === shape.loopOf[head],
      ) && ![...body].some((node) => isQuestion(graph.nodes[node]!.block));
    for (const counter of new Set(tested)) {
      const sets = changes.get(counter) ?? [];
      // A level that rises while there is experience to spare tells no time.
      if (isChore && sets.every(({ term }) => typeof term !== "number"))
        continue;
      if (
        !countsOneWay(
          counter,
          sets.map(({ term }) => term),
        )
      )
        continue;
      const moving = new Set(sets.map(({ node }) => node));
      const movesOnEveryWayTo = (end: number): boolean =>
        !budget.exhausted && !lapsTo(head, [end], moving).has(head);
      if (ends.some(movesOnEveryWayTo)) counters.add(counter);
    }
  });
  return counters;
}

/** Whether each assignment sets a constant, or adds a constant of one sign. */
function countsOneWay(counter: Quantity, terms: Term[]): boolean {
  const signs = terms.flatMap((term) => {
    if (typeof term === "number") return [];
    const [low, high] = changeBy(term, counter, () => ANYTHING);
    return low === high ? Math.sign(low) : 0;
  });
  return (
    signs.length > 0 && signs.every((sign) => sign !== 0 && sign === signs[0])
  );
}
