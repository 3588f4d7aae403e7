// The arrows of the map: each way from a box to the next.
import type { Block } from "../check/model/blocks.ts";
import type { Survey } from "../check/search/survey.ts";
import { wordsOf } from "../check/words.ts";
import type { Box, Boxes } from "./boxes.ts";
import { pathsFrom, pathsFromPool, type Path } from "./paths.ts";

export interface Arrow {
  readonly from: Box;
  readonly to: Box;
  /** The story comes back from there. */
  readonly call: boolean;
  readonly impossible: boolean;
  readonly ways: Way[];
}

export interface Way extends Path {
  readonly start: Block;
  /** The text of the option that it starts with. */
  readonly option?: string;
}

export function arrowsFrom(survey: Survey, boxes: Boxes, from: Box): Arrow[] {
  const { model } = survey;
  if (from.kind === "pool")
    return pathsFromPool(model, boxes, from).map((path) => ({
      from,
      to: path.to,
      call: true,
      impossible: from.status === "impossible",
      ways: [{ ...path, start: path.last }],
    }));

  const block = model.blocks.at(from);
  const arrows = new Map<string, Arrow>();

  function follow(index: number, option?: string): void {
    const start = model.blocks.after(block, index);
    for (const path of pathsFrom(model, boxes, block, start)) {
      const { to, last, call, changes } = path;
      // That a call comes back goes without saying.
      if (to.kind === "return" && option === undefined && changes.length === 0)
        continue;
      const impossible = [start, last].some(
        (one) => survey.statusOf(one) === "impossible",
      );
      const key = `${to.id} ${call} ${impossible}`;
      if (!arrows.has(key))
        arrows.set(key, { from, to, call, impossible, ways: [] });
      arrows.get(key)!.ways.push({ ...path, start, option });
    }
  }

  const { op } = block;
  if (from.kind === "section" || from.kind === "merge") follow(from.index);
  if (from.kind === "choice" && op?.op === "choice") {
    for (const option of op.options)
      follow(option.to, option.else ? "(else)" : wordsOf(option.text, "…"));
    if (survey.statusOf(model.blocks.emptyOf(block)) === "reached")
      follow(op.end, "(nothing to pick)");
    if (op.timeout !== undefined && !op.options.some((option) => option.else))
      follow(op.end, "(time runs out)");
  }
  return [...arrows.values()];
}
