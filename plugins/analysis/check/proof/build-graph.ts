import type { Parts } from "./exits.ts";
import { Graph } from "./graph.ts";

/** How deep calls are told apart: the first of these whose graph is small enough. */
const DEPTHS = [12, 4, 2, 1, 0];

export function buildGraph(parts: Parts): Graph {
  const limit = 20_000 + 4 * parts.blocks.all.length;
  for (const depth of DEPTHS) {
    const exact = new Graph(parts, depth, false);
    if (exact.expand(limit)) return exact;
    if (depth > 0 && !exact.hasDraws) continue;
    const shared = new Graph(parts, depth, true);
    if (shared.expand(depth === 0 ? Infinity : limit)) return shared;
  }
  throw new Error("A graph with no limit is always complete.");
}
