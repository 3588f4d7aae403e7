import type { Project, ProjectTable } from "../project/project.ts";
import { compileTable } from "../tables/compile.ts";
import type { Catalog } from "./catalog.ts";
import { useTranslations, type Outcome } from "./outcome.ts";
import type { Part, Text } from "./part.ts";

type TablePart = Part<Text & { key: string }>;

const known = new WeakMap<ProjectTable, TablePart>();

/** In the order of the manifest. */
export function tablePart(project: Project, name: string): TablePart {
  const table = project.tables.get(name)!;
  if (!known.has(table)) {
    const { compilation } = compileTable(project, table.path, table.source);
    const texts = compilation!.sources
      .toSorted((a, b) => a.line - b.line)
      .filter(({ source }) => /\S/.test(source))
      .map(({ key, source, line }) => ({
        key,
        context: `table ${name} ${key}`,
        source: source.trim(),
        place: { file: table.path, line, column: 1 },
        notes: ["At a table. It may have {expressions}, and no other markup."],
      }));
    known.set(table, { name: `tables/${name}`, texts });
  }
  return known.get(table)!;
}

/** `project.game` is in the catalog's language already. */
export function translatedTable(
  project: Project,
  name: string,
  catalog: Catalog,
): Outcome & { table: ProjectTable } {
  const part = tablePart(project, name);
  // A table compiles whole, so its translations are gathered first and judged afterwards.
  const wanted = new Map<string, string>();
  useTranslations(catalog, part, ({ key }, { translation }) =>
    wanted.set(key, translation),
  );
  const original = project.tables.get(name)!;
  const { table = original, compilation } =
    wanted.size > 0
      ? compileTable(project, original.path, original.source, wanted)
      : {};
  const outcome = useTranslations(catalog, part, ({ key }) => {
    const mistake = compilation?.mistranslations.get(key);
    if (mistake) throw mistake;
  });
  return { ...outcome, table };
}
