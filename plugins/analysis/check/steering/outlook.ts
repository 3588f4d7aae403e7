// How far the ways from a fork are looked into before they count as having met again.
import type { Gauge } from "../mechanics/gauge.ts";
import { isQuestion } from "../model/blocks.ts";
import type { Region } from "../proof/loop-shape.ts";
import type { Approach } from "../proof/slice.ts";
import { quantitiesIn } from "../proof/terms.ts";

export interface Outlook {
  readonly join: number | undefined;
  /** Those that the fork's options open. */
  readonly menus: readonly number[];
  /** In nodes. */
  readonly size: number;
}

/** How many nodes after a menu its plan may be carried out. */
const NEARBY = 20;

export function outlookFrom(
  fork: number,
  gauge: Gauge,
  approach: Approach,
): Outlook {
  const { nodes } = gauge.sources.shape.flow.graph;
  const asks = (id: number): boolean => isQuestion(nodes[id]!.block);
  const { inside, join } = regionOf(fork, gauge, approach);
  return {
    join,
    menus: asks(fork) ? inside.filter(asks) : [],
    size: inside.length,
  };
}

/** An answer that only notes a plan takes in the fork that then carries it out. */
function regionOf(fork: number, gauge: Gauge, approach: Approach): Region {
  const { shape } = gauge.sources;
  const isWanted = (node: number): boolean => approach.has(node);
  const near = shape.regionOf(fork, isWanted);
  const noted = near.inside
    .flatMap((node) => shape.ways[node]!.flatMap(({ sets }) => sets))
    .flatMap(([set]) => (gauge.isCount(set) || set.isMark ? [] : set));
  let next = noted.length > 0 ? near.join : undefined;
  for (let left = NEARBY; next !== undefined && left > 0; left--) {
    const [way, other] = shape.ways[next]!;
    if (other) {
      if (!quantitiesIn(way!.guard).some((one) => noted.includes(one))) break;
      const { inside, join } = shape.regionOf(next, isWanted);
      return { inside: [...near.inside, next, ...inside], join };
    }
    next = way?.to.id;
  }
  return near;
}
