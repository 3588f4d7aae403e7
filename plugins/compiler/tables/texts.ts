// A table's words, for translation. A translated table has the same rules, ids and scripts.
import type { TextKey } from "../../../src/table/data.ts";
import type { Mistake } from "../diagnostics/diagnostic.ts";
import type { Project, ProjectTable } from "../project/project.ts";
import type { SourceText } from "./compilation.ts";
import { compileTable } from "./compile.ts";

/** In the order of the manifest. */
export function tableTexts(project: Project, name: string): SourceText[] {
  const { path, source } = project.tables.get(name)!;
  const { sources } = compileTable(project, path, source).compilation!;
  return sources.toSorted((a, b) => a.line - b.line);
}

/** Into `project.game.language`. A text whose translation is missing or has a mistake stays as it was written. */
export function translateTable(
  project: Project,
  name: string,
  translations: ReadonlyMap<TextKey, string>,
): { table: ProjectTable; mistakes: Map<TextKey, Mistake> } {
  const { path, source } = project.tables.get(name)!;
  const compiled = compileTable(project, path, source, translations);
  return {
    table: compiled.table!,
    mistakes: compiled.compilation!.mistranslations,
  };
}
