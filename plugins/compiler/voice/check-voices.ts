import { Mistake, type Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";
import { unpublishedIds, type Take } from "./takes.ts";

export interface VoiceCoverage {
  recorded: number;
  /** The ids of lines with no recording, of the characters who have some. */
  missing: string[];
  outdated: string[];
  /** Files that no line has the id of. */
  orphaned: string[];
}

const fileOf = ({ assets }: Project, key: string): string =>
  `content/${assets.get(key)}`;

/** `project` is in the language, and `recordings` are that language's own. */
export function checkVoices(
  project: Project,
  language: string,
  recordings: ReadonlyMap<string, string>,
  takes: Take[],
): { coverage: VoiceCoverage; diagnostics: Diagnostic[] } {
  const having = (wanted: Take["status"]): Take[] =>
    takes.filter(({ status }) => status === wanted);
  // A few lines with a `voice` command do not make a character a voiced one.
  const voiced = new Set(
    takes
      .filter(({ file, line }) => file && line.name === line.id)
      .map(({ line }) => line.who),
  );
  const missing = having("missing").filter(
    ({ line }) => voiced.has(line.who) && !line.untranslated,
  );
  const outdated = having("outdated");
  const untracked = having("untracked").filter(
    ({ line }) => line.name === line.id,
  );
  const ids = unpublishedIds(project);
  for (const { line } of takes) ids.add(line.id);
  const orphaned = [...recordings]
    .filter(
      ([name]) => !ids.has(name) && !project.usedAssets.has(`voice/${name}`),
    )
    .map(([, key]) => fileOf(project, key));

  const command = `paperstage voice --lang ${language}`;
  const warnings = [
    ...missing.map(({ line }) =>
      new Mistake(
        "missing-voice",
        `This line has no recording in ${language}, though others of its speaker do.`,
        `Record it as content/voice/${language}/${line.name}.mp3. \`${command}\` writes the scripts.`,
      ).at(line.place, "warning"),
    ),
    ...outdated.map(({ line, file }) =>
      new Mistake(
        "outdated-voice",
        `This line has changed since content/${file} was recorded, so the recording is left out of the game.`,
        `Run \`${command}\` and record it again. If it still fits, run \`paperstage confirm --lang ${language} --id ${line.id}\`.`,
      ).at(line.place, "warning"),
    ),
    ...untracked
      .slice(0, 1)
      .map(({ line }) =>
        new Mistake(
          "untracked-voice",
          `It is not known which words were recorded in ${language} for this line (${untracked.length} in all), so a rewording could go unnoticed.`,
          `Run \`${command}\`, and commit the file of takes.`,
        ).at(line.place, "warning"),
      ),
    ...orphaned.map((file) =>
      orphan(
        "No line has this file's name as its id, so it is left out of the game.",
        "Rename it after the line that it belongs to, or remove it.",
        file,
      ),
    ),
  ];
  const idsOf = (list: Take[]): string[] => list.map(({ line }) => line.id);
  return {
    coverage: {
      recorded: takes.filter(({ file }) => file).length,
      missing: idsOf(missing),
      outdated: idsOf(outdated),
      orphaned,
    },
    diagnostics: warnings,
  };
}

/** For the recordings of a language that the game does not have. */
export function strayRecordings(
  project: Project,
  language: string,
  keys: Iterable<string>,
): Diagnostic[] {
  return [...keys].map((key) =>
    orphan(
      `The game has no translation into ${language}, so this recording is left out.`,
      `Run \`paperstage translate --lang ${language}\`. To play it in every language, move it out of that folder.`,
      fileOf(project, key),
    ),
  );
}

function orphan(message: string, hint: string, file: string): Diagnostic {
  return new Mistake("orphaned-voice", message, hint).at({ file }, "warning");
}
