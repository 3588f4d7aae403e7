import type { Position } from "unist";
import type { Variable } from "../../../src/story/values.ts";
import {
  Mistake,
  type Place,
  type Explanation,
} from "../diagnostics/diagnostic.ts";
import { nearest } from "../diagnostics/suggest.ts";
import { frontMatterSchema } from "../project/game-schema.ts";
import { readYaml } from "../project/read-yaml.ts";
import type { Compilation } from "./compilation.ts";
import { declareVariables } from "./expressions/declarations.ts";
import { fold, speakerTable } from "./commands/names.ts";

/** The file's own variables. Keys such as `title` and `tags` are left to other tools. */
export function readFrontMatter(
  compilation: Compilation,
  text: string,
): Record<string, Variable> {
  const { context, file, path } = compilation;
  const report = (mistake: Explanation, place: Place): void =>
    compilation.report(mistake, positionOf(place));
  const yaml = readYaml(text, path, frontMatterSchema, 1);
  const isProse = yaml.diagnostics.length > 0 && !/^[\w-]+ *:/m.test(text);
  if (isProse)
    compilation.report(
      new Mistake(
        "bad-front-matter",
        "`---` on the first line opens front matter, and what follows it is not YAML settings.",
        "If these are lines of the story, remove the `---` from the first line.",
      ),
    );
  else for (const it of yaml.diagnostics) report(it, it);

  for (const key of Object.keys(yaml.data ?? {})) {
    const isSpeech = speakerTable(context).has(fold(key));
    if (key === "vars" || !(isSpeech || isVarsMisspelt(key))) continue;
    const mistake = new Mistake(
      "bad-front-matter",
      `\`${key}\` is in the front matter, where it does nothing.`,
      isSpeech
        ? "If this is a line of the story, remove the `---` from the first line."
        : "Did you mean `vars`?",
    );
    report(mistake, yaml.placeOf([key]));
  }

  compilation.isDraft = yaml.data?.draft === true;
  const written = yaml.data?.vars ?? {};
  const complain = (mistake: Mistake, key: string): void =>
    report(mistake, yaml.placeOf(["vars", key]));
  for (const key of Object.keys(written)) {
    const place = yaml.placeOf(["vars", key]);
    compilation.define("variable", `${file}:${key}`, positionOf(place));
    if (!Object.hasOwn(context.vars, key)) continue;
    const mistake = new Mistake(
      "duplicate-variable",
      `\`${key}\` could mean this file's variable or the one in game.yaml.`,
      "Rename one of them, or remove this one to use the story's.",
    );
    complain(mistake, key);
  }
  return declareVariables(written, {
    prefix: `${file}:`,
    keys: context.keys,
    hasPoint: (key) => yaml.hasPoint(["vars", key]),
    report: complain,
  });
}

const positionOf = (place: Place): Position => ({
  start: place,
  end: place.end ?? place,
});

function isVarsMisspelt(key: string): boolean {
  return /^v/i.test(key) && !!nearest(key, ["vars", "variables"]);
}
