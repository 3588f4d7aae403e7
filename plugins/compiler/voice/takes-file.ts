// content/voice/LANGUAGE.takes: which words each recording was made for.
import { Mistake, type Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";

const FORMAT = 2;
const HEADER = `# Voice takes, format ${FORMAT}. \`paperstage voice\` writes this file; commit it with the recordings.`;
export const TAKES_MARK = /^\uFEFF?# Voice takes, format (\d+)/m;
const WORDS = /\w+|"(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[\da-f]{4})*"/u.source;
const ROW = new RegExp(
  `^([0-9a-v]{8}) (${WORDS})(?: (\\w+) (${WORDS}))?[ \\t]*$`,
  "gmu",
);

/** Words are a speaker's key, a line break and the line. Format 1 kept only a digest of that, which has no line break. */
export interface Row {
  /** The words in the latest script. A file that arrives is taken to say these. */
  scripted: string;
  /** A file that was outdated when that script was written, and its words. */
  hash?: string;
  recorded?: string;
}

export const takesFile = (language: string): string =>
  `voice/${language}.takes`;

/** By the ids of lines. */
export function readRows(
  project: Project,
  language: string,
): { rows: Map<string, Row>; diagnostics: Diagnostic[] } {
  const name = takesFile(language);
  const rows = new Map<string, Row>();
  if (!project.files.includes(name)) return { rows, diagnostics: [] };
  const { text, diagnostics } = project.read(name);
  if (Number(TAKES_MARK.exec(text)?.[1]) > FORMAT) {
    const mistake = new Mistake(
      "newer-takes",
      "This file of voice takes was written by a newer Paperstage.",
      "Update Paperstage.",
    );
    return { rows, diagnostics: [mistake.at({ file: `content/${name}` })] };
  }
  const read = (words: string): string =>
    words.startsWith('"') ? JSON.parse(words) : words;
  for (const [, id, scripted, hash, recorded] of text.matchAll(ROW))
    rows.set(id!, {
      scripted: read(scripted!),
      ...(hash && { hash, recorded: read(recorded!) }),
    });
  return { rows, diagnostics };
}

export function formatRows(rows: Iterable<[id: string, row: Row]>): string {
  const write = (words: string): string =>
    words.includes("\n") ? JSON.stringify(words) : words;
  const lines = Array.from(rows, ([id, { scripted, hash, recorded }]) =>
    [id, write(scripted), ...(hash ? [hash, write(recorded!)] : [])].join(" "),
  );
  return `${[HEADER, ...lines].join("\n")}\n`;
}
