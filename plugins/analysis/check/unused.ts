import {
  contentsOf,
  contentsOfText,
  partsOf,
} from "../../../src/story/contents.ts";
import { readFileSync } from "node:fs";
import type { Expression } from "../../../src/story/expression.ts";
import type { TableData } from "../../../src/table/data.ts";
import {
  Mistake,
  type Diagnostic,
} from "../../compiler/diagnostics/diagnostic.ts";
import { inventoryOf } from "../../compiler/project/collections.ts";
import { append } from "../../../src/story/maps.ts";
import type { Project } from "../../compiler/project/project.ts";
import { definitionsOf } from "../../compiler/project/symbols.ts";
import { isNamedById } from "../../compiler/voice/recordings.ts";
import { declaredVariables } from "./model/registers.ts";

/** Recordings that go by a line's id have warnings of their own. */
export function unusedAssets({
  assets,
  usedAssets,
  unpublishedAssets,
}: Project): Diagnostic[] {
  // By kind, and for characters by character, since a set of faces is drawn whole and used in part.
  const folders = new Map<string, string[]>();
  const usedFiles = new Set(
    [...usedAssets.keys()].map((key) => assets.get(key)),
  );
  for (const [key, file] of assets) {
    if (usedFiles.has(file) || unpublishedAssets.has(key) || isNamedById(key))
      continue;
    const [folder] = /^(?:characters\/[^/]+|[^/]+)\//.exec(file) ?? [""];
    append(folders, folder, file);
  }
  return [...folders].map(([folder, [file, ...others]]) => {
    const names = others.map((other) => other.slice(folder.length)).join(", ");
    return new Mistake(
      "unused-asset",
      others.length === 0
        ? "The story never uses this file, so it is left out of the game."
        : `The story never uses ${others.length + 1} files in ${folder}, so they are left out of the game: this one, ${names}.`,
      "Use what you want to keep, and remove the rest.",
    ).at({ file: `content/${file}` }, "warning");
  });
}

/** Warns, at its declaration, of each variable whose value nothing looks at. */
export function unreadVariables(project: Project): Diagnostic[] {
  const read = namesRead(project);
  const { configPath } = project;
  const code = configPath ? readFileSync(configPath, "utf8") : "";
  const declarations = definitionsOf(project, "variable");
  return declaredVariables(project).flatMap(([name, { loop }]) => {
    const written = name.slice(name.lastIndexOf(":") + 1);
    // The game's own code may read any variable that it names.
    if (loop || read.has(name) || code.includes(written)) return [];
    return new Mistake(
      "unread-variable",
      `Nothing reads the variable \`${written}\`.`,
      "Use it in a condition or in text, or remove it.",
    ).at(declarations.get(name)!, "warning");
  });
}

function namesRead(project: Project): Set<string> {
  const { game, gameFile, scenes, tables } = project;
  const read = new Set([...gameFile.expose, ...inventoryOf(project)]);
  for (const [name, meter] of Object.entries(gameFile.meters))
    read.add(name).add(meter.if ?? name);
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
