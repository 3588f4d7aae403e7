// Learns what else is worth keeping, from the closed ways that a player would have liked to take.
import type { Formula, Gap } from "../proof/formula.ts";
import type { Edge } from "../proof/graph.ts";
import { bounds, quantitiesIn } from "../proof/terms.ts";
import { isOnlyWayOn, type Course } from "./course.ts";
import { LOST, MAX_WAYS } from "./look-ahead.ts";
import { hopefully, surely } from "../mechanics/odds.ts";
import {
  INVESTMENT_WEIGHT,
  keeping,
  STRIKING,
  type Aim,
  type Plan,
} from "./plan.ts";

/** Opening a way must promise this many times what it costs. */
const CAUTION = 2;
/** The worth of a turn is averaged over about this many. */
const MEMORY = 20;

/** What takes no more turns than this is no investment, and what costs more than this is never done without. */
const SMALL = 3;
const VITAL = 50;
/** For how many nodes a closed way is followed, and for how many studies at most it is then let be. */
const GLANCE = 200;
const MAX_REST = 15;

export class Regrets {
  private readonly course: Course;
  /** By way: the turns lost so far through its being closed. */
  private readonly lost = new Map<Edge, number>();
  private readonly rests = new Map<Edge, { length: number; left: number }>();
  private turnWorth = 1;

  constructor(course: Course) {
    this.course = course;
  }

  /** Hears what each answer gained. A player with nothing better to do opens ways cheaply. */
  earn(gain: number): void {
    this.turnWorth +=
      (Math.min(Math.max(gain, 0), 1) - this.turnWorth) / MEMORY;
  }

  /** A way that was not missed is looked at less and less often. */
  private rest(way: Edge, loss: number): void {
    const before = this.rests.get(way)?.length ?? 0;
    const length = loss > 0 ? 0 : Math.min(2 * before + 1, MAX_REST);
    this.rests.set(way, { length, left: length });
  }

  /** Whether there can be anything to learn at the fork. */
  isInstructive(fork: number): boolean {
    const { shape, sources, gauge } = this.course;
    const ways = shape.ways[fork]!;
    const { op } = shape.flow.graph.nodes[fork]!.block;
    if (ways.length > MAX_WAYS || op?.op === "draw") return false;
    if (ways.some((way) => gauge.levelUps.has(way))) return false;
    if (op?.op !== "if" && op?.op !== "switch") return true;
    return quantitiesIn(ways[0]!.guard).some(
      (one) => one.counts && !gauge.clocks.has(one) && !sources.isChosen(one),
    );
  }

  /**
   * New aims, for the fork at which the look-ahead stands. `actual` gives the cost of what happens there instead.
   * This visit stands for so many `times`.
   */
  learn(
    fork: number,
    plan: Plan,
    time: number,
    times: number,
    actual: () => number,
  ): Aim[] {
    const { shape, sources, gauge, lookAhead } = this.course;
    const known = new Set(plan.aims.map(({ atom }) => gauge.scaleOf(atom).key));
    const { ways } = lookAhead;
    const { op } = shape.flow.graph.nodes[fork]!.block;
    // A risk is as much to be regretted as a certainty.
    const closed = ways.filter((way) =>
      op?.op === "if"
        ? bounds(way.guard, gauge.get)[0] === 0
        : way.to.block.kind !== "empty" && !lookAhead.isOpen(way),
    );
    const formulaFor = (way: Edge): Formula =>
      (lookAhead.isOpen(way) ? surely : hopefully)(gauge.frozen(way.guard));
    const rivals = op?.op === "random" ? ways.length - closed.length : 0;
    lookAhead.work += ways.length / 2 + 2 * closed.length;
    let instead: number | undefined;

    return closed.flatMap((way) => {
      const rest = this.rests.get(way);
      if (rest && rest.left-- > 0) return [];
      const formula = formulaFor(way);
      const unmet = gauge.unmet(formula);
      const scales = unmet.map((atom) => gauge.scaleOf(atom));
      const isBeyond = scales.some(
        ({ fixed, isChosen, isReckoned, key }) =>
          fixed || isChosen || isReckoned || plan.dropped.includes(key),
      );
      if (isBeyond) return [];
      // Falling ill takes off stress, which is no reason to seek stress.
      const squanders = scales.some(({ subject, rises }) =>
        plan.aims.some(
          ({ saves, atom }) =>
            saves === subject && gauge.scaleOf(atom).rises !== rises,
        ),
      );
      const fresh = unmet.filter((_, at) => !known.has(scales[at]!.key));
      if (fresh.length === 0) return [];
      // One more event makes a bad one a little rarer, which is no reason to want it.
      const gainInstead = (instead ??= lookAhead.gainOf(actual()));
      // Where every option loses, so would one more.
      if (op?.op !== "if" && gainInstead < -LOST / 2) return [];
      const loss = isOnlyWayOn(this.course, { fork, way })
        ? LOST
        : lookAhead.gainOf(lookAhead.costOf(way, GLANCE)) -
          (rivals > 0 ? Math.max(gainInstead, 0) : gainInstead);
      if (op?.op !== "if") this.rest(way, loss);
      if (!(loss > 0)) return [];

      const isContrary = fresh.some((atom) =>
        plan.aims.some((aim) => gauge.clash(aim.atom, atom)),
      );
      if ((squanders || isContrary) && loss < VITAL) return [];

      const price = gauge.shortfall(formula);
      const once =
        sources.gates
          .to({ fork, way })
          .some((gate) => sources.gates.isRare(gate.way)) ||
        quantitiesIn(way.guard).some(({ limits }) => limits[1] === 1);
      const lost = (this.lost.get(way) ?? 0) + (times * loss) / (1 + rivals);
      this.lost.set(way, lost);
      // What it has cost so far, it will go on costing for the time that is left once it is open.
      const left = Math.max(plan.length - time - price / plan.pace, 0);
      const promise = once
        ? loss
        : Math.max(loss, lost < 1 ? 0 : (lost / (time + 1)) * left);
      const isSaved = (atom: Gap): boolean => {
        const { isSpent, subject } = gauge.scaleOf(atom);
        return (
          !once &&
          ((isSpent && price <= SMALL) ||
            plan.aims.some(({ saves }) => saves === subject))
        );
      };
      if (
        promise < CAUTION * price * this.turnWorth ||
        (!fresh.every(isSaved) && loss < VITAL)
      )
        return [];
      for (const { key } of scales) known.add(key);
      return fresh.map((atom): Aim => {
        const { subject, isRefilled } = gauge.scaleOf(atom);
        const saves = isSaved(atom) ? subject : undefined;
        const aim = keeping(atom, {
          opens: { fork, way },
          saves,
          once,
          vital: loss >= LOST / 10 && shape.loopOf[fork] !== 0,
        });
        if (saves === undefined && gauge.turnsTo(atom) > SMALL)
          return {
            ...aim,
            weight: INVESTMENT_WEIGHT,
            margin: gauge.scaleOf(atom).risk,
          };
        if (op?.op === "if") return { ...aim, ...STRIKING };
        return saves !== undefined && isRefilled ? { ...aim, weight: 0 } : aim;
      });
    });
  }
}
