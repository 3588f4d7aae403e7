import { printDiagnostics } from "../diagnostics/report.ts";
import { loadProject } from "../project/load-project.ts";
import { stopsPlay, type Project } from "../project/project.ts";

/** For a command that writes files from the story. With errors in it, it prints them and fails the command. */
export async function loadPlayable(dir: string): Promise<Project | undefined> {
  const project = await loadProject(dir);
  const errors = project.diagnostics.filter(stopsPlay);
  if (errors.length === 0) return project;
  printDiagnostics(errors, project.dir);
  process.exitCode = 1;
  return undefined;
}
