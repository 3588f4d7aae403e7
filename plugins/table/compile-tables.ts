import { readFile } from "node:fs/promises";
import path from "node:path";
import { Mistake } from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";
import { decodeText } from "../project/read-text.ts";

const MANIFEST = /^tables\/[^/]+\.ya?ml$/i;

/** The pass that compiles content/tables/*.yaml. A game with none never loads the table compiler. */
export async function compileTables(project: Project): Promise<void> {
  for (const file of project.files.filter((name) => MANIFEST.test(name))) {
    const { addTable } = await import("./add-table.ts");
    const bytes = await readFile(path.join(project.dir, "content", file));
    try {
      addTable(project, file, decodeText(bytes));
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      const place = { file: `content/${file}`, line: 1, column: 1 };
      project.diagnostics.push(error.at(place));
    }
  }
}
