// Goes through a game's languages, one at a time, for `check` and for the build.
import { AssetCache } from "../assets/cache.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { buildFonts, type BuiltFonts } from "../fonts/build-fonts.ts";
import { groupBy } from "../../../src/story/maps.ts";
import type { Project } from "../project/project.ts";
import { checkVoices, strayRecordings } from "../voice/check-voices.ts";
import {
  attachVoices,
  findRecordings,
  useRecordings,
  type Voiced,
} from "../voice/recordings.ts";
import { readTakes, type Take } from "../voice/takes.ts";
import type { Coverage } from "./coverage.ts";
import { findLocales } from "../translate/languages.ts";
import { translateProject } from "../translate/translation.ts";

export interface LanguageReport {
  languages: Coverage[];
  diagnostics: Diagnostic[];
}

/** The game as it is played in one language. */
export interface InLanguage extends Voiced {
  strings: Record<string, string>;
  fonts: BuiltFonts;
}

/** A build cuts the fonts down. The dev server looks only for what would stop a build. */
export type Purpose = "check" | "build" | "dev";

/** Of each kind of warning in one language. The coverage has the whole count. */
const MOST_WARNINGS = 100;

/** Once for a project, which must be playable: what its languages use is added to its `usedAssets`. The source language is first. */
export async function checkLanguages(
  project: Project,
  purpose: Purpose = "check",
  onLanguage?: (language: InLanguage) => void,
): Promise<LanguageReport> {
  const { locales, diagnostics } = findLocales(project);
  const found = [diagnostics];
  const recordings = findRecordings(project, [...locales.keys()]);
  const cache =
    purpose === "dev" ? undefined : await AssetCache.open(project.dir);
  const languages: Coverage[] = [];
  const used: Iterable<string>[] = [];
  const cuts: string[] = [];
  const outdated = new Set<string>();

  for (const [code, locale] of locales) {
    const { strings, review, ...translation } = translateProject(
      project,
      locale,
      purpose === "dev",
    );
    const own = recordings.get(code)!;
    const read =
      cache && own.size > 0
        ? await readTakes(project, translation.project, code, own, cache)
        : undefined;
    for (const name of outdatedNames(read?.takes ?? []))
      outdated.add(own.get(name)!);
    const voiced = attachVoices(
      translation.project,
      recordings,
      code,
      outdated,
    );
    const fonts = await buildFonts(
      voiced.project,
      strings,
      purpose === "build" ? cache : undefined,
    );
    onLanguage?.({ ...voiced, strings, fonts });
    used.push(voiced.voices.values());
    cuts.push(...fonts.files.values());
    found.push(translation.diagnostics, fonts.diagnostics);
    if (!cache) continue;

    const voice = read && checkVoices(project, code, own, read.takes);
    found.push(read?.diagnostics ?? []);
    found.push(firstOfEach([...review, ...(voice?.diagnostics ?? [])]));
    languages.push({
      code,
      story: translation.story,
      interface: translation.interface,
      review: review.length,
      voice: voice?.coverage,
    });
  }

  for (const [code, names] of recordings)
    if (!locales.has(code))
      found.push(firstOfEach(strayRecordings(project, code, names.values())));
  for (const keys of used) useRecordings(project, keys);
  if (purpose === "build") await cache!.prune(new Set(cuts), /\.woff2$/);
  return { languages, diagnostics: distinct(found.flat()) };
}

/** A recording that `voice` commands give to several lines stays while it fits one of them. */
function outdatedNames(takes: Take[]): Set<string> {
  const names = new Set(
    takes.flatMap(({ file, line }) => (file ? line.name : [])),
  );
  for (const { status, line } of takes)
    if (status !== "outdated") names.delete(line.name);
  return names;
}

/** Languages that share a font would each report what is wrong with it. */
export const distinct = (diagnostics: Diagnostic[]): Diagnostic[] => [
  ...new Map(diagnostics.map((it) => [JSON.stringify(it), it])).values(),
];

function firstOfEach(warnings: Diagnostic[]): Diagnostic[] {
  return [...groupBy(warnings, ({ code }) => code).values()].flatMap((all) => {
    if (all.length <= MOST_WARNINGS) return all;
    const last = all[MOST_WARNINGS - 1]!;
    const hint = `${last.hint} ${all.length - MOST_WARNINGS} more of this kind are not shown.`;
    return [...all.slice(0, MOST_WARNINGS - 1), { ...last, hint }];
  });
}
