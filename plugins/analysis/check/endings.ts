import {
  Mistake,
  type Diagnostic,
} from "../../compiler/diagnostics/diagnostic.ts";
import { groupBy } from "../../../src/story/maps.ts";
import type { Obstacle } from "./balance/obstacles.ts";
import { placeOfBlock, type Block } from "./model/blocks.ts";
import { replay, type Replay, type Route } from "./replay.ts";
import { endingAt, isEnding, isSimpler, type Survey } from "./search/survey.ts";

export type Ending = {
  id: string;
  /** Where it is first written. The implicit ending has no place. */
  file?: string;
  line?: number;
  /** The share of random players who came to it, from 0 to 1. */
  share?: number;
} & (
  | ({ status: "reached" } & Route)
  | { status: "impossible" | "unknown"; obstacle?: Obstacle }
);

/** By ending: the blocks that give it. */
export function endingBlocks({ model }: Survey): Map<string, Block[]> {
  const endings = model.blocks.all.filter(isEnding);
  return groupBy(endings, (block) => endingAt(block)!);
}

/** A verdict for each ending, and a warning for each impossible one. */
export function judgeEndings(survey: Survey): {
  endings: Ending[];
  diagnostics: Diagnostic[];
} {
  const endings: Ending[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const [id, blocks] of endingBlocks(survey)) {
    const route = routeTo(survey, id, blocks)?.route;
    if (blocks[0]!.kind === "end") {
      if (route) endings.push({ id, status: "reached", ...route });
      continue;
    }
    const place = placeOfBlock(blocks[0]!);
    const at = { file: place.file, line: place.line };
    if (route) {
      endings.push({ id, status: "reached", ...route, ...at });
    } else if (blocks.some((one) => survey.statusOf(one) !== "impossible")) {
      endings.push({ id, status: "unknown", ...at });
    } else {
      endings.push({ id, status: "impossible", ...at });
      const mistake = new Mistake(
        "unreachable-ending",
        `No playthrough can reach the ending \`${id}\`.`,
        "Link to its section, or loosen the conditions on the way to it.",
      );
      diagnostics.push(mistake.at(place, "warning"));
    }
  }
  return { endings, diagnostics };
}

/** The simplest that the players' machine follows to the ending. */
export function routeTo(
  { witnesses, model }: Survey,
  id: string,
  blocks: Block[],
): Replay | undefined {
  const states = blocks
    .flatMap((block) => witnesses[block.id] ?? [])
    .sort((a, b) => Number(isSimpler(b, a)) - Number(isSimpler(a, b)));
  for (const state of states) {
    const played = replay(model, state, Math.max(state.block.length - 1, 0));
    const rest = played?.history.at(-1)?.state.rest;
    if (rest?.type === "ending" && rest.id === id) return played;
  }
  return undefined;
}
