import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { writeFiles } from "../support/game.ts";
import { BIN, timed } from "./measure.ts";

const CODES = ["ja", "fr", "de", "es", "zh", "ar", "ru", "ko", "it", "pl"];

/** Translates every text of a game, by putting the language's code before it. */
export function addTranslations(dir: string, count = 9) {
  timed(BIN, "translate", dir, "--lang=ja");
  const folder = path.join(dir, "content/locales/ja");
  for (const name of readdirSync(folder)) {
    if (name === "interface.po") continue;
    const blank = readFileSync(path.join(folder, name), "utf8");
    for (const code of CODES.slice(0, count))
      writeFiles(dir, {
        [`locales/${code}/${name}`]: blank.replace(
          /^(msgid "(.+)"\n)msgstr ""/gm,
          `$1msgstr "${code} $2"`,
        ),
      });
  }
}
