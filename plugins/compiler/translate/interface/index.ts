import { ar } from "./ar.ts";
import { de } from "./de.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import { ja } from "./ja.ts";
import { zh } from "./zh.ts";

/** The interface in the languages that Paperstage ships besides English. */
export const BUILT_IN: Record<string, Record<string, string>> = {
  ja,
  zh,
  fr,
  es,
  de,
  ar,
};
