import path from "node:path";
import type { TableData, TextKey } from "../../../src/table/data.ts";
import { createRules } from "../../../src/table/rules.ts";
import { Mistake, type Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Project, ProjectTable } from "../project/project.ts";
import { readYaml } from "../project/read-yaml.ts";
import { compileAbilities } from "./abilities.ts";
import { Compilation } from "./compilation.ts";
import { compileDialogs, compilePhases, compileRules } from "./flow.ts";
import { compileLayout } from "./layout.ts";
import {
  compileCounters,
  compileFacings,
  compileKinds,
  compileParts,
  compilePaths,
  compilePlayers,
  compileStats,
} from "./pieces.ts";
import { tableSchema } from "./schema.ts";
import { compileScript } from "./scripts.ts";

export interface CompiledTable {
  diagnostics: Diagnostic[];
  /** Absent when the YAML cannot be read. With other errors, only its outcomes can be relied on. */
  table?: ProjectTable;
  compilation?: Compilation;
}

export function tableName(file: string): string {
  return path.posix.parse(file).name.normalize("NFC");
}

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

/** `file` is as diagnostics name it: `content/tables/duel.yaml`. */
export function compileTable(
  project: Project,
  file: string,
  source: string,
  translations?: ReadonlyMap<TextKey, string>,
): CompiledTable {
  const { data: manifest, ...yaml } = readYaml(source, file, tableSchema);
  if (!manifest) return { diagnostics: yaml.diagnostics };
  const name = tableName(file);
  const compilation = new Compilation(project, name, manifest, yaml.placeOf);
  compilation.translations = translations;

  // Through JSON, so that Node plays exactly what the page is given.
  const data: unknown = JSON.parse(JSON.stringify(assemble(compilation)));
  const rules = createRules(data, project.config.tableFunctions);
  const writes = [...compilation.writes];
  return {
    diagnostics: compilation.diagnostics,
    table: { data, rules, path: file, source, writes },
    compilation,
  };
}

function assemble(table: Compilation): TableData {
  const { manifest, name, names } = table;
  const title = table.label(["title"], manifest.title, name);
  const paths = compilePaths(table);
  const outcomes = names.declared.outcome.map((key) => [
    key,
    { text: table.text(["outcomes", key], manifest.outcomes?.[key]?.text) },
  ]);
  const data: TableData = {
    name,
    title,
    prompt: table.text(["prompt"], manifest.prompt),
    background: table.picture(["background"], manifest.background, undefined, [
      "backgrounds/",
      `tables/${name}/`,
    ]),
    back: table.picture(["back"], manifest.back, "back"),
    players: compilePlayers(table),
    outcomes: Object.fromEntries(outcomes),
    counters: compileCounters(table),
    stats: compileStats(table),
    facings: compileFacings(table),
    paths,
    layout: {
      wide: compileLayout(table, paths, "wide"),
      tall: compileLayout(table, paths, "tall"),
    },
    kinds: compileKinds(table),
    parts: compileParts(table, paths),
    setup: compileScript(table, ["setup"], manifest.setup),
    phases: compilePhases(table),
    rules: compileRules(table),
    abilities: compileAbilities(table),
    dialogs: compileDialogs(table),
    scripts: table.scripts,
    texts: table.texts,
    reads: [...names.reads],
  };
  if (!table.finishes) addWayOut(table, data);
  return data;
}

/** A table that never says `finish` gets a Done button, if it is clear what that leads to. */
function addWayOut(table: Compilation, data: TableData): void {
  const [outcome, another] = table.names.declared.outcome;
  if (another && table.diagnostics.length === 0)
    table.reject(
      ["outcomes"],
      "The table has several outcomes, and no effect picks one.",
      `Add \`finish ${outcome}\` to a phase or an ability.`,
    );
  data.scripts["finish"] = [{ op: "finish", value: outcome! }];
  data.abilities["@done"] = {
    on: "activated",
    of: "self",
    needs: [],
    cost: [],
    do: "finish",
  };
}
