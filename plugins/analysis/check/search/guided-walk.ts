import { StoryFault } from "../../../../src/story/fault.ts";
import type { Block } from "../model/blocks.ts";
import type { Budget } from "../model/budget.ts";
import type { Pattern } from "../proof/pattern.ts";
import type { Goal } from "../proof/slice.ts";
import { answersAt } from "./answers.ts";
import { valueOf, type Spot } from "./spot.ts";
import type { Survey } from "./survey.ts";

/** Why a walk did not arrive: the spots at which the story did not go the way the patterns promised. */
export interface Setback {
  readonly spots: readonly Spot[];
  /** The patterns that ruled out what was left. */
  readonly objectors: readonly Pattern[];
}

/** A walk is going in circles when it is back on a node this often with the patterns no nearer. */
const MAX_RETURNS = 40;
/** How many of its last spots a circling walk blames. */
const LAP = 200;

/** Steers a real playthrough to a block by the patterns' distances. */
export class Guide {
  readonly patterns: readonly Pattern[];
  private readonly survey: Survey;
  private readonly goal: Goal;

  constructor(survey: Survey, goal: Goal, patterns: readonly Pattern[]) {
    this.survey = survey;
    this.goal = goal;
    this.patterns = patterns;
  }

  /** Lower is nearer. Infinite when the goal is out of reach. */
  score(spot: Spot): number {
    const node = this.nodeOf(spot);
    const plain = this.goal.get(node);
    if (plain === undefined) return Infinity;
    // The plain distance only breaks ties.
    let score = plain / this.goal.size;
    for (const pattern of this.patterns) score += distance(pattern, node, spot);
    return score;
  }

  /** Undefined when the budget runs out. */
  walk(start: Spot, target: Block, budget: Budget): Spot | Setback | undefined {
    const { survey, patterns } = this;
    const { edges } = survey.model.flow;
    const returns = new Map<number, number>();
    const recent: Spot[] = [];
    let spot = start;
    while (spot.block !== target) {
      if (!budget.spend(1)) return undefined;
      const node = this.nodeOf(spot);
      const forks = edges[node]!.length > 1;
      let moves: Spot[];
      if (spot.rest) {
        const { inputs } = answersAt(survey.model, spot, true);
        moves = inputs.flatMap((input) => survey.move(spot, input) ?? []);
      } else {
        const next = survey.move(spot);
        // A move that decides nothing and changes nothing cannot be a mistake. One that goes back may be a loop.
        const idle =
          !forks &&
          next?.values === spot.values &&
          next.block.id > spot.block.id;
        if (next && (idle || next.rest)) {
          if (next.rest) recent.push(spot);
          spot = next;
          continue;
        }
        moves = next ? [next] : [];
      }
      budget.spend(moves.length * (1 + patterns.length));
      if (recent.push(spot) > 2 * LAP) recent.splice(0, LAP);

      let best: { move: Spot; key: number; cost: number } | undefined;
      for (const move of moves) {
        const score = this.score(move);
        const key = Math.floor(score) * edges.length + this.nodeOf(move);
        const cost = score + (returns.get(key) ?? 0) ** 2;
        if (cost < (best?.cost ?? Infinity)) best = { move, key, cost };
      }
      if (!best) {
        const spots = recent.filter(({ ops }) => ops === spot.ops);
        return {
          spots,
          objectors: moves.flatMap((move) => this.objector(move)),
        };
      }
      const count = (returns.get(best.key) ?? 0) + 1;
      if (count > MAX_RETURNS)
        return { spots: recent.slice(-LAP), objectors: [] };
      returns.set(best.key, count);
      spot = best.move;
    }
    survey.see(spot);
    return spot;
  }

  /** The best that can follow from a spot under another seed. */
  outlook(spot: Spot, seed: number): number {
    const { model } = this.survey;
    const next = model.walker.advance({ ...spot, seed });
    if (!next || next instanceof StoryFault) return Infinity;
    if (!next.rest) return this.score(next);
    const scores = answersAt(model, next).inputs.map((input) => {
      const move = model.walker.reply(next, input);
      return !move || move instanceof StoryFault ? Infinity : this.score(move);
    });
    return Math.min(...scores);
  }

  private objector(spot: Spot): Pattern[] {
    const node = this.nodeOf(spot);
    if (!this.goal.has(node)) return [];
    return this.patterns
      .filter((pattern) => distance(pattern, node, spot) === Infinity)
      .slice(0, 1);
  }

  private nodeOf({ block, stack }: Spot): number {
    return this.survey.model.flow.graph.locate(block, stack).id;
  }
}

function distance(pattern: Pattern, node: number, { values }: Spot): number {
  return pattern.distance(node, (quantity) =>
    quantity.measure(valueOf(values, quantity.register)),
  );
}
