import { byPlace, type Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";

export interface CheckOptions {
  /** Makes the findings of the route analysis errors. */
  strict?: boolean;
}

export interface Report {
  diagnostics: Diagnostic[];
  endings: never[];
}

/** Everything that `paperstage check` reports. */
export async function checkProject(
  project: Project,
  _options: CheckOptions = {},
): Promise<Report> {
  return { diagnostics: project.diagnostics.toSorted(byPlace), endings: [] };
}
