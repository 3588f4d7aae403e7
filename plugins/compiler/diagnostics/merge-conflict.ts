import { Mistake } from "./diagnostic.ts";

/** What git leaves in a file that it could not merge. */
export const CONFLICT = /^(?:<{7}|>{7}) \S.*/gm;

export const mergeConflict = (): Mistake =>
  new Mistake(
    "merge-conflict",
    "Git could not merge this file, and has left both versions in it.",
    "Keep the lines that you want, and remove those that start with `<<<<<<<`, `=======` and `>>>>>>>`.",
  );
