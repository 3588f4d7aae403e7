// Works back from what no lesson teaches, such as the flag at the end of a chain of events, to what must hold on the way there.
import type { Gap } from "../proof/formula.ts";
import type { Course } from "./course.ts";
import { FIXED } from "../mechanics/gauge.ts";
import { hopefully } from "../mechanics/odds.ts";
import { INVESTMENT_WEIGHT, keeping, type Aim, type Plan } from "./plan.ts";
import type { Source } from "../mechanics/sources.ts";

const MILESTONE_WEIGHT = 30;
/** No more sources than this are weighed for one aim, and no longer chain is followed. */
const MAX_SOURCES = 40;
const MAX_LINKS = 60;

interface Chain {
  /** In turns. */
  readonly cost: number;
  readonly aims: readonly Aim[];
}

/** The plan with an aim for each prerequisite of its others, as seen from the state that the gauge holds. */
export function withPrerequisites(course: Course, plan: Plan): Plan {
  const { gauge, sources, lookAhead } = course;
  const keyOf = (atom: Gap): string => gauge.scaleOf(atom).key;
  const chains = new Map<string, Chain>();

  function chainTo(atom: Gap): Chain {
    const gap = gauge.turnsTo(atom);
    if (gap <= 0 || !gauge.scaleOf(atom).isMilestone)
      return { cost: Math.max(gap, 0), aims: [] };
    const key = keyOf(atom);
    if (!chains.has(key)) {
      // So that nothing is its own prerequisite.
      chains.set(key, { cost: Infinity, aims: [] });
      if (chains.size < MAX_LINKS) chains.set(key, cheapestTo(atom, gap));
    }
    return chains.get(key)!;
  }

  /** Takes the cheapest sources until they close the gap. */
  function cheapestTo(atom: Gap, gap: number): Chain {
    const offers = sources
      .behind(atom.gap)
      .map((source) => ({
        source,
        gain: gap - gauge.turnsAfter(atom, [source.quantity, source.term]),
      }))
      .filter(({ gain }) => gain > 0)
      .slice(0, MAX_SOURCES)
      .map((offer) => ({ ...offer, ...chainThrough(offer.source, atom) }))
      .map((offer) => ({ ...offer, enough: offer.gain >= gap }))
      .sort((a, b) => +b.enough - +a.enough || a.cost - b.cost);
    let [cost, aims, left] = [1, [] as Aim[], gap];
    for (const offer of offers) {
      cost += offer.cost;
      aims = [...new Set([...aims, ...offer.aims])];
      left -= offer.source.isRare ? offer.gain : Infinity;
      if (left <= 0) return { cost, aims };
    }
    return { cost: Infinity, aims };
  }

  function chainThrough({ gates }: Source, serves: Gap): Chain {
    let [cost, aims] = [0, [] as Aim[]];
    lookAhead.work += 4 * gates.length;
    for (const gate of gates) {
      for (const atom of gauge.unmet(hopefully(gate.way.guard))) {
        const { fixed, isChosen, isMilestone, key } = gauge.scaleOf(atom);
        if (fixed || isChosen) continue;
        const before = chainTo(atom);
        const weight = isMilestone ? MILESTONE_WEIGHT : INVESTMENT_WEIGHT;
        const margin = isMilestone ? 0 : gauge.scaleOf(atom).risk;
        cost += before.cost + (plan.dropped.includes(key) ? FIXED : 0);
        aims = [
          ...aims,
          keeping(atom, { opens: gate, once: true, serves, weight, margin }),
          ...before.aims,
        ];
      }
    }
    // One link may ask for a good name, and the next for a bad one.
    const inTurn = [...new Set(aims)].map((aim) => {
      const earlier = aims.find(
        (other) => other.serves !== serves && gauge.clash(aim.atom, other.atom),
      );
      return aim.serves === serves && earlier
        ? { ...aim, after: earlier.serves }
        : aim;
    });
    return { cost, aims: inTurn };
  }

  const nameOf = ({ atom, serves }: Aim): string =>
    keyOf(atom) + keyOf(serves!);
  const own = plan.aims.filter(({ serves }) => !serves);
  const needed = new Map(
    own.flatMap(({ atom }) => chainTo(atom).aims).map((a) => [nameOf(a), a]),
  );
  // What has been learnt about one is kept.
  for (const aim of plan.aims)
    if (aim.serves && needed.has(nameOf(aim))) needed.set(nameOf(aim), aim);
  return { ...plan, aims: [...own, ...needed.values()] };
}
