import { isUtf8 } from "node:buffer";
import { Mistake } from "../diagnostics/diagnostic.ts";

export const MAX_FILE_BYTES = 100 * 1024 * 1024;

/** A writer's file as text: no byte-order mark, `\n` line ends, composed accents. Throws a `Mistake` otherwise. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > MAX_FILE_BYTES) {
    throw new Mistake(
      "file-too-large",
      "The file is larger than 100 MiB.",
      "Split it into several files.",
    );
  }
  // UTF-16 with no byte-order mark is valid UTF-8, but full of zero bytes.
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new Mistake(
      "not-utf8",
      "The file is not UTF-8 text.",
      "Save it again with the encoding set to UTF-8.",
    );
  }
  return new TextDecoder()
    .decode(bytes)
    .replace(/\r\n?/g, "\n")
    .normalize("NFC");
}
