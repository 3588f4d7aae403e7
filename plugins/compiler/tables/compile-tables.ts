import type { Project } from "../project/project.ts";

const MANIFEST = /^tables\/[^/]+\.ya?ml$/i;

/** The pass that compiles content/tables/*.yaml. A game with none never loads the table compiler. */
export async function compileTables(project: Project): Promise<void> {
  const files = project.files.filter((name) => MANIFEST.test(name));
  if (files.length === 0) return;
  const { addTable, tableName } = await import("./compile.ts");
  const played = tablesIn(project.scenes);
  const planned = tablesIn(project.unpublished);
  // A table that only drafts play is a draft too.
  for (const file of files)
    if (played.has(tableName(file)) || !planned.has(tableName(file)))
      addTable(project, file);
}

function tablesIn(scenes: Project["scenes"]): Set<string> {
  const names = new Set<string>();
  for (const { scene } of scenes.values())
    for (const op of scene.ops) if (op.op === "table") names.add(op.name);
  return names;
}
