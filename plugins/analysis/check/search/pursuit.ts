// Settles one block. It starts from the variables of the block's own guard, and takes in more
// whenever a real playthrough cannot follow the route that those promise.
import { StoryFault } from "../../../../src/story/fault.ts";
import type { Block } from "../model/blocks.ts";
import type { Budget } from "../model/budget.ts";
import { Pattern } from "../proof/pattern.ts";
import type { Goal } from "../proof/slice.ts";
import {
  bounds,
  quantitiesIn,
  type Quantity,
  type Range,
} from "../proof/terms.ts";
import { Guide, type Setback } from "./guided-walk.ts";
import { findSeed } from "./luck.ts";
import { measureIn, type Spot } from "./spot.ts";
import type { Survey } from "./survey.ts";

/** A guard with no more quantities than this is searched whole. A longer one is taken a quantity at a time. */
const FEW = 4;

export class Pursuit {
  /** Whether it looks at every way from the start. */
  readonly whole: boolean;
  private readonly survey: Survey;
  private readonly target: Block;
  private readonly budget: Budget;
  private readonly goal: Goal;
  private patterns: Pattern[] = [];
  private seed = 1;
  private readonly unlucky = new Set<number>();
  /** Each says whether a seed gets past one place where luck was against us. */
  private readonly wishes: ((seed: number) => boolean)[] = [];

  /** With a `radius`, it looks only at that many nodes before the target, and sets out from spots already known there. */
  constructor(
    survey: Survey,
    target: Block,
    budget: Budget,
    radius = Infinity,
  ) {
    this.survey = survey;
    this.target = target;
    this.budget = budget;
    this.goal = survey.goalOf([target], radius);
    this.whole = this.goal.size < radius;
    budget.spend(this.goal.size / 4);
  }

  /** Tells the survey what it finds, and returns the spot on the block if it gets there. */
  run(): Spot | undefined {
    const { survey, target, budget } = this;
    let going = this.adopt(this.guardQuantities());
    while (going) {
      const guide = new Guide(survey, this.goal, this.patterns);
      const start = this.starts().find((spot) => guide.score(spot) < Infinity);
      const result = start && guide.walk(start, target, budget);
      if (!result || "block" in result) return result;
      going = this.refine(result) ?? this.retry(guide, start, result);
    }
    return undefined;
  }

  private starts(): Spot[] {
    const { metas, model, witnesses } = this.survey;
    if (this.whole) {
      const [newcomer, ...others] = metas.stores;
      return [newcomer!, metas.veteran, ...others].map((store) =>
        model.walker.begin(this.seed, store),
      );
    }
    this.budget.spend(this.goal.size / 4);
    return [...this.goal.keys()]
      .flatMap(
        (node) => witnesses[model.flow.graph.nodes[node]!.block.id] ?? [],
      )
      .filter(({ seed }) => !this.unlucky.has(seed));
  }

  /** A spot on the way keeps the seed that brought it there, so only a whole pursuit can choose its luck. */
  private retry(guide: Guide, start: Spot, setback: Setback): boolean {
    if (this.whole) return this.reseed(guide, setback);
    this.unlucky.add(start.seed);
    return true;
  }

  /** What the nearest fork before the target asks about. */
  private guardQuantities(): Quantity[] {
    const { edges } = this.survey.model.flow;
    for (const [node, distance] of this.goal) {
      const nearer = edges[node]!.filter(
        ({ to }) => this.goal.get(to.id) === distance - 1,
      );
      const quantities = nearer.flatMap(({ guard }) => quantitiesIn(guard));
      if (quantities.length > 0 && nearer.length < edges[node]!.length)
        return [...new Set(quantities)];
    }
    return [];
  }

  /** Whether to go on; undefined when the setback points at no variable that is not yet followed. */
  private refine({ spots, objectors }: Setback): boolean | undefined {
    const blamed = new Set(spots.flatMap((spot) => this.blame(spot)));
    const tracks = (pattern: Pattern): boolean =>
      pattern.quantities.some((quantity) => blamed.has(quantity));
    const fresh = [...blamed].filter((quantity) =>
      this.patterns.every(({ quantities }) => !quantities.includes(quantity)),
    );
    if (fresh.length > 0) return this.adopt(fresh);

    const atOdds = this.patterns.filter(
      (pattern) => objectors.includes(pattern) || tracks(pattern),
    );
    const parents = atOdds.length > 1 ? atOdds : this.patterns;
    if (parents.length < 2) return undefined;
    if (atOdds.length < 2 && spots.some((spot) => this.draws(spot)))
      return undefined;
    this.patterns = this.patterns.filter((one) => !parents.includes(one));
    return this.add(
      parents.flatMap(({ quantities }) => quantities),
      parents,
    );
  }

  /** The quantities that closed a way on from the spot, or that went into one that is followed. */
  private blame({ block, stack, values }: Spot): Quantity[] {
    const { graph, edges } = this.survey.model.flow;
    const actual = (quantity: Quantity): Range => measureIn(values, quantity);
    const followed = (quantity: Quantity): boolean =>
      this.patterns.some(({ quantities }) => quantities.includes(quantity));
    return edges[graph.locate(block, stack).id]!.flatMap(
      ({ to, guard, sets }) => {
        if (!this.goal.has(to.id)) return [];
        const closed =
          bounds(guard, actual)[0] === 0 ? quantitiesIn(guard) : [];
        const sources = sets.flatMap(([quantity, term]) =>
          followed(quantity) ? [quantity, ...quantitiesIn(term)] : [],
        );
        return [...closed, ...sources];
      },
    );
  }

  private adopt(quantities: Quantity[]): boolean {
    if (quantities.length === 0) return true;
    const groups =
      quantities.length <= FEW ? [quantities] : quantities.map((one) => [one]);
    return groups.every((group) => this.add(group, []));
  }

  private add(quantities: Quantity[], parents: Pattern[]): boolean {
    const { survey, goal, budget } = this;
    const { flow } = survey.model;
    const pattern = new Pattern(flow, goal, quantities, parents, budget);
    this.patterns.push(pattern);
    if (pattern.complete && !pattern.possible) survey.ruleOut(this.target);
    return pattern.complete && pattern.possible;
  }

  private draws(spot: Spot): boolean {
    if (spot.rest) return false;
    const next = this.survey.model.walker.advance(spot);
    return next instanceof StoryFault || (next ?? spot).draws !== spot.draws;
  }

  /** Looks for a seed that does better at the setback, and no worse at the earlier ones. */
  private reseed(guide: Guide, { spots }: Setback): boolean {
    const unlucky = spots
      .filter((spot) => this.draws(spot))
      .map((spot) => ({ spot, outlook: guide.outlook(spot, this.seed) }));
    if (unlucky.length === 0) return false;
    this.wishes.unshift((seed) =>
      unlucky.some(({ spot, outlook }) => guide.outlook(spot, seed) < outlook),
    );
    const seed = findSeed(
      (seed) => this.wishes.every((wish) => wish(seed)),
      this.budget,
      this.seed,
    );
    this.seed = seed ?? this.seed;
    return seed !== undefined;
  }
}
