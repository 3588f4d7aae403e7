import type { Command } from "commander";
import { Mistake } from "../../compiler/diagnostics/diagnostic.ts";
import { writeIds } from "../../compiler/ids/write-ids.ts";
import { updateTakes } from "../../compiler/languages/update-takes.ts";
import { loadProject } from "../../compiler/load/load-project.ts";
import type { Project } from "../../compiler/project/project.ts";
import { Catalog } from "../../compiler/translate/catalog.ts";
import { findLocales } from "../../compiler/translate/languages.ts";
import { updateFiles } from "../../compiler/translate/update-files.ts";
import { failsOn, loadPlayable } from "./load-playable.ts";
import { collect, languageOption } from "./options.ts";

interface Options {
  lang?: string;
  id?: string[];
}

export function register(program: Command): void {
  program
    .command("confirm")
    .description("ship translations and recordings again after a rewording")
    .argument("[dir]", "the folder that holds content/", ".")
    .addOption(languageOption("only in this language"))
    .option("--id <id>", "only for this line; may be repeated", collect)
    .action(async (dir: string, options: Options) => {
      const project = await loadPlayable(dir);
      if (project) await confirm(project, options);
    });
}

async function confirm(project: Project, { lang, id }: Options): Promise<void> {
  const isAsked = (line: string, language: string): boolean =>
    (lang ?? language) === language && (id?.includes(line) ?? true);
  const catalogs = [...findLocales(project).locales.values()]
    .filter(({ code, files }) => files.size > 0 && (lang ?? code) === code)
    .map((locale) => new Catalog(project, locale));
  const errors = catalogs.flatMap(({ diagnostics }) => diagnostics);
  if (failsOn(errors, project.dir)) return;

  const done: string[] = [];
  for (const catalog of catalogs) {
    const { code } = catalog.locale;
    const { confirmed } = await updateFiles(project, catalog, ({ context }) =>
      isAsked(context, code),
    );
    for (const { source, translation } of confirmed)
      done.push(`${code}: “${translation}” for “${source}”`);
  }
  // A translation's recordings go by the files just written.
  const updated = await loadProject(project.dir, { previous: project });
  const takes = await updateTakes(updated, ({ line }, code) =>
    isAsked(line.id, code),
  );
  for (const { file, line } of takes)
    done.push(`content/${file} for “${line.words}”`);
  await writeIds(updated);

  if (id && done.length === 0)
    throw new Mistake(
      "nothing-to-confirm",
      `No translation or recording of ${id.join(" or ")} is waiting.`,
      "`paperstage check` lists those that are, each with its command.",
    );
  for (const line of done) console.log(line);
  console.log(`Confirmed: ${done.length}.`);
}
