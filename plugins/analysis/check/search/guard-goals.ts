import { hash } from "../../../../src/story/hash.ts";
import type { Block } from "../model/blocks.ts";
import { countWhile } from "../model/count-while.ts";
import { compare } from "../model/vector.ts";
import { cross } from "../proof/box.ts";
import type { Flow } from "../proof/flow.ts";
import type { Quantity, Range } from "../proof/terms.ts";
import { isEnding, type Survey } from "./survey.ts";

/** One part of a guard: a quantity, by its id, is in a range. */
interface Goal {
  readonly id: number;
  readonly range: Range;
  /** How many of the quantity's assignments come before the guard in the story. */
  readonly turn: number;
}

/** By quantity id, in the order of the story. */
type Agenda = readonly (readonly Goal[])[];

const WANT = 24;
const AVOID = -200;

/** What the guards of the open blocks ask of each quantity, so that one playout can prepare for many of them. */
export class GuardGoals {
  private readonly survey: Survey;
  private readonly endings: readonly Block[];
  /** By quantity id: the ranks of the nodes that assign it, in order. */
  private readonly assignments: number[][];
  private readonly known = new Map<Block, Goal[]>();
  private wanted: Agenda = [];
  private avoided: Agenda = [];

  constructor(survey: Survey) {
    const { flow, blocks } = survey.model;
    this.survey = survey;
    this.endings = blocks.all.filter(isEnding);
    this.assignments = assignmentsOf(flow);
  }

  /** Draws up the goals of one player. */
  renew(player: number): void {
    const { open, witnesses } = this.survey;
    // Fibonacci hashing, since a text for each open block would cost a tenth of the playout.
    const salt = hash(`${player}`);
    const lot = ({ id }: Block): number =>
      Math.imul(salt ^ id, 0x9e3779b1) >>> 16;
    // Goals get in each other's way, so a player minds only some of the blocks.
    const share = 1 + (player % 3);
    const minded = [...open].filter((block) => lot(block) % share === 0);
    this.wanted = this.agendaOf(minded.flatMap((block) => this.of(block)));
    // An ending that has been seen only cuts a playout short. Failing one part of its guard is enough.
    const seen = this.endings.filter(({ id }) => witnesses[id]);
    this.avoided = this.agendaOf(
      seen.flatMap((block) => {
        const parts = this.of(block);
        return parts[lot(block) % parts.length] ?? [];
      }),
    );
  }

  /** How many of the quantity's assignments come before the node. */
  turnAt(node: number, id: number): number {
    const rank = this.survey.model.flow.ranges.rank[node]!;
    return countWhile(this.assignments[id]!, (other) => other < rank);
  }

  /** How much it helps, on that turn, to change the quantity so. */
  gain({ id }: Quantity, turn: number, before: number, after: number): number {
    return (
      WANT * approach(this.wanted[id], turn, before, after) +
      AVOID * approach(this.avoided[id], turn, before, after)
    );
  }

  private agendaOf(goals: Goal[]): Agenda {
    const agenda = this.assignments.map((): Goal[] => []);
    for (const goal of goals) agenda[goal.id]!.push(goal);
    for (const list of agenda) list.sort((a, b) => a.turn - b.turn);
    return agenda;
  }

  private of(block: Block): Goal[] {
    if (this.known.has(block)) return this.known.get(block)!;
    const { graph, quantities, predecessors, arrivals, boxes } =
      this.survey.model.flow;
    const goals: Goal[] = [];
    for (const node of graph.copies[block.id]!) {
      for (const [at, from] of predecessors[node]!.entries()) {
        const { guard } = arrivals[node]![at]!;
        const wanted = cross(quantities, boxes[from]!, { guard, sets: [] })!;
        compare(boxes[from]!, wanted, (id, _, range) =>
          goals.push({ id, range: range!, turn: this.turnAt(from, id) }),
        );
      }
    }
    this.known.set(block, goals);
    return goals;
  }
}

/** From -1 to 1: whether a change goes towards the next goal. It counts for less the more chances are still to come. */
function approach(
  goals: readonly Goal[] = [],
  turn: number,
  before: number,
  after: number,
): number {
  const next = goals[countWhile(goals, (goal) => goal.turn <= turn)];
  if (!next) return 0;
  const [was, is] = [gap(before, next.range), gap(after, next.range)];
  const urgency = Math.min(Math.max(was, is) / (next.turn - turn), 1);
  return urgency * Math.sign(was - is);
}

function gap(value: number, range: Range): number {
  return Math.max(range[0] - value, value - range[1], 0);
}

function assignmentsOf({ quantities, edges, ranges }: Flow): number[][] {
  const ranks = quantities.map((): number[] => []);
  edges.forEach((ways, node) => {
    for (const { sets } of ways)
      for (const [{ id }] of sets) ranks[id]!.push(ranges.rank[node]!);
  });
  return ranks.map((list) => list.sort((a, b) => a - b));
}
