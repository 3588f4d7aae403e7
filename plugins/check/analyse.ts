import type { Project } from "../project/project.ts";
import { judgeEndings, type Ending } from "./endings.ts";
import { explore, type Effort } from "./explore.ts";
import { routedFindings, type Finding } from "./findings.ts";
import { buildModel } from "./model/model.ts";
import type { Survey } from "./search/survey.ts";
import { judgeText, type LineCounts } from "./unreachable.ts";

export interface Analysis {
  survey: Survey;
  endings: Ending[];
  lines: LineCounts;
  /** All are warnings. */
  diagnostics: Finding[];
}

/** The route analysis of a project that has no errors. */
export function analyse(project: Project, effort?: Effort): Analysis {
  const survey = explore(buildModel(project), effort);
  const { endings, diagnostics: ofEndings } = judgeEndings(survey);
  const { lines, diagnostics: ofText } = judgeText(survey);
  const diagnostics = [...ofEndings, ...ofText, ...routedFindings(survey)];
  return { survey, endings, lines, diagnostics };
}
