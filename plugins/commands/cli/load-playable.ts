import type { Diagnostic } from "../../compiler/diagnostics/diagnostic.ts";
import { printDiagnostics } from "../../compiler/diagnostics/report.ts";
import { loadProject } from "../../compiler/load/load-project.ts";
import { stopsPlay, type Project } from "../../compiler/project/project.ts";

/** For a command that writes files from the story. With errors in it, it prints them and fails the command. */
export async function loadPlayable(dir: string): Promise<Project | undefined> {
  const project = await loadProject(dir);
  return failsOn(project.diagnostics, project.dir) ? undefined : project;
}

/** If any of these stop play, it prints those and fails the command. */
export function failsOn(diagnostics: Diagnostic[], dir: string): boolean {
  const errors = diagnostics.filter(stopsPlay);
  if (errors.length === 0) return false;
  printDiagnostics(errors, dir);
  process.exitCode = 1;
  return true;
}
