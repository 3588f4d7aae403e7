// What `paperstage check` says of translations, recordings and fonts.
import { AssetCache } from "../assets/cache.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { buildFonts } from "../fonts/build-fonts.ts";
import type { Project } from "../project/project.ts";
import {
  checkVoices,
  strayRecordings,
  type VoiceCoverage,
} from "../voice/check-voices.ts";
import {
  attachVoices,
  findRecordings,
  useRecordings,
} from "../voice/recordings.ts";
import { findLocales } from "./languages.ts";
import { translateProject, type Count } from "./translation.ts";

export interface Coverage {
  code: string;
  /** Absent for the source language. */
  story?: Count;
  interface: Count;
  /** How many translations are to be reviewed. */
  review: number;
  /** Absent for a language with no recordings. */
  voice?: VoiceCoverage;
}

/** Of each kind of warning in one language. The coverage has the whole count. */
const MOST_WARNINGS = 100;

/** The project must be playable. What its languages use is added to its `usedAssets`. */
export async function checkLanguages(
  project: Project,
): Promise<{ languages: Coverage[]; diagnostics: Diagnostic[] }> {
  const { locales, diagnostics } = findLocales(project);
  const found = [diagnostics];
  const recordings = findRecordings(project, [...locales.keys()]);
  const languages: Coverage[] = [];
  const used: Iterable<string>[] = [];
  let cache: AssetCache | undefined;

  for (const [code, locale] of locales) {
    const translation = translateProject(project, locale);
    const own = recordings.get(code)!;
    const voice =
      own.size > 0
        ? await checkVoices(
            translation.project,
            code,
            own,
            (cache ??= await AssetCache.open(project.dir)),
          )
        : undefined;
    const fonts = await buildFonts(translation.project, translation.strings);
    used.push(attachVoices(project, recordings, code).voices.values());
    found.push(
      translation.diagnostics,
      fonts.diagnostics,
      firstOfEach([...translation.review, ...(voice?.diagnostics ?? [])]),
    );
    languages.push({
      code,
      story: translation.story,
      interface: translation.interface,
      review: translation.review.length,
      voice: voice?.coverage,
    });
  }
  for (const [code, names] of recordings)
    if (!locales.has(code))
      found.push(firstOfEach(strayRecordings(project, code, names.values())));
  for (const keys of used) useRecordings(project, keys);
  return { languages, diagnostics: distinct(found.flat()) };
}

/** Languages that share a font would each report what is wrong with it. */
export const distinct = (diagnostics: Diagnostic[]): Diagnostic[] => [
  ...new Map(diagnostics.map((it) => [JSON.stringify(it), it])).values(),
];

function firstOfEach(warnings: Diagnostic[]): Diagnostic[] {
  const codes = new Set(warnings.map(({ code }) => code));
  return [...codes].flatMap((wanted) => {
    const all = warnings.filter(({ code }) => code === wanted);
    if (all.length <= MOST_WARNINGS) return all;
    const last = all[MOST_WARNINGS - 1]!;
    const hint = `${last.hint} ${all.length - MOST_WARNINGS} more of this kind are not shown.`;
    return [...all.slice(0, MOST_WARNINGS - 1), { ...last, hint }];
  });
}

/** A line for each language that has something to tell. */
export function describeCoverage(languages: Coverage[]): string[] {
  const number = (value: number): string => value.toLocaleString("en");
  const share = ({ translated, total }: Count): string =>
    `${number(translated)} of ${number(total)} (${total ? Math.floor((100 * translated) / total) : 100}%)`;
  return languages.flatMap(
    ({ code, story, interface: words, review, voice }) => {
      const facts = [
        story && `story ${share(story)}`,
        (story || words.translated < words.total) &&
          `interface ${share(words)}`,
        (story || review > 0) && `${number(review)} to review`,
        voice &&
          `voice ${number(voice.recorded)} recorded, ${number(voice.missing.length)} missing, ${number(voice.outdated.length)} outdated, ${number(voice.orphaned.length)} orphaned`,
      ].filter(Boolean);
      return facts.length > 0 ? `Language ${code}: ${facts.join("; ")}` : [];
    },
  );
}
