import path from "node:path/posix";

/** Ren'Py finds a file in any letter case, and from the top of the game however its path starts. */
export const fileKey = (written: string): string =>
  path
    .join("/", written.replaceAll("\\", "/"))
    .slice(1)
    .normalize("NFC")
    .toLowerCase();
