// Which boxes and ways the proved route to each ending takes.
import { endingBlocks, routeTo } from "../check/endings.ts";
import type { Block } from "../check/model/blocks.ts";
import type { Route } from "../check/replay.ts";
import type { Survey } from "../check/search/survey.ts";
import type { Arrow, Way } from "./arrows.ts";
import type { Box, Boxes } from "./boxes.ts";

export interface LitRoute {
  readonly ending: string;
  readonly route: Route;
  readonly parts: ReadonlySet<Box | Way>;
}

export function routesOf(
  survey: Survey,
  boxes: Boxes,
  arrows: readonly Arrow[],
): LitRoute[] {
  const waysTo = new Map<Box, Way[]>(boxes.all.map((box) => [box, []]));
  for (const { to, ways } of arrows) waysTo.get(to)!.push(...ways);
  const isEvent = (box: Box): boolean =>
    waysTo.get(box)!.some(({ last }) => last.kind === "pool");

  return [...endingBlocks(survey)].flatMap(([ending, blocks]) => {
    const played = routeTo(survey, ending, blocks);
    if (!played) return [];
    const parts = new Set<Box | Way>();
    const lastRun = new Map<Block, number>();
    function arrive(
      box: Box,
      block: Block,
      time: number,
      previous?: Block,
    ): void {
      parts.add(box);
      const ways = waysTo
        .get(box)!
        .filter(({ start }) => lastRun.has(start) || start === block);
      const jumped = ways.filter(
        ({ departs, last }) => departs && last === previous,
      );
      const queued = ways.filter(
        ({ last }) => last.op?.op === "queue" && lastRun.has(last),
      );
      const taken =
        [jumped, queued, ways.filter(({ departs }) => !departs)].find(
          ({ length }) => length > 0,
        ) ?? [];
      // Options that meet again share their last steps. The one that ran last is the one that led here.
      const began = ({ start, departs }: Way): number =>
        start === block && !departs ? time : (lastRun.get(start) ?? -1);
      const latest = Math.max(...taken.map(began));
      for (const way of taken) if (began(way) === latest) parts.add(way);
    }

    played.blocks.forEach((block, time) => {
      let previous = played.blocks[time - 1];
      const pool = previous && boxes.poolAt(previous);
      if (pool && boxes.in(block).some(isEvent)) {
        arrive(pool, block, time, previous);
        previous = survey.model.blocks.pool;
        lastRun.set(previous, time);
      }
      for (const box of boxes.in(block)) {
        // The end of a file is an ending only for the route that stops there.
        if (box.kind !== "ending" || time === played.blocks.length - 1)
          arrive(box, block, time, previous);
      }
      lastRun.set(block, time);
    });
    return { ending, route: played.route, parts };
  });
}
