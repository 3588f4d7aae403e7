import path from "node:path";
import type { Command } from "commander";
import { AssetCache } from "../../compiler/assets/cache.ts";
import { Mistake } from "../../compiler/diagnostics/diagnostic.ts";
import { writeIds } from "../../compiler/ids/write-ids.ts";
import { updateTakes } from "../../compiler/languages/update-takes.ts";
import { marked, replaceFiles } from "../../compiler/project/own-files.ts";
import type { Project } from "../../compiler/project/project.ts";
import { inLanguage } from "../../compiler/translate/in-language.ts";
import {
  findLocales,
  sourceLanguage,
} from "../../compiler/translate/languages.ts";
import { findRecordings } from "../../compiler/voice/recordings.ts";
import { recordingScripts } from "../../compiler/voice/scripts.ts";
import {
  formatRows,
  takesFile,
  type Row,
} from "../../compiler/voice/takes-file.ts";
import {
  readTakes,
  rowOf,
  type Take,
  unpublishedIds,
} from "../../compiler/voice/takes.ts";
import { collect, languageOption } from "./options.ts";
import { failsOn, loadPlayable } from "./load-playable.ts";

interface Options {
  lang?: string;
  out?: string;
  keep?: string[];
}

/** A script that a spreadsheet has saved, or that has gained a column, is no longer ours. */
const isScriptOrTakes = marked(
  /^\uFEFF"File","Status","Line",.*"Place"$|^\uFEFF?# Voice takes, format /m,
);

export function register(program: Command): void {
  program
    .command("voice")
    .description("write a recording script for each character")
    .argument("[dir]", "the folder that holds content/", ".")
    .addOption(languageOption("the language, by default the story's own"))
    .option(
      "--out <folder>",
      "where the scripts go, by default voice-scripts/CODE",
    )
    .option(
      "--keep <id>",
      "a line whose recording still fits after a rewording; may be repeated",
      collect,
    )
    .action(async (dir: string, options: Options) => {
      const project = await loadPlayable(dir);
      if (project) await writeScripts(project, options);
    });
}

async function writeScripts(
  source: Project,
  { lang, out, keep = [] }: Options,
): Promise<void> {
  const project = lang ? inLanguage(source, lang) : source;
  const language = Intl.getCanonicalLocales(project.game.language)[0]!;
  const recordings = findRecordings(source, [
    ...findLocales(source).locales.keys(),
  ]);
  const { takes, rows, diagnostics } = await readTakes(
    source,
    project,
    language,
    recordings.get(language)!,
    await AssetCache.open(project.dir),
  );
  if (failsOn([...project.diagnostics, ...diagnostics], project.dir)) return;
  keepTakes(takes, keep);

  const ledger = path.join("content", takesFile(language));
  const folder = out ?? path.join(project.dir, "voice-scripts", language);
  const isSource = language === sourceLanguage(source);
  const scripts = recordingScripts(
    project,
    language,
    takes,
    isSource ? undefined : source,
  );
  const setAside = unpublishedIds(source);
  for (const { line } of takes) setAside.delete(line.id);
  const files = new Map(
    [...scripts].map(([name, csv]) => [path.join(folder, name), csv]),
  ).set(
    path.join(project.dir, ledger),
    formatRows([
      ...takes
        .filter(({ line, file }) => file || !line.untranslated)
        .map((take): [string, Row] => [take.line.id, rowOf(take)]),
      ...[...rows].filter(([id]) => setAside.has(id)),
    ]),
  );
  await updateTakes(source);
  await writeIds(source);
  await replaceFiles(files, isScriptOrTakes);

  const count = (wanted: Take["status"]): number =>
    takes.filter(({ status }) => status === wanted).length;
  console.log(
    [
      `Scripts written to ${path.relative(".", folder) || "."}: ${scripts.size}.`,
      `Lines: ${takes.length}, with no recording: ${count("missing")}, outdated: ${count("outdated")}.`,
      `Commit ${ledger} together with the .ids files.`,
    ].join("\n"),
  );
}

function keepTakes(takes: Take[], ids: string[]): void {
  const byId = new Map(takes.map((take) => [take.line.id, take]));
  for (const id of ids) {
    const take = byId.get(id);
    if (!take?.file)
      throw new Mistake(
        "missing-voice",
        `No line with the id ${id} has a recording in this language.`,
        "`paperstage check` gives the id of each outdated line.",
      );
    take.status = "recorded";
  }
}
