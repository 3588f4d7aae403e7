// Settles one block. It starts from the variables of the block's own guard, and takes in more
// whenever a real playthrough cannot follow the route that those promise.
import { StoryFault } from "../../../../src/story/fault.ts";
import type { Block } from "../model/blocks.ts";
import type { Budget } from "../model/budget.ts";
import { Projection } from "../proof/projection.ts";
import type { Approach } from "../proof/slice.ts";
import {
  bounds,
  quantitiesIn,
  type Quantity,
  type Range,
} from "../proof/terms.ts";
import { Guide, type Setback } from "./guided-walk.ts";
import { findSeed } from "./luck.ts";
import { measureIn, type PlayState } from "./play-state.ts";
import type { Survey } from "./survey.ts";

/** A guard with no more quantities than this is searched whole. A longer one is taken a quantity at a time. */
const FEW = 4;

export class TargetSearch {
  /** Whether it looks at every way from the start. */
  readonly whole: boolean;
  private readonly survey: Survey;
  private readonly target: Block;
  private readonly budget: Budget;
  private readonly approach: Approach;
  private projections: Projection[] = [];
  private seed = 1;
  private readonly unlucky = new Set<number>();
  /** Each says whether a seed gets past one place where luck was against us. */
  private readonly seedTests: ((seed: number) => boolean)[] = [];

  /** With a `radius`, it looks only at that many nodes before the target, and sets out from states already known there. */
  constructor(
    survey: Survey,
    target: Block,
    budget: Budget,
    radius = Infinity,
  ) {
    this.survey = survey;
    this.target = target;
    this.budget = budget;
    this.approach = survey.approachTo([target], radius);
    this.whole = this.approach.size < radius;
    budget.spend(this.approach.size / 4);
  }

  /** Tells the survey what it finds, and returns the state on the block if it gets there. */
  run(): PlayState | undefined {
    const { survey, target, budget } = this;
    let going = this.adopt(this.guardQuantities());
    while (going) {
      const guide = new Guide(survey, this.approach, this.projections);
      const start = this.starts().find(
        (state) => guide.score(state) < Infinity,
      );
      const result = start && guide.walk(start, target, budget);
      if (!result || "block" in result) return result;
      going = this.refine(result) ?? this.retry(guide, start, result);
    }
    return undefined;
  }

  private starts(): PlayState[] {
    const { metas, model, witnesses } = this.survey;
    if (this.whole) {
      const [newcomer, ...others] = metas.stores;
      return [newcomer!, metas.veteran, ...others].map((store) =>
        model.walker.begin(this.seed, store),
      );
    }
    this.budget.spend(this.approach.size / 4);
    return [...this.approach.keys()]
      .flatMap(
        (node) => witnesses[model.flow.graph.nodes[node]!.block.id] ?? [],
      )
      .filter(({ seed }) => !this.unlucky.has(seed));
  }

  /** A state on the way keeps the seed that brought it there, so only a whole target search can choose its luck. */
  private retry(guide: Guide, start: PlayState, setback: Setback): boolean {
    if (this.whole) return this.reseed(guide, setback);
    this.unlucky.add(start.seed);
    return true;
  }

  /** What the nearest fork before the target asks about. */
  private guardQuantities(): Quantity[] {
    const { edges } = this.survey.model.flow;
    for (const [node, distance] of this.approach) {
      const nearer = edges[node]!.filter(
        ({ to }) => this.approach.get(to.id) === distance - 1,
      );
      const quantities = nearer.flatMap(({ guard }) => quantitiesIn(guard));
      if (quantities.length > 0 && nearer.length < edges[node]!.length)
        return [...new Set(quantities)];
    }
    return [];
  }

  /** Whether to go on; undefined when the setback points at no variable that is not yet followed. */
  private refine({ states, objectors }: Setback): boolean | undefined {
    const blamed = new Set(states.flatMap((state) => this.blame(state)));
    const tracks = (projection: Projection): boolean =>
      projection.quantities.some((quantity) => blamed.has(quantity));
    const fresh = [...blamed].filter(
      (quantity) =>
        quantity.whole &&
        this.projections.every(
          ({ quantities }) => !quantities.includes(quantity),
        ),
    );
    if (fresh.length > 0) return this.adopt(fresh);

    const atOdds = this.projections.filter(
      (projection) => objectors.includes(projection) || tracks(projection),
    );
    const parents = atOdds.length > 1 ? atOdds : this.projections;
    if (parents.length < 2) return undefined;
    if (atOdds.length < 2 && states.some((state) => this.draws(state)))
      return undefined;
    this.projections = this.projections.filter((one) => !parents.includes(one));
    return this.add(
      parents.flatMap(({ quantities }) => quantities),
      parents,
    );
  }

  /** The quantities that closed a way on from the state, or that went into one that is followed. */
  private blame({ block, stack, values }: PlayState): Quantity[] {
    const { graph, edges } = this.survey.model.flow;
    const actual = (quantity: Quantity): Range => measureIn(values, quantity);
    const followed = (quantity: Quantity): boolean =>
      this.projections.some(({ quantities }) => quantities.includes(quantity));
    return edges[graph.locate(block, stack).id]!.flatMap(
      ({ to, guard, sets }) => {
        if (!this.approach.has(to.id)) return [];
        const closed =
          bounds(guard, actual)[0] === 0 ? quantitiesIn(guard) : [];
        const sources = sets.flatMap(([quantity, term]) =>
          followed(quantity) ? [quantity, ...quantitiesIn(term)] : [],
        );
        return [...closed, ...sources];
      },
    );
  }

  private adopt(wanted: Quantity[]): boolean {
    const quantities = wanted.filter(({ whole }) => whole);
    if (quantities.length === 0) return true;
    const groups =
      quantities.length <= FEW ? [quantities] : quantities.map((one) => [one]);
    return groups.every((group) => this.add(group, []));
  }

  private add(quantities: Quantity[], parents: Projection[]): boolean {
    const { survey, approach, budget } = this;
    const { flow } = survey.model;
    const projection = new Projection(
      flow,
      approach,
      quantities,
      parents,
      budget,
    );
    this.projections.push(projection);
    if (projection.complete && !projection.possible)
      survey.ruleOutFrom(this.target);
    return projection.complete && projection.possible;
  }

  private draws(state: PlayState): boolean {
    if (state.rest) return false;
    const next = this.survey.model.walker.advance(state);
    return next instanceof StoryFault || (next ?? state).draws !== state.draws;
  }

  /** Looks for a seed that does better at the setback, and no worse at the earlier ones. */
  private reseed(guide: Guide, { states }: Setback): boolean {
    const unlucky = states
      .filter((state) => this.draws(state))
      .map((state) => ({
        state,
        outlook: guide.outlook(state, this.seed, this.budget),
      }));
    if (unlucky.length === 0) return false;
    this.seedTests.unshift((seed) =>
      unlucky.some(
        ({ state, outlook }) =>
          guide.outlook(state, seed, this.budget) < outlook,
      ),
    );
    const seed = findSeed(
      (seed) => this.seedTests.every((test) => test(seed)),
      this.budget,
      this.seed,
    );
    this.seed = seed ?? this.seed;
    return seed !== undefined;
  }
}
