import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { Mistake, type Diagnostic } from "../diagnostics/diagnostic.ts";

const MAX_FILE_BYTES = 100 * 1024 * 1024;

/** Throws a `Mistake` unless the file is text. */
function decodeText(bytes: Uint8Array): string {
  requireSmall(bytes.length);
  // UTF-16 with no byte-order mark is valid UTF-8, but full of zero bytes.
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new Mistake(
      "not-utf8",
      "The file is not UTF-8 text.",
      "Save it again with the encoding set to UTF-8.",
    );
  }
  return normalText(new TextDecoder().decode(bytes));
}

/** No byte-order mark, `\n` line ends, composed accents. */
export const normalText = (text: string): string =>
  text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .normalize("NFC");

function requireSmall(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new Mistake(
    "file-too-large",
    "The file is larger than 100 MiB.",
    "Split it into several files.",
  );
}

export interface TextFile {
  /** Empty when there are diagnostics. */
  text: string;
  diagnostics: Diagnostic[];
}

/** `file` is relative to the game's folder. */
export function readText(dir: string, file: string): TextFile {
  try {
    const absolute = path.join(dir, file);
    requireSmall(statSync(absolute).size);
    return { text: decodeText(readFileSync(absolute)), diagnostics: [] };
  } catch (error) {
    const mistake =
      error instanceof Mistake
        ? error
        : new Mistake(
            "unreadable-file",
            `The file cannot be read (${(error as NodeJS.ErrnoException).code}).`,
            "Check that it exists, and that you may read it.",
          );
    return {
      text: "",
      diagnostics: [mistake.at({ file, line: 1, column: 1 })],
    };
  }
}
