import { matchLanguage } from "../../../src/locale/match-language.ts";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { stopsPlay, type Project } from "../project/project.ts";
import { findLocales } from "./languages.ts";
import { translateProject } from "./translation.ts";

/** The project in one of its languages, with the translation's mistakes among its diagnostics. */
export function inLanguage(project: Project, language: string): Project {
  if (project.diagnostics.some(stopsPlay)) return project;
  const { locales } = findLocales(project);
  const codes = [...locales.keys()];
  const code = matchLanguage([language], codes);
  if (!code)
    throw new Mistake(
      "bad-language",
      `The game has no translation into ${language}. It has ${codes.join(", ")}.`,
      `Start one with \`paperstage translate --lang ${language}\`.`,
    );
  const { project: translated, diagnostics } = translateProject(
    project,
    locales.get(code)!,
  );
  return {
    ...translated,
    diagnostics: [...project.diagnostics, ...diagnostics],
  };
}
