// Where a steered playthrough has been.
import type { Edge } from "../proof/graph.ts";
import type { PlayState } from "../search/play-state.ts";
import type { Course } from "./course.ts";

export interface Footprints {
  /** Where it stood as it left the loop of turns. */
  lastTurn: PlayState;
  /** Whether it left that loop on the way to the target. */
  lasted: boolean;
  /** How often it took each way from a fork. */
  readonly taken: Map<Edge, number>;
  /** By node: how often it came there. */
  readonly passes: Map<number, number>;
}

export class Tracker {
  readonly footprints: Footprints;
  private readonly course: Course;
  private previous = 0;

  constructor(course: Course, start: PlayState) {
    this.course = course;
    this.footprints = {
      lastTurn: start,
      lasted: false,
      taken: new Map(),
      passes: new Map(),
    };
  }

  pass(state: PlayState, node: number): void {
    const { shape, sources, approach } = this.course;
    const { footprints } = this;
    const { taken, passes } = footprints;
    const ways = shape.ways[this.previous]!;
    const way = ways.length > 1 && ways.find(({ to }) => to.id === node);
    if (way) taken.set(way, (taken.get(way) ?? 0) + 1);
    if (!state.rest) this.previous = node;
    passes.set(node, (passes.get(node) ?? 0) + 1);
    if (!sources.isLate(node)) footprints.lastTurn = state;
    else if (approach.has(node)) footprints.lasted = true;
  }
}
