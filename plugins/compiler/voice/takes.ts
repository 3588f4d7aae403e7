// Whether each line's recording still says what the line does.
import { digest } from "../../../src/saves/places/fingerprints.ts";
import type { AssetCache } from "../assets/cache.ts";
import { mapWithProgress } from "../assets/verify.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { entriesOf, parseSideFile, SIDE_SUFFIX } from "../ids/side-file.ts";
import type { Project } from "../project/project.ts";
import { saysTheSame } from "../project/rewording.ts";
import { spokenLines, type SpokenLine } from "./spoken-lines.ts";
import { readRows, type Row } from "./takes-file.ts";

/** Stands for words that are known only to differ from the line's. */
const OTHER_WORDS = "other";

export interface Take {
  line: SpokenLine;
  /** `untracked` is a recording of a line that has been in no script. An `outdated` one is left out of the game. */
  status: "missing" | "recorded" | "outdated" | "untracked";
  /** Under content/. */
  file?: string;
  /** Of an outdated recording: its hash, and the words that it says. */
  hash?: string;
  recorded?: string;
}

export interface Takes {
  takes: Take[];
  /** What the language's file of takes holds. */
  rows: Map<string, Row>;
  diagnostics: Diagnostic[];
}

const wordsOf = ({ who = "", words }: SpokenLine): string => `${who}\n${words}`;

/** The row that a script written now would give it. Only an outdated take keeps its old words. */
export function rowOf({ line, status, hash, recorded }: Take): Row {
  const scripted = wordsOf(line);
  return status === "outdated" ? { scripted, hash, recorded } : { scripted };
}

function fits(project: Project, words: string, line: SpokenLine): boolean {
  const [, who, said] = /^(.*)\n([^]*)$/.exec(words) ?? [];
  if (said === undefined) return words === digest(wordsOf(line));
  const withoutRuby = (text: string): string =>
    text.replace(/(?<=\p{L})\([^()]*\)/gu, "");
  return (
    who === (line.who ?? "") &&
    saysTheSame(project, withoutRuby(said), withoutRuby(line.words))
  );
}

/** `project` is `source` in the language, and `recordings` are the language's own, by name. */
export async function readTakes(
  source: Project,
  project: Project,
  language: string,
  recordings: ReadonlyMap<string, string>,
  cache: AssetCache,
): Promise<Takes> {
  const { rows, diagnostics } = readRows(project, language);
  let reworded: Set<string> | undefined;

  async function judge(line: SpokenLine): Promise<Take> {
    const file = project.assets.get(recordings.get(line.name) ?? "");
    if (!file) return { line, status: "missing" };
    const row = rows.get(line.id);
    if (!row && !(reworded ??= rewordedSinceIds(source)).has(line.id))
      return { line, file, status: "untracked" };
    const { scripted = OTHER_WORDS } = row ?? {};
    if (!row?.hash && fits(project, scripted, line))
      return { line, file, status: "recorded" };
    const { hash } = await cache.examine(file);
    const recorded = row?.hash === hash ? row.recorded! : scripted;
    const status = fits(project, recorded, line) ? "recorded" : "outdated";
    return { line, file, hash, recorded, status };
  }

  const lines = spokenLines(project);
  const takes = await mapWithProgress("Reading recordings", lines, judge);
  return { takes, rows, diagnostics };
}

/** For a recording that was in no script, the side files tell how its line began when it got its id. */
function rewordedSinceIds(source: Project): Set<string> {
  const before = new Map(
    source.files
      .filter((file) => file.endsWith(SIDE_SUFFIX))
      .flatMap((file) => parseSideFile(source.read(file).text) ?? [])
      .map(({ id, text }) => [id, text]),
  );
  const reworded = [...source.scenes.values()]
    .flatMap(({ scene }) => entriesOf(scene))
    .filter(
      ({ id, text }) => !saysTheSame(source, before.get(id) ?? text, text),
    );
  return new Set(reworded.map(({ id }) => id));
}

/** The ids of lines whose scene has been set aside. Their recordings and rows wait for its return. */
export function unpublishedIds({
  unpublished,
  files,
  read,
}: Project): Set<string> {
  const present = new Set(files);
  const entries = [...unpublished.values()]
    .map(({ path }) => path.slice("content/".length) + SIDE_SUFFIX)
    .filter((file) => present.has(file))
    .flatMap((file) => parseSideFile(read(file).text) ?? []);
  return new Set(entries.map(({ id }) => id));
}
