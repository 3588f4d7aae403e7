// Loaded after the first line.
import type { Op } from "../story/program.ts";
import type { Position, State } from "../story/state.ts";
import type { Need } from "../story/story.ts";
import { loadComponents } from "./components.ts";
import type { FetchedStory } from "./fetched-story.ts";
import { lookAhead, type Upcoming } from "./look-ahead.ts";

const OPS_AHEAD = 150;
const NEEDS_AHEAD = 6;
/** A jump into a long scene takes its labels, then its ops. */
const ROUNDS = 2;
/** Besides those that hold what may come next. The backlog lies in these. */
const RECENT_CHUNKS = 3;

/**
 * Call it after each commit. It frees what is far behind, fetches what may come next, and gives the ops
 * that may come next, nearest first. It never rejects: a step asks again for whatever failed here.
 */
export async function prefetch(
  story: FetchedStory,
  state: State,
): Promise<Op[]> {
  const returns = state.stack.slice(-1).map(({ site }) => site);
  const queued = state.duties.queue?.slice(0, 1).map(({ site }) => site) ?? [];
  const from = [state.at, ...returns, ...queued];

  let { upcoming, needs } = survey(story, from);
  story.evict(RECENT_CHUNKS, upcoming);
  // Wanting them again keeps the present scenes the last to be freed.
  needs.unshift(...from.map((at): Need => ({ type: "op", ...at })));

  for (let round = 0; round <= ROUNDS && needs.length > 0; round++) {
    const results = await Promise.allSettled(needs.map((it) => story.load(it)));
    ({ upcoming, needs } = survey(story, from));
    if (results.some(({ status }) => status === "rejected")) break;
  }
  for (const file of new Set(upcoming.map(({ file }) => file)))
    loadComponents(file).catch(() => {});
  return upcoming.map(({ op }) => op);
}

function survey(
  story: FetchedStory,
  from: Position[],
): { upcoming: Upcoming[]; needs: Need[] } {
  const upcoming: Upcoming[] = [];
  const needs: Need[] = [];
  for (const found of lookAhead(story, from)) {
    if ("op" in found) upcoming.push(found);
    else if (needs.length < NEEDS_AHEAD) needs.push(found);
    if (upcoming.length === OPS_AHEAD) break;
  }
  return { upcoming, needs };
}
