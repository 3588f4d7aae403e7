import {
  Mistake,
  type Diagnostic,
} from "../../compiler/diagnostics/diagnostic.ts";
import { placeOfBlock, type Block } from "./model/blocks.ts";
import { replay, type Replay, type Route } from "./replay.ts";
import { isEnding, isSimpler, type Survey } from "./search/survey.ts";

export type Ending = {
  id: string;
  /** Where it is first written. The implicit ending has no place. */
  file?: string;
  line?: number;
} & (({ status: "reached" } & Route) | { status: "impossible" | "unknown" });

/** A verdict for each ending, and a warning for each impossible one. */
export function judgeEndings(survey: Survey): {
  endings: Ending[];
  diagnostics: Diagnostic[];
  /** The options and alternatives that the routes take, as `file:index`. */
  branches: Set<string>;
} {
  const sites = new Map<string, Block[]>();
  for (const block of survey.model.blocks.all.filter(isEnding)) {
    const id = block.op?.op === "ending" ? block.op.ending : "end";
    sites.set(id, [...(sites.get(id) ?? []), block]);
  }

  const endings: Ending[] = [];
  const branches = new Set<string>();
  const diagnostics: Diagnostic[] = [];
  for (const [id, blocks] of sites) {
    const { route, branches: taken = [] } = routeTo(survey, id, blocks) ?? {};
    for (const branch of taken) branches.add(branch);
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
  return { endings, diagnostics, branches };
}

function routeTo(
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
