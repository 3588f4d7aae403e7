// Changes some rows in the files of takes, outside a recording script.
import path from "node:path";
import { AssetCache } from "../assets/cache.ts";
import { marked, replaceFiles } from "../project/own-files.ts";
import type { Project } from "../project/project.ts";
import { inLanguage } from "../translate/in-language.ts";
import { findLocales } from "../translate/languages.ts";
import { findRecordings } from "../voice/recordings.ts";
import { formatRows, TAKES_MARK, takesFile } from "../voice/takes-file.ts";
import { readTakes, rowOf, type Take } from "../voice/takes.ts";

/**
 * Notes the words of each recording that has no row, which must happen before the side files forget them. Outdated
 * recordings for which `stillFits` holds are taken to say their lines, and are returned.
 */
export async function updateTakes(
  source: Project,
  stillFits: (take: Take, language: string) => boolean = () => false,
): Promise<Take[]> {
  const languages = [...findLocales(source).locales.keys()];
  const recordings = findRecordings(source, languages);
  const cache = await AssetCache.open(source.dir);
  const files = new Map<string, string>();
  const confirmed: Take[] = [];

  for (const language of languages) {
    const own = recordings.get(language)!;
    if (own.size === 0) continue;
    const { takes, rows, diagnostics } = await readTakes(
      source,
      inLanguage(source, language),
      language,
      own,
      cache,
    );
    if (diagnostics.length > 0) continue;
    const before = formatRows(rows);
    for (const take of takes) {
      const { id } = take.line;
      if (take.status === "outdated" && stillFits(take, language)) {
        confirmed.push(take);
        rows.set(id, rowOf({ ...take, status: "recorded" }));
      } else if (take.file && !rows.has(id)) rows.set(id, rowOf(take));
    }
    const file = path.join(source.dir, "content", takesFile(language));
    if (formatRows(rows) !== before) files.set(file, formatRows(rows));
  }
  await replaceFiles(files, marked(TAKES_MARK));
  return confirmed;
}
