import {
  contentsOf,
  contentsOfText,
  partsOf,
} from "../../../src/story/contents.ts";
import { readFileSync } from "node:fs";
import { z } from "zod";
import type { Expression } from "../../../src/story/expression.ts";
import type { TableData } from "../../../src/table/data.ts";
import {
  Mistake,
  type Diagnostic,
  type Place,
} from "../../compiler/diagnostics/diagnostic.ts";
import type { Project } from "../../compiler/project/project.ts";
import { readYaml } from "../../compiler/project/read-yaml.ts";
import { isNamedById } from "../../compiler/voice/recordings.ts";
import { declaredVariables } from "./model/registers.ts";

/** Recordings that go by a line's id have warnings of their own. */
export function unusedAssets({
  assets,
  usedAssets,
  unpublishedAssets,
}: Project): Diagnostic[] {
  return [...assets]
    .filter(([key]) => !usedAssets.has(key) && !unpublishedAssets.has(key))
    .filter(([key]) => !isNamedById(key))
    .map(([, file]) =>
      new Mistake(
        "unused-asset",
        "The story never uses this file, so it is left out of the game.",
        "Use it, or remove it.",
      ).at({ file: `content/${file}`, line: 1, column: 1 }, "warning"),
    );
}

/** Warns, at its declaration, of each variable whose value nothing looks at. */
export function unreadVariables(project: Project): Diagnostic[] {
  const read = namesRead(project);
  const { configPath } = project;
  const code = configPath ? readFileSync(configPath, "utf8") : "";
  return declaredVariables(project).flatMap(([name]) => {
    const written = name.slice(name.lastIndexOf(":") + 1);
    // The game's own code may read any variable that it names.
    if (read.has(name) || code.includes(written)) return [];
    return new Mistake(
      "unread-variable",
      `Nothing reads the variable \`${written}\`.`,
      "Use it in a condition or in text, or remove it.",
    ).at(declarationOf(project, name), "warning");
  });
}

function namesRead({ game, gameFile, scenes, tables }: Project): Set<string> {
  const read = new Set(gameFile.expose);
  const add = (expression: Expression, except?: string): void => {
    for (const part of partsOf(expression)) {
      if (typeof part === "object" && part[0] === "var" && part[1] !== except)
        read.add(part[1]);
    }
  };

  for (const { name } of Object.values(game.characters))
    for (const expression of contentsOfText(name).shown) add(expression);
  for (const { data } of tables.values())
    for (const name of (data as TableData).reads) read.add(name);
  for (const { scene } of scenes.values()) {
    for (const op of scene.ops) {
      const { tests, shown, assignments } = contentsOf(op);
      for (const expression of [...tests, ...shown]) add(expression);
      // `coins += 1` alone makes no use of the coins.
      for (const [name, value] of assignments) add(value, name);
    }
  }
  return read;
}

function declarationOf(project: Project, name: string): Place {
  const colon = name.lastIndexOf(":");
  if (colon >= 0) {
    const { path } = project.scenes.get(name.slice(0, colon))!;
    const { text = "" } = project.read(path.slice("content/".length));
    // Front matter is a YAML document, up to its second `---`.
    const frontMatter = text.slice(0, text.indexOf("\n---"));
    const keys = ["vars", name.slice(colon + 1)];
    return readYaml(frontMatter, path, z.unknown()).placeOf(keys);
  }
  const [owner, member] = name.split(".") as [string, string?];
  if (member === undefined) return project.placeInGameFile(["vars", owner]);
  return project.placeInGameFile(
    owner === "meta" ? ["meta", member] : ["characters", owner, "vars", member],
  );
}
