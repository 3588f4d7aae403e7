import type { Project } from "../../compiler/project/project.ts";
import type { Effort } from "./effort.ts";
import { judgeEndings, type Ending } from "./endings.ts";
import { explore } from "./explore.ts";
import { routedFindings, type Finding } from "./findings.ts";
import { placeOfBlock } from "./model/blocks.ts";
import type { Survey } from "./search/survey.ts";
import { unsettledLoops } from "./search/traps.ts";
import { judgeText, type LineCounts } from "./unreachable.ts";

/** Places with no way out. With none of either kind, there is proved to be none. */
export interface DeadEnds {
  found: number;
  /** The loops that may hold one, as `file:line`. */
  unknown: string[];
}

export interface Analysis {
  survey: Survey;
  endings: Ending[];
  lines: LineCounts;
  deadEnds: DeadEnds;
  /** All are warnings. */
  diagnostics: Finding[];
}

/** The route analysis of a project that has no errors. */
export async function analyse(
  project: Project,
  effort?: Effort,
): Promise<Analysis> {
  const survey = await explore(project, effort);
  const { endings, diagnostics: ofEndings } = judgeEndings(survey);
  const { lines, diagnostics: ofText } = judgeText(survey);
  const diagnostics = [...ofEndings, ...ofText, ...routedFindings(survey)];
  const deadEnds = deadEndsOf(survey);
  return { survey, endings, lines, deadEnds, diagnostics };
}

function deadEndsOf(survey: Survey): DeadEnds {
  const places = unsettledLoops(survey).map(({ nodes }) => {
    const { file, line } = placeOfBlock(nodes[0]!.block);
    return `${file}:${line}`;
  });
  return { found: survey.traps.length, unknown: [...new Set(places)] };
}
