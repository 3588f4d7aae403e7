// How the compiler reads a game's content/, so that an editor can put unsaved text in the place of a file.
import { statSync } from "node:fs";
import path from "node:path";
import { listFiles } from "./list-files.ts";
import { normalText, readText, type TextFile } from "./read-text.ts";

/** Names are paths under content/, with forward slashes. */
export interface ContentReader {
  /** Sorted. */
  list(): string[];
  read(name: string): TextFile;
  /** Quick to get, and the same for as long as the file is. */
  stamp(name: string): string;
}

/** While a file's size and times stay the same, it need not be read again. */
export function stampOf(file: string): string {
  const { size, mtimeMs, ctimeMs } = statSync(file);
  return `${size} ${mtimeMs} ${ctimeMs}`;
}

export function diskReader(dir: string): ContentReader {
  const content = path.join(dir, "content", path.sep);
  return {
    list: () => listFiles(dir),
    read: (name) => readText(dir, `content/${name}`),
    stamp: (name) => stampOf(content + name),
  };
}

/** These texts, and for any other file what is `below` them. */
export function memoryReader(
  texts: ReadonlyMap<string, string>,
  below?: ContentReader,
): ContentReader {
  return {
    list: () =>
      [...new Set([...texts.keys(), ...(below?.list() ?? [])])].sort(),
    read: (name) =>
      texts.has(name)
        ? { text: normalText(texts.get(name)!), diagnostics: [] }
        : below!.read(name),
    stamp: (name) => texts.get(name) ?? below!.stamp(name),
  };
}
