import { hash } from "../../../../src/story/hash.ts";
import type { Model } from "./model.ts";
import type { Node } from "../proof/graph.ts";
import {
  bounds,
  clamp,
  type Assignment,
  type Quantity,
} from "../proof/terms.ts";
import { measureIn, type PlayState } from "./play-state.ts";
import type { Survey } from "./survey.ts";
import { GuardGoals } from "./guard-goals.ts";

/** How many blocks into an option its assignments are looked for. */
const REACH = 8;
/** The first players follow their preferences alone, which is how they get into traps. */
const CAREFREE = 3;

/** An assignment, with how many of its quantity's come before it. */
type Effect = readonly [...Assignment, turn: number];

/** What one imagined player likes. Chance alone never takes a count to its extremes; a player who always wants more does. */
export class Preferences {
  private readonly model: Model;
  private readonly goals: GuardGoals;
  private readonly effects: (Effect[] | undefined)[];
  private likings = new Map<Quantity, number>();
  private player = 0;

  constructor(survey: Survey) {
    this.model = survey.model;
    this.goals = new GuardGoals(survey);
    this.effects = survey.model.flow.graph.nodes.map(() => undefined);
  }

  become(player: number): void {
    this.player = player;
    if (player > CAREFREE) this.goals.renew(player);
    this.likings = new Map();
  }

  /** How much the player wants the option with this body, having taken it `visits` times. */
  appeal(state: PlayState, body: Node, visits: number): number {
    // Some players tire of an option at once, and some will grind.
    let appeal = -visits * (this.player % 3 === 2 ? 0.25 : 2);
    for (const [quantity, term, turn] of this.effectsOf(body)) {
      const before = measureIn(state.values, quantity)[0];
      const range = bounds(term, (read) => measureIn(state.values, read));
      const [low, high] = clamp(range, quantity.limits);
      const after = (low + high) / 2;
      if (after === before || !Number.isFinite(after)) continue;
      appeal += Math.sign(after - before) * this.liking(quantity);
      if (this.player > CAREFREE)
        appeal += this.goals.gain(quantity, turn, before, after);
    }
    return appeal;
  }

  private liking(quantity: Quantity): number {
    const { player, likings } = this;
    if (player % 4 === 0) return 0;
    if (player <= 2) return player === 1 ? 2 : -2;
    let liking = likings.get(quantity);
    if (liking === undefined) {
      // Cubed, so that each player has a few passions and is otherwise indifferent.
      const lot = (hash(`${player}:${quantity.id}`) % 2001) / 1000 - 1;
      likings.set(quantity, (liking = 3 * lot ** 3));
    }
    return liking;
  }

  effectsOf(body: Node): Effect[] {
    const known = this.effects[body.id];
    if (known) return known;

    const effects: Effect[] = (this.effects[body.id] = []);
    const { edges, predecessors } = this.model.flow;
    let node = body.id;
    for (let step = 0; step < REACH; step++) {
      const [edge, other] = edges[node]!;
      if (!edge || other || (step > 0 && predecessors[node]!.length > 1)) break;
      for (const [quantity, term] of edge.sets)
        effects.push([quantity, term, this.goals.turnAt(node, quantity.id)]);
      node = edge.to.id;
    }
    return effects;
  }
}
