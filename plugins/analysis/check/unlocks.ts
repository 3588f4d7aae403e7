import { contentsOf } from "../../../src/story/contents.ts";
import { termsIn } from "../../../src/story/mentions.ts";
import type { Op } from "../../../src/story/program.ts";
import {
  Mistake,
  type Diagnostic,
} from "../../compiler/diagnostics/diagnostic.ts";
import type { Survey } from "./search/survey.ts";

const TABLES = {
  achievements: {
    keysIn: (op: Op): unknown[] =>
      contentsOf(op).commands.map(
        ({ name, args: { achievement } }) =>
          name === "achieve" &&
          achievement &&
          "constant" in achievement &&
          achievement.constant,
      ),
    form: (key: string) => `achieve ${key}`,
  },
  glossary: {
    keysIn: (op: Op): unknown[] =>
      (op.op === "choice" ? op.options : op.op === "say" ? [op] : []).flatMap(
        ({ text }) => termsIn(text),
      ),
    form: (key: string) => `[words](term:${key})`,
  },
};

/** One warning for each achievement and term that would leave a player's collection short for ever. */
export function judgeUnlocks(survey: Survey): Diagnostic[] {
  const { project, blocks } = survey.model;
  return Object.entries(TABLES).flatMap(([table, { keysIn, form }]) => {
    const keys = Object.keys(project.gameFile[table as keyof typeof TABLES]);
    if (keys.length === 0) return [];
    const [written, possible] = [new Set(), new Set()];
    for (const [file, { scene }] of project.scenes)
      for (const [index, op] of scene.ops.entries())
        for (const key of keysIn(op)) {
          written.add(key);
          if (survey.statusOf(blocks.at({ file, index })) !== "impossible")
            possible.add(key);
        }
    return keys
      .filter((key) => !possible.has(key))
      .map((key) =>
        new Mistake(
          "never-unlocked",
          `No playthrough can unlock \`${key}\`.`,
          written.has(key)
            ? `Loosen the conditions on the way to \`${form(key)}\`, or remove it.`
            : `Write \`${form(key)}\` in the story, or remove it.`,
        ).at(project.placeInGameFile([table, key]), "warning"),
      );
  });
}
