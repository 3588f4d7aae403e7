// What kind of thing a gap is about, and how many of its points make a turn.
import type { Clocks } from "../proof/clocks.ts";
import type { Gap } from "../proof/formula.ts";
import {
  bounds,
  clamp,
  quantitiesIn,
  type Quantity,
  type Range,
  type Term,
} from "../proof/terms.ts";
import type { Pace } from "./paces.ts";
import type { Sources } from "./sources.ts";

/** What is known of a gap whatever the state. */
export interface Scale {
  /** By how much one turn can close it. */
  readonly step: number;
  readonly smooth: Term;
  /** How much further off, in turns, the worst roll of the dice leaves it than the average one. */
  readonly risk: number;
  /** It closes at least as fast as it opens. */
  readonly recovers: boolean;
  /** Nothing closes it bit by bit, so if it does close, that is all at once, as energy comes back overnight. */
  readonly isRefilled: boolean;
  /** It can open again, and starts out closed or nearly so, as money does. */
  readonly isSpent: boolean;
  /** Equal for gaps in the same quantities. */
  readonly subject: string;
  /** Whether it opens as the first of them grows. */
  readonly rises: boolean;
  /** It hangs on the time, or on what is used up. */
  readonly isTimed: boolean;
  /** No answer closes it: it is timed, or its mark is past a limit. */
  readonly fixed: boolean;
  /** It hangs on an answer that is given afresh each day. */
  readonly isChosen: boolean;
  /** It hangs on what the last scene works out. */
  readonly isReckoned: boolean;
  /** No routine closes it: only an event does, or a purchase, or an exam. */
  readonly isMilestone: boolean;
  /** Equal for gaps that are written alike. */
  readonly key: string;
}

/** A score has no pace of its own, and is taken to need so many turns at most. */
const SCORE_TURNS = 100;

interface Mechanics {
  readonly clocks: Clocks;
  readonly sources: Sources;
  readonly paces: ReadonlyMap<Quantity, Pace>;
}

export function middle(range: Range): number {
  const sum = range[0] + range[1];
  return Number.isFinite(sum) ? sum / 2 : clamp([0, 0], range)[0];
}

export function scaleOf({ gap }: Gap, mechanics: Mechanics): Scale {
  const { sources, paces } = mechanics;
  const quantities = quantitiesIn(gap);
  const smooth = smoothed(gap);
  const effects = quantities.flatMap((one) =>
    (paces.get(one) ?? []).map((pace) => effectOn(smooth, one, pace)),
  );
  const [closing, opening] = [
    -Math.min(0, ...effects),
    Math.max(0, ...effects),
  ];
  const atFirst = bounds(smooth, ({ initial }) => initial);
  const isReckoned = quantities.some(sources.isReckoned);
  const guess = isReckoned ? Math.abs(middle(atFirst)) / SCORE_TURNS : 0;
  const step = closing || opening || Math.max(guess, 1);
  const isTimed = dependOnTimeAlone(quantities, mechanics);
  const spread = atFirst[1] - atFirst[0];
  return {
    smooth,
    step,
    risk: Number.isFinite(spread) ? spread / 2 / step : 0,
    recovers: closing > 0 && closing >= opening,
    isSpent: opening > 0 && middle(atFirst) <= 2 * closing,
    isRefilled: closing === 0,
    subject: quantities.map(({ id }) => id).join(),
    rises: quantities.length > 0 && effectOn(smooth, quantities[0]!, 1) > 0,
    fixed: isTimed || bounds(gap, sources.rangeOf)[0] > 0,
    isTimed,
    isReckoned,
    isChosen: quantities.some(sources.isChosen),
    isMilestone: !quantities.some(sources.isTrained),
    key: JSON.stringify(gap, (_, part) => part?.id ?? part),
  };
}

/** What so much more of one quantity does to the gap, at the start. */
export function effectOn(gap: Term, quantity: Quantity, more: number): number {
  const [after, before] = [more, 0].map((by) => {
    const value = quantity.initial[0] + by;
    return middle(
      bounds(gap, (one) => (one === quantity ? [value, value] : one.initial)),
    );
  });
  return after! - before!;
}

/** A wait, such as `day - last_date >= 2`, passes by itself. */
function dependOnTimeAlone(
  quantities: readonly Quantity[],
  { clocks, sources, paces }: Mechanics,
): boolean {
  const others = quantities.filter((one) => !clocks.has(one));
  return others.length < quantities.length
    ? !others.some((one) => paces.has(one) || sources.isReckoned(one))
    : others.every(({ isMark, register }) => isMark || register.variable.loop);
}

function smoothed(term: Term): Term {
  if (typeof term === "number") return term;
  if (term[0] === "rounded") return smoothed(term[1]);
  if (term[0] === "/" || term[0] === "÷")
    return ["÷", smoothed(term[1]), smoothed(term[2])];
  if (term[0] === "+" || term[0] === "-" || term[0] === "*")
    return [term[0], smoothed(term[1]), smoothed(term[2])];
  return term;
}
