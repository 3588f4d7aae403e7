import { Mistake } from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";
import { compileTable, tableName } from "./compile.ts";

/** Compiles a manifest into the project. `file` is under content/. */
export function addTable(project: Project, file: string): void {
  const path = `content/${file}`;
  const name = tableName(file);
  const twin = project.tables.get(name);
  if (twin) {
    const message = `${twin.path} is also the table \`${name}\`.`;
    const mistake = new Mistake("bad-table", message, "Rename one of them.");
    project.diagnostics.push(mistake.at({ file: path }));
    return;
  }
  const { text, diagnostics: unreadable } = project.read(file);
  project.diagnostics.push(...unreadable);
  if (unreadable.length > 0) return;

  const { table, diagnostics, compilation } = compileTable(project, path, text);
  project.diagnostics.push(...diagnostics);
  if (table) project.tables.set(name, table);
  for (const [key, place] of compilation?.assets ?? [])
    if (!project.usedAssets.has(key)) project.usedAssets.set(key, place);
}
