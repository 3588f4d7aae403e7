// One pass of a beam search through the game. A few variants of a known playthrough go on side by side, a day at a time.
import { append } from "../../../../../src/story/maps.ts";
import type { Budget } from "../../model/budget.ts";
import type { Lots } from "../rules/lots.ts";
import type { Asked, Outcome, Position } from "../rules/player.ts";
import type { Rehearsal } from "../rules/rehearsal.ts";
import type { Rule } from "../rules/strategy.ts";
import { Improviser, type Whim, type Whims } from "./whims.ts";
import type { Yardstick } from "./yardstick.ts";

/** Answers, the latest first. Before them come the first so many of the known playthrough. */
type Trail = { readonly given: readonly number[]; before: Trail } | number;

interface Variant {
  readonly position: Position;
  readonly trail: Trail;
  readonly whim?: Whim;
}

/** Each variant goes on by the rules, and with so many whims. */
export const WHIMS = 5;
/** The work of one such try, besides the playing. */
const TRY_COST = 50;

export class Sweep {
  /** The least shortfall of those that came to an end, and how that one did. */
  private least: number;
  private best: Trail | undefined;
  /** By the time of their next question. */
  private readonly waiting = new Map<number, Variant[]>();
  private readonly rehearsal: Rehearsal;
  private readonly improviser: Improviser;
  private readonly whims: Whims;
  private readonly lots: Lots;
  /** The workshop's log must be that of the known playthrough, which missed by `shortfall`. */
  constructor(
    rehearsal: Rehearsal,
    rules: readonly Rule[],
    shortfall: number,
    whims: Whims,
    lots: Lots,
  ) {
    this.rehearsal = rehearsal;
    this.improviser = new Improviser(rules, rehearsal.player.lost);
    this.least = shortfall;
    this.whims = whims;
    this.lots = lots;
  }

  /** The answers of a playthrough that comes nearer, if it finds one. The `firsts` are the known questions that begin a time. */
  run(
    firsts: readonly Asked[],
    yardstick: Yardstick,
    width: number,
    budget: Budget,
  ): number[] | undefined {
    const { waiting, lots } = this;
    const { simulator, log } = this.rehearsal.workshop;
    // What savings are worth is a guess, so three guesses pick by turns.
    const thrifts = [0.45, 0.15, 0.7].map((one) => one * lots.factor(2));
    const turns = Math.round(log.length / firsts.length);
    let at = 0;
    while (at < firsts.length || waiting.size > 0) {
      const known = firsts[at];
      const time = Math.min(...waiting.keys(), known?.time ?? Infinity);
      const variants = waiting.get(time) ?? [];
      waiting.delete(time);
      yardstick.moveTo(at);
      if (known?.time === time) {
        variants.push({ position: known, trail: known.turn });
        at++;
      }
      simulator.meter.work += variants.length * (yardstick.cost + 2 * width);
      for (const variant of bestOf(variants, yardstick, thrifts, width))
        this.goOn(variant, time, turns);
      simulator.meter.charge(budget);
      if (budget.exhausted || this.least < 0) break;
    }
    return this.best === undefined ? undefined : answersOn(this.best, log);
  }

  /** Up to the next time. There are about so many `turns` until then. */
  private goOn(variant: Variant, time: number, turns: number): void {
    const { rehearsal, improviser, whims, lots } = this;
    const { places, meter } = rehearsal.workshop.simulator;
    const { position, trail: before } = variant;
    const all = whims.at(places[position.node]!.menu!);
    const some = whims.some(all, WHIMS);
    if (variant.whim) variant.whim.kept++;
    meter.work += 2 * all.length + TRY_COST * (1 + some.length);
    for (const whim of [undefined, ...some]) {
      const also = whim && turns > 1 && lots.chance(0.4) && lots.pick(some);
      const picks = [whim, also].flatMap((one) => (one ? one.picks : []));
      improviser.begin(picks, lots.chance(0.3) ? lots.below(turns) : 0);
      const { player, maxTurns } = rehearsal;
      const next = player.follow(improviser, position, maxTurns, time);
      if (whim) whim.tries++;
      if (!whim || improviser.taken > 0)
        this.file(next, time, { given: improviser.given, before }, whim);
    }
  }

  private file(next: Outcome, time: number, trail: Trail, whim?: Whim): void {
    const { player, score, maxTurns } = this.rehearsal;
    const { places, paths } = player.simulator;
    const { node, state, turn } = next;
    const isThere = node === player.goal;
    const now = state[paths.time]!;
    const isAsked = places[node]!.menu && !player.lost[node] && !isThere;
    if (isAsked && now > time && turn < maxTurns)
      return append(this.waiting, now, { position: next, trail, whim });
    const shortfall = isThere ? -1 : score.plainly(next);
    if (shortfall < this.least) [this.least, this.best] = [shortfall, trail];
  }
}

/** No two of them are of a kind. */
function bestOf(
  variants: readonly Variant[],
  yardstick: Yardstick,
  thrifts: readonly number[],
  count: number,
): Variant[] {
  let left = variants.map((variant) => {
    const { state, node } = variant.position;
    return { variant, standing: yardstick.standingOf(state, node) };
  });
  const kept: Variant[] = [];
  while (kept.length < count && left.length > 0) {
    const thrift = thrifts[kept.length % thrifts.length]!;
    const costOf = ({ standing }: (typeof left)[number]): number =>
      standing.miss - thrift * standing.savings;
    const best = left.reduce((a, b) => (costOf(b) < costOf(a) ? b : a));
    kept.push(best.variant);
    left = left.filter(({ standing }) => standing.kind !== best.standing.kind);
  }
  return kept;
}

function answersOn(end: Trail, log: readonly Asked[]): number[] {
  const days: (readonly number[])[] = [];
  let trail = end;
  for (; typeof trail !== "number"; trail = trail.before)
    days.push(trail.given);
  const known = log.slice(0, trail).map(({ answer }) => answer);
  return [...known, ...days.reverse().flat()];
}
