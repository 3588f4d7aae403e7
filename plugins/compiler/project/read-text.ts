import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import {
  Mistake,
  type Diagnostic,
  type Place,
} from "../diagnostics/diagnostic.ts";

const MAX_FILE_BYTES = 100 * 1024 * 1024;

// UTF-16 with no byte-order mark is valid UTF-8, but full of zero bytes.
const isText = (bytes: Uint8Array): boolean =>
  isUtf8(bytes) && !bytes.includes(0);

/** Of the first character that is not text. */
function placeOfBadByte(bytes: Buffer): Omit<Place, "file"> {
  const lines = bytes.toString("latin1").split(/\r\n?|\n/);
  const at = lines.findIndex((line) => !isText(Buffer.from(line, "latin1")));
  const line = new TextDecoder().decode(Buffer.from(lines[at]!, "latin1"));
  return { line: at + 1, column: line.search(/[\0\ufffd]/) + 1 };
}

/** No byte-order mark, `\n` line ends, composed accents. */
export function normalText(written: string): string {
  const text = written.replace(/^\ufeff/, "").normalize("NFC");
  // Looking is far quicker than replacing.
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

export interface TextFile {
  /** Empty when there are diagnostics. */
  text: string;
  diagnostics: Diagnostic[];
}

/** `file` is relative to the game's folder. */
export function readText(dir: string, file: string): TextFile {
  const refuse = (mistake: Mistake, at?: Omit<Place, "file">): TextFile => ({
    text: "",
    diagnostics: [mistake.at({ file, ...at })],
  });
  const absolute = path.join(dir, file);
  let bytes: Buffer;
  try {
    if (statSync(absolute).size > MAX_FILE_BYTES) {
      const message = "The file is larger than 100 MiB.";
      const hint = "Split it into several files.";
      return refuse(new Mistake("file-too-large", message, hint));
    }
    bytes = readFileSync(absolute);
  } catch (error) {
    const message = `The file cannot be read (${(error as NodeJS.ErrnoException).code}).`;
    const hint = "Check that it exists, and that you may read it.";
    return refuse(new Mistake("unreadable-file", message, hint));
  }
  if (isText(bytes))
    return { text: normalText(bytes.toString()), diagnostics: [] };
  const message = "The file is not UTF-8 text, starting here.";
  const hint =
    "Save it again with the encoding set to UTF-8. If the rest reads well, type this character again.";
  return refuse(new Mistake("not-utf8", message, hint), placeOfBadByte(bytes));
}
