import type { Project } from "../project/project.ts";

const MANIFEST = /^tables\/[^/]+\.ya?ml$/i;

/** The pass that compiles content/tables/*.yaml. A game with none never loads the table compiler. */
export async function compileTables(project: Project): Promise<void> {
  for (const file of project.files.filter((name) => MANIFEST.test(name))) {
    const { addTable } = await import("./add-table.ts");
    addTable(project, file);
  }
}
