// content/voice/LANGUAGE.takes: which words each recording was made for.
import { digest } from "../../../src/saves/places/prints.ts";
import type { AssetCache } from "../assets/cache.ts";
import { mapWithProgress } from "../assets/verify.ts";
import { Mistake, type Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";
import type { SpokenLine } from "./spoken-lines.ts";

const FORMAT = 1;
const HEADER = `# Voice takes, format ${FORMAT}. \`paperstage voice\` writes this file; commit it with the recordings.`;
const ROW = /^([0-9a-v]{8}) (\w+)(?: (\w+) (\w+))?[ \t]*$/gm;

/** Each of the words is a digest. */
interface Row {
  /** The words in the latest script. A file that arrives is taken to say these. */
  scripted: string;
  /** A file that was outdated when that script was written, and its words. */
  hash?: string;
  recorded?: string;
}

export interface Take {
  line: SpokenLine;
  /** `untracked` is a recording of a line that has been in no script. */
  status: "missing" | "recorded" | "outdated" | "untracked";
  /** Under content/. */
  file?: string;
  /** Of an outdated recording: its hash, and the words that it says. */
  hash?: string;
  recorded?: string;
}

export const takesFile = (language: string): string =>
  `voice/${language}.takes`;

const wordsOf = ({ who = "", words }: SpokenLine): string =>
  digest(`${who}\n${words}`);

function readRows(
  project: Project,
  language: string,
): { rows: Map<string, Row>; diagnostics: Diagnostic[] } {
  const name = takesFile(language);
  const rows = new Map<string, Row>();
  if (!project.files.includes(name)) return { rows, diagnostics: [] };
  const { text, diagnostics } = project.read(name);
  if (Number(/^# Voice takes, format (\d+)/m.exec(text)?.[1]) > FORMAT) {
    const mistake = new Mistake(
      "newer-takes",
      "This file of voice takes was written by a newer Paperstage.",
      "Update Paperstage.",
    );
    return {
      rows,
      diagnostics: [
        mistake.at({ file: `content/${name}`, line: 1, column: 1 }),
      ],
    };
  }
  for (const [, id, scripted, hash, recorded] of text.matchAll(ROW))
    rows.set(id!, { scripted: scripted!, hash, recorded });
  return { rows, diagnostics };
}

/** `recordings` are the language's own, by name. */
export async function readTakes(
  project: Project,
  language: string,
  lines: SpokenLine[],
  recordings: ReadonlyMap<string, string>,
  cache: AssetCache,
): Promise<{ takes: Take[]; diagnostics: Diagnostic[] }> {
  const { rows, diagnostics } = readRows(project, language);
  const takes = await mapWithProgress(
    "Reading recordings",
    lines,
    async (line): Promise<Take> => {
      const file = project.assets.get(recordings.get(line.name) ?? "");
      if (!file) return { line, status: "missing" };
      const row = rows.get(line.id);
      if (!row) return { line, file, status: "untracked" };
      if (!row.hash && row.scripted === wordsOf(line))
        return { line, file, status: "recorded" };
      const { hash } = await cache.examine(file);
      const recorded = row.hash === hash ? row.recorded : row.scripted;
      const status = recorded === wordsOf(line) ? "recorded" : "outdated";
      return { line, file, hash, recorded, status };
    },
  );
  return { takes, diagnostics };
}

/** Only an outdated take keeps its old words. */
export function formatTakes(takes: readonly Take[]): string {
  const rows = takes.map(({ line, status, hash, recorded }) => {
    const ofFile = status === "outdated" ? [hash, recorded] : [];
    return [line.id, wordsOf(line), ...ofFile].join(" ");
  });
  return `${[HEADER, ...rows].join("\n")}\n`;
}
