import { verifyAssets } from "../../compiler/assets/verify.ts";
import {
  byPlace,
  type Diagnostic,
} from "../../compiler/diagnostics/diagnostic.ts";
import { checkModes } from "../../compiler/screens/check-modes.ts";
import { checkTheme } from "../../compiler/screens/theme.ts";
import { stopsPlay, type Project } from "../../compiler/project/project.ts";
import { checkRecordedSaves } from "../saves/check-recorded.ts";
import { checkTables } from "../../compiler/tables/check-tables.ts";
import {
  checkLanguages,
  type LanguageReport,
} from "../../compiler/languages/check-languages.ts";
import type { Coverage } from "../../compiler/languages/coverage.ts";
import { checkScenarios } from "../testing/scenarios.ts";
import { analyse, type DeadEnds } from "../check/analyse.ts";
import type { Effort } from "../check/effort.ts";
import type { Ending } from "../check/endings.ts";
import type { Finding } from "../check/findings.ts";
import { placeOfBlock } from "../check/model/blocks.ts";
import type { Survey } from "../check/search/survey.ts";
import type { LineCounts } from "../check/unreachable.ts";
import { judgeUnlocks } from "../check/unlocks.ts";
import { unreadVariables, unusedAssets } from "../check/unused.ts";
import { countWords, type WordCounts } from "../check/words.ts";

export interface CheckOptions {
  /** Makes the findings of the route analysis errors. */
  strict?: boolean;
  /** For the route analysis. By default a build's. */
  effort?: Effort;
  /** From a build, which has been through the languages already. */
  languages?: LanguageReport;
  /** Is given all that the route analysis found, for an editor to ask about. */
  onSurvey?(survey: Survey): void;
}

/** A story with errors cannot be analysed, and has only `diagnostics`. Missing art and sound are no obstacle. */
export interface Report {
  diagnostics: Finding[];
  endings: Ending[];
  randomPlayers?: number;
  lines?: LineCounts;
  deadEnds?: DeadEnds;
  words?: WordCounts;
  languages?: Coverage[];
}

/** Everything that `paperstage check` reports. */
export async function checkProject(
  project: Project,
  { strict, effort, languages, onSurvey }: CheckOptions = {},
): Promise<Report> {
  const playable = !project.diagnostics.some(stopsPlay);
  const localised = playable
    ? (languages ?? (await checkLanguages(project)))
    : undefined;
  await verifyAssets(project);
  const found = [
    ...project.diagnostics,
    ...checkModes(project),
    ...(await checkTheme(project)),
  ];
  if (!localised) return { diagnostics: found.sort(byPlace), endings: [] };

  const { survey, diagnostics, ...verdicts } = await analyse(project, effort);
  onSurvey?.(survey);
  const severity = strict ? "error" : "warning";
  return {
    diagnostics: [
      ...withoutDisproved(found, survey),
      ...[...diagnostics, ...checkTables(project)].map((finding): Finding => ({
        ...finding,
        severity,
      })),
      ...unreadVariables(project),
      ...judgeUnlocks(survey),
      ...localised.diagnostics,
      ...unusedAssets(project),
      ...checkScenarios(project),
      ...(await checkRecordedSaves(project)),
    ].sort(byPlace),
    ...verdicts,
    words: countWords(project),
    languages: localised.languages,
  };
}

/** The compiler warns of an implicit ending by the story's shape alone. The analysis may know that it cannot happen. */
function withoutDisproved(found: Diagnostic[], survey: Survey): Diagnostic[] {
  const { blocks } = survey.model;
  const canEnd = survey.statusOf(blocks.end) !== "impossible";
  const possible = new Set(
    blocks.all
      .filter(({ op }) => op?.op === "end" || op?.op === "return")
      .filter((block) => canEnd && survey.statusOf(block) !== "impossible")
      .map(placeOfBlock)
      .map(({ file, line }) => `${file}:${line}`),
  );
  return found.filter(
    ({ code, file, line }) =>
      code !== "implicit-ending" || possible.has(`${file}:${line}`),
  );
}
