// What a player sees to, and in which order: safety, then supplies, then whatever is due first.
import type { Gauge } from "../../mechanics/gauge.ts";
import type { Gap } from "../../proof/formula.ts";
import { ALWAYS, whileUnmet, type Rule } from "../rules/strategy.ts";
import type { Step } from "./recipe.ts";

export interface Priority {
  readonly kind: "safety" | "supply" | "trial" | "target";
  /** A new priority takes the place of one of the same kind and name. */
  readonly name: string;
  /** The steps are taken while this is unmet, or less than the `margin` past met. */
  readonly atom?: Gap;
  readonly margin: number;
  /** Below 1, it is seen to as if it were due so much sooner. */
  readonly haste: number;
  readonly steps: readonly Step[];
  /** For a trial: the menu or the fork at which it is set. */
  readonly trial?: number;
}

/** The first two kinds come before any deadline. */
const RANKS = { safety: -4, supply: -2, trial: 0, target: 0 };

export const isUpkeep = ({ kind }: Priority): boolean => RANKS[kind] < 0;

export function rulesOf(list: readonly Priority[], gauge: Gauge): Rule[] {
  const all = list.flatMap(({ kind, atom, margin, haste, steps }) => {
    const own = atom ? [whileUnmet(atom, gauge.scaleOf(atom), margin)] : [];
    return steps.map(({ picks, limits, deadline }) => ({
      due: RANKS[kind] + haste * deadline.share,
      rule: {
        picks,
        limits: [...deadline.limits, ...own, ...limits],
        ...ALWAYS,
      },
    }));
  });
  return all.sort((a, b) => a.due - b.due).map(({ rule }) => rule);
}
