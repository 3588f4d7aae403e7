// A recording script for each character, as CSV.
import { stringify } from "csv-stringify/sync";
import type { Project } from "../project/project.ts";
import { append } from "../../../src/story/maps.ts";
import { speakerName } from "../translate/scene-texts.ts";
import { spokenLines } from "./spoken-lines.ts";
import type { Take } from "./takes.ts";

const STATUS: Record<Take["status"], string> = {
  missing: "to record",
  outdated: "to record again",
  recorded: "recorded",
  untracked: "recorded",
};

/** By file name. `source` is given when the takes are of a translation. */
export function recordingScripts(
  project: Project,
  language: string,
  takes: readonly Take[],
  source?: Project,
): Map<string, string> {
  const originals = source && spokenLines(source);
  const rows = new Map<string, Record<string, string>[]>();
  takes.forEach(({ line, status, file }, at) => {
    const name = `${line.who ?? "narration"}.csv`;
    const before = takes[at - 1]?.line;
    const speaker = before?.who
      ? `${before.walkOn ?? speakerName(project, before.who)}: `
      : "";
    append(rows, name, {
      File: file ?? `voice/${language}/${line.name}.mp3`,
      Status: line.untranslated ? "not translated" : STATUS[status],
      ...(line.walkOn && { Speaker: line.walkOn }),
      Line: line.words,
      ...(originals && { Source: originals[at]!.words }),
      Face: line.face ?? "",
      "Line before":
        before?.place.file === line.place.file ? speaker + before.words : "",
      Context: line.surroundings.join("\n"),
      Place: `${line.place.file}:${line.place.line}`,
    });
  });

  // Without the byte-order mark Excel misreads the accents, and it runs a cell that starts with `=` or `-`.
  const options = {
    header: true,
    bom: true,
    quoted: true,
    escape_formulas: true,
    record_delimiter: "windows",
  };
  return new Map(
    [...rows].map(([name, records]) => [name, stringify(records, options)]),
  );
}
