// What the property tests make their stories of.
import * as fc from "fast-check";

export const SEED = 20260101;
export const RUNS = Number(process.env.RUNS ?? 300);

export const pieces = (parts: string[], maxLength: number) =>
  fc
    .array(fc.constantFrom(...parts), { maxLength })
    .map((list) => list.join(""));

export const NOISE = [
  ..." \t\n\n*_`{}[]()<>!#-+=|\\:.\"'~&1é漢😀\u00a0",
  "Mio",
  "if key",
  "end",
  "else",
  "once",
  "- ",
  "  ",
  "<!--",
  "-->",
  "](#a)",
  "---",
  "import ",
  "<A ",
  "/>",
  "cycle",
  "call",
];
