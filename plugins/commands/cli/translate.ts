import type { Command } from "commander";
import { printDiagnostics } from "../../compiler/diagnostics/report.ts";
import { writeIds } from "../../compiler/ids/write-ids.ts";
import { updateTakes } from "../../compiler/languages/update-takes.ts";
import { Catalog } from "../../compiler/translate/catalog.ts";
import {
  emptyLocale,
  findLocales,
} from "../../compiler/translate/languages.ts";
import { updateFiles } from "../../compiler/translate/update-files.ts";
import { languageOption } from "./options.ts";
import { loadPlayable } from "./load-playable.ts";

export function register(program: Command): void {
  program
    .command("translate")
    .description("write or update the .po files of a language")
    .argument("[dir]", "the folder that holds content/", ".")
    .addOption(
      languageOption("the language, such as ja or pt-BR").makeOptionMandatory(),
    )
    .action(async (dir: string, { lang }: { lang: string }) => {
      const project = await loadPlayable(dir);
      if (!project) return;
      const { locales, diagnostics } = findLocales(project);
      const catalog = new Catalog(
        project,
        locales.get(lang) ?? emptyLocale(lang),
      );
      const errors = [...diagnostics, ...catalog.diagnostics];
      if (errors.length > 0) {
        printDiagnostics(errors, project.dir);
        console.error("Nothing was written.");
        process.exitCode = 1;
        return;
      }

      await updateTakes(project);
      await writeIds(project);
      const { written, removed, ...count } = await updateFiles(
        project,
        catalog,
      );
      console.log(
        [
          `content/${catalog.locale.folder}/: files written: ${written.length}, removed: ${removed.length}.`,
          `Texts: ${count.total}, to translate: ${count.untranslated}, to review: ${count.review}, kept though no longer used: ${count.obsolete}.`,
          "Commit the .po files together with the .ids files.",
        ].join("\n"),
      );
    });
}
