import { StoryFault } from "../../../../src/story/fault.ts";
import type { Block } from "../model/blocks.ts";
import type { Budget } from "../model/budget.ts";
import type { Projection } from "../proof/projection.ts";
import type { Approach } from "../proof/slice.ts";
import { answersAt, moveCost } from "./answers.ts";
import { valueOf, type PlayState } from "./play-state.ts";
import type { Survey } from "./survey.ts";

/** Why a walk did not arrive: the states at which the story did not go the way the projections promised. */
export interface Setback {
  readonly states: readonly PlayState[];
  /** The projections that ruled out what was left. */
  readonly objectors: readonly Projection[];
}

/** A walk is going in circles when it is back on a node this often with the projections no nearer. */
const MAX_RETURNS = 40;
/** How many of its last states a circling walk blames. */
const LAP = 200;

/** Steers a real playthrough to a block by the projections' distances. */
export class Guide {
  readonly projections: readonly Projection[];
  private readonly survey: Survey;
  private readonly approach: Approach;

  constructor(
    survey: Survey,
    approach: Approach,
    projections: readonly Projection[],
  ) {
    this.survey = survey;
    this.approach = approach;
    this.projections = projections;
  }

  /** Lower is nearer. Infinite when the goal is out of reach. */
  score(state: PlayState): number {
    const node = this.nodeOf(state);
    const plain = this.approach.get(node);
    if (plain === undefined) return Infinity;
    // The plain distance only breaks ties.
    let score = plain / this.approach.size;
    for (const projection of this.projections)
      score += distance(projection, node, state);
    return score;
  }

  /** Undefined when the budget runs out. */
  walk(
    start: PlayState,
    target: Block,
    budget: Budget,
  ): PlayState | Setback | undefined {
    const { survey, projections } = this;
    const { edges } = survey.model.flow;
    const returns = new Map<number, number>();
    const recent: PlayState[] = [];
    let state = start;
    while (state.block !== target) {
      if (!budget.spend(moveCost(state))) return undefined;
      const node = this.nodeOf(state);
      const forks = edges[node]!.length > 1;
      let moves: PlayState[];
      if (state.rest) {
        const { inputs } = answersAt(survey.model, state, true);
        moves = inputs.flatMap((input) => survey.move(state, input) ?? []);
      } else {
        const next = survey.move(state);
        // A move that decides nothing and changes nothing cannot be a mistake. One that goes back may be a loop.
        const idle =
          !forks &&
          next?.values === state.values &&
          next.block.id > state.block.id;
        if (next && (idle || next.rest)) {
          if (next.rest) recent.push(state);
          state = next;
          continue;
        }
        moves = next ? [next] : [];
      }
      budget.spend(moves.length * (1 + projections.length));
      if (recent.push(state) > 2 * LAP) recent.splice(0, LAP);

      let best: { move: PlayState; key: number; cost: number } | undefined;
      for (const move of moves) {
        const score = this.score(move);
        const key = Math.floor(score) * edges.length + this.nodeOf(move);
        const cost = score + (returns.get(key) ?? 0) ** 2;
        if (cost < (best?.cost ?? Infinity)) best = { move, key, cost };
      }
      if (!best) {
        const states = recent.filter(({ ops }) => ops === state.ops);
        return {
          states,
          objectors: moves.flatMap((move) => this.objector(move)),
        };
      }
      const count = (returns.get(best.key) ?? 0) + 1;
      if (count > MAX_RETURNS)
        return { states: recent.slice(-LAP), objectors: [] };
      returns.set(best.key, count);
      state = best.move;
    }
    survey.see(state);
    return state;
  }

  /** The best that can follow from a state under another seed. */
  outlook(state: PlayState, seed: number, budget: Budget): number {
    budget.spend(moveCost(state) + this.projections.length);
    const { model } = this.survey;
    const next = model.walker.advance({ ...state, seed });
    if (!next || next instanceof StoryFault) return Infinity;
    if (!next.rest) return this.score(next);
    const scores = answersAt(model, next).inputs.map((input) => {
      const move = model.walker.reply(next, input);
      return !move || move instanceof StoryFault ? Infinity : this.score(move);
    });
    return Math.min(...scores);
  }

  private objector(state: PlayState): Projection[] {
    const node = this.nodeOf(state);
    if (!this.approach.has(node)) return [];
    return this.projections
      .filter((projection) => distance(projection, node, state) === Infinity)
      .slice(0, 1);
  }

  private nodeOf({ block, stack }: PlayState): number {
    return this.survey.model.flow.graph.locate(block, stack).id;
  }
}

function distance(
  projection: Projection,
  node: number,
  { values }: PlayState,
): number {
  return projection.distance(node, (quantity) =>
    quantity.measure(valueOf(values, quantity.register)),
  );
}
