// Counts that grow only when an answer has made another grow enough, as a level does with experience.
import type { Edge } from "../proof/graph.ts";
import {
  bounds,
  quantitiesIn,
  type Quantity,
  type Range,
  type Term,
} from "../proof/terms.ts";
import type { Source, Sources } from "./sources.ts";

/** The ways on which they grow. */
export function levelUpsOf(
  sources: Sources,
  counts: readonly Quantity[],
): Set<Edge> {
  const { rank } = sources.shape.flow.ranges;
  const levelUpOf = ({ quantity, gates }: Source): Edge | undefined => {
    const asked = gates.findIndex(sources.gates.asks);
    const isFedBefore = (other: Quantity, fork: number): boolean =>
      other.register !== quantity.register &&
      counts.includes(other) &&
      sources
        .of(other)
        .some(
          (source) =>
            rank[source.node]! < rank[fork]! &&
            source.gates.some(({ way }) => way === gates[asked]!.way),
        );
    return gates
      .slice(0, asked)
      .find(({ fork, way }) =>
        quantitiesIn(way.guard).some((other) => isFedBefore(other, fork)),
      )?.way;
  };
  return new Set(
    counts.flatMap((quantity) => {
      const lessons = sources
        .of(quantity)
        .filter(
          ({ isAsked, isRare, isDrawn }) => isAsked && !isRare && !isDrawn,
        );
      return lessons.every(levelUpOf)
        ? lessons.map((one) => levelUpOf(one)!)
        : [];
    }),
  );
}

/** How far the term is from the wanted truth, in its own points. */
export function pointsTo(
  term: Term,
  get: (quantity: Quantity) => Range,
  wanted = true,
): number {
  if (bounds(term, get)[wanted ? 1 : 0] === Number(wanted)) return 0;
  if (typeof term === "number") return 1;
  switch (term[0]) {
    case "!":
      return pointsTo(term[1], get, !wanted);
    case "&&":
    case "||": {
      const [a, b] = [
        pointsTo(term[1], get, wanted),
        pointsTo(term[2], get, wanted),
      ];
      return (term[0] === "&&") === wanted ? a + b : Math.min(a, b);
    }
    case "<":
    case "<=":
    case ">":
    case ">=": {
      const [low, high] = bounds(["-", term[1], term[2]], get);
      return 1 + Math.abs(low + high) / 2;
    }
    default:
      return 1;
  }
}
