import type { Project, ProjectTable } from "../project/project.ts";
import { tableTexts, translateTable } from "../tables/texts.ts";
import type { Catalog } from "./catalog.ts";
import { useTranslations, type Outcome } from "./outcome.ts";
import type { Part, Text } from "./part.ts";

type TablePart = Part<Text & { key: string }>;

const known = new WeakMap<ProjectTable, TablePart>();

export function tablePart(project: Project, name: string): TablePart {
  const table = project.tables.get(name)!;
  if (!known.has(table)) {
    const texts = tableTexts(project, name)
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
  const { table, mistakes } =
    wanted.size > 0
      ? translateTable(project, name, wanted)
      : { table: project.tables.get(name)!, mistakes: undefined };
  const outcome = useTranslations(catalog, part, ({ key }) => {
    if (mistakes?.has(key)) throw mistakes.get(key);
  });
  return { ...outcome, table };
}
