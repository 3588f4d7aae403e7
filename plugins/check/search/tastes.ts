import { hash } from "../../../src/story/hash.ts";
import type { Block } from "../model/blocks.ts";
import type { Model } from "../model/model.ts";
import { bounds, type Quantity } from "../proof/terms.ts";

/** A quantity, and whether an option raises it (1) or lowers it (-1). */
type Push = readonly [Quantity, number];

/** How many blocks into an option its assignments are looked for. */
const REACH = 8;

/** What one imagined player likes. Chance alone never takes a count to its extremes; a player who always wants more does. */
export class Tastes {
  private readonly model: Model;
  private readonly pushes = new Map<Block, Push[]>();
  private likings = new Map<Quantity, number>();
  private player = 0;

  constructor(model: Model) {
    this.model = model;
  }

  become(player: number): void {
    this.player = player;
    this.likings = new Map();
  }

  /** How much the player wants the option with this body, having taken it `visits` times. */
  appeal(body: Block, visits: number): number {
    // Some players tire of an option at once, and some will grind.
    let appeal = -visits * (this.player % 3 === 2 ? 0.1 : 1);
    for (const [quantity, direction] of this.pushesOf(body))
      appeal += direction * this.liking(quantity);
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
      likings.set(quantity, (liking = 6 * lot ** 3));
    }
    return liking;
  }

  private pushesOf(body: Block): Push[] {
    let pushes = this.pushes.get(body);
    if (pushes) return pushes;
    this.pushes.set(body, (pushes = []));

    const { graph, edges, predecessors, boxes } = this.model.flow;
    let node = graph.copies[body.id]!.find((copy) => boxes[copy]);
    for (let step = 0; node !== undefined && step < REACH; step++) {
      const [edge, other] = edges[node]!;
      if (!edge || other || (step > 0 && predecessors[node]!.length > 1)) break;
      for (const [quantity, term] of edge.sets) {
        const middle = quantity.limits[1] === 1 ? 0.5 : quantity.initial[0];
        const [low, high] = bounds(term, ({ initial }) => initial);
        pushes.push([quantity, Math.sign((low + high) / 2 - middle) || 0]);
      }
      node = edge.to.id;
    }
    return pushes;
  }
}
