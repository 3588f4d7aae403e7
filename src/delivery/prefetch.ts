// Loaded after the first line.
import type { Op } from "../story/program.ts";
import type { State } from "../story/state.ts";
import type { Need } from "../story/story.ts";
import { loadComponents } from "./components.ts";
import type { FetchedStory } from "./fetched-story.ts";
import { lookAhead } from "./look-ahead.ts";

const OPS_AHEAD = 150;
const NEEDS_AHEAD = 6;
/** A jump into a long scene takes its labels, then its ops. */
const ROUNDS = 2;
const CHUNKS_IN_MEMORY = 10;

/**
 * Call it after each commit. It frees what is far behind, fetches what may come next, and gives the ops
 * that may come next, nearest first. It never rejects: a step asks again for whatever failed here.
 */
export async function prefetch(
  story: FetchedStory,
  state: State,
): Promise<Op[]> {
  story.evict(CHUNKS_IN_MEMORY);
  const returns = state.stack.slice(-1).map(({ site }) => site);
  const queued = state.duties.queue?.slice(0, 1).map(({ site }) => site) ?? [];
  const from = [state.at, ...returns, ...queued];
  // Wanting them again keeps the present scenes the last to be freed.
  let needs: Need[] = from.map((at) => ({ type: "op", ...at }));
  let ops: Op[] = [];
  const files = new Set<string>();

  for (let round = 0; round <= ROUNDS && needs.length > 0; round++) {
    const results = await Promise.allSettled(needs.map((it) => story.load(it)));
    needs = [];
    ops = [];
    for (const found of lookAhead(story, from)) {
      if ("op" in found) {
        ops.push(found.op);
        files.add(found.file);
      } else if (needs.length < NEEDS_AHEAD) needs.push(found);
      if (ops.length === OPS_AHEAD) break;
    }
    if (results.some(({ status }) => status === "rejected")) break;
  }
  for (const file of files) loadComponents(file).catch(() => {});
  return ops;
}
