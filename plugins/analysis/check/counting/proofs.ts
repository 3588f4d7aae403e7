import type { Block } from "../model/blocks.ts";
import type { Budget } from "../model/budget.ts";
import type { Clocks } from "../proof/clocks.ts";
import { conditionFor, mayHold } from "../proof/condition.ts";
import type { Stretches } from "../proof/stretches.ts";
import { quantitiesIn } from "../proof/terms.ts";
import type { Survey } from "../search/survey.ts";
import { stretchesTo } from "./flow-rows.ts";
import { Order } from "./order.ts";
import { PathProgram } from "./path-program.ts";
import { refute } from "./refute.ts";
import { loadSolver } from "./solver.ts";
import { unroll, type Unrolled } from "./unroll.ts";

/** A story with more junctions than this makes too large a program. */
const MAX_JUNCTIONS = 6000;
/** A round of proofs may waste one part of the budget in so many, and one more for each block: the more are open, the likelier it is that they can be reached. */
const SHARES = 2;
/** The work of putting one stretch into a program. */
const STRETCH_COST = 150;

/** Proves blocks impossible by the ranges of the unrolled story, or else by a linear program. */
export class CountingProofs {
  private readonly stretches: Stretches;
  private readonly clocks: Clocks;
  /** By the node of a proof that failed: whether that was thorough. */
  private readonly failed = new Map<number, boolean>();
  /** False when that was too much work. */
  private unrolled: Unrolled | false | undefined;

  constructor(stretches: Stretches, clocks: Clocks) {
    this.stretches = stretches;
    this.clocks = clocks;
  }

  /** The nodes that a playthrough may pass again and again for ever. A loop of days is not among them. */
  endlessNodes(budget: Budget): number[] | undefined {
    const unrolled = this.unroll(budget);
    if (!unrolled) return undefined;
    const { nodes } = this.stretches.shape.flow.graph;
    const twins = nodes.filter(({ block }) => block.kind === "restricted");
    const passed = [...unrolled.unlimited].flatMap(({ edges }) =>
      edges.map(({ to }) => to),
    );
    return [...new Set([...passed, ...twins])]
      .map(({ id }) => id)
      .sort((a, b) => a - b);
  }

  /** It is done once. */
  unroll(budget: Budget): Unrolled | false {
    const { stretches, clocks } = this;
    if (stretches.from.size > MAX_JUNCTIONS) return false;
    // A `for` over a list of unknown length would be unrolled without end.
    const others = [...clocks].filter(
      ({ register }) => !register.variable.loop,
    );
    const unrollBy = (some: Clocks, shares: number): Unrolled | undefined =>
      unroll(stretches, some, budget.share(budget.total / shares));
    return (this.unrolled ??=
      (others.length < clocks.size ? unrollBy(clocks, 4) : undefined) ??
      unrollBy(new Set(others), 2) ??
      unroll(stretches, new Set(), budget) ??
      false);
  }

  /** A block for which `nodesOf` gives none is left alone, and so is one that was tried before. To be `thorough` about the order of things costs many times more. */
  async ruleOut(
    blocks: readonly Block[],
    nodesOf: (block: Block) => number[],
    survey: Survey,
    budget: Budget,
    thorough: boolean,
  ): Promise<void> {
    const { stretches } = this;
    const { quantities } = survey.model.flow;
    const unrolled = this.unroll(budget);
    if (!unrolled) return;

    // The endings of a game mostly share the junction at which counting stops.
    let path: PathProgram | undefined;
    let order: Order;
    const allowed = budget.total / (SHARES + blocks.length);
    let wasted = 0;
    const isImpossible = async (node: number): Promise<boolean> => {
      if (this.failed.has(node) && (this.failed.get(node) || !thorough))
        return false;
      const { at, test } = conditionFor(stretches, node);
      const box = unrolled.boxes.get(at);
      if (!box || !mayHold(quantities, box, test)) return true;
      if (budget.exhausted || wasted > allowed) return false;
      const { spent } = budget;
      if (path?.at !== at) {
        const taken = stretchesTo(stretches, unrolled, at);
        if (!budget.spend(STRETCH_COST * taken.length)) return false;
        path?.program.dispose();
        path = new PathProgram(
          await loadSolver(),
          stretches.shape.flow,
          unrolled,
          taken,
          at,
        );
        order = new Order(path);
      }
      const asked = [...new Set(quantitiesIn(test))];
      const facts = [...order.facts, ...asked.flatMap(order.kept)];
      const share = budget.share(allowed);
      const isRefuted = refute(
        path,
        { facts, turnings: thorough ? order.turnings : [] },
        test,
        share,
      );
      if (isRefuted) return true;
      // One that was cut short may succeed when fewer are open.
      if (!share.exhausted) this.failed.set(node, thorough);
      wasted += budget.spent - spent;
      return false;
    };
    try {
      for (const block of blocks) {
        const nodes = nodesOf(block);
        let impossible = nodes.length > 0 && survey.open.has(block);
        for (const node of nodes) impossible &&= await isImpossible(node);
        if (impossible) survey.ruleOutFrom(block);
      }
    } finally {
      path?.program.dispose();
    }
  }
}
