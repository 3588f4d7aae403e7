// Each of these throws a `Mistake` unless the game has what a scene asks for.
import { existsSync } from "node:fs";
import path from "node:path";
import type { Target } from "../../../../src/story/program.ts";
import { own } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { suggest } from "../../diagnostics/suggest.ts";
import type { Reference } from "../../scene/references.ts";
import { requireFit } from "../../scene/expressions/types.ts";
import { relativeLink } from "../../scene/links.ts";
import type { Project } from "../../project/project.ts";

/** The index of the op that a link leads to. */
export function findTarget(
  { scenes, unpublished }: Project,
  from: string,
  target: Target,
): number {
  const { file, section } = target;
  const labels = scenes.get(file)?.scene.labels;
  if (!labels) {
    const relative = (name: string): string => relativeLink(from, name);
    const files = [...scenes.keys(), ...unpublished.keys()];
    const namesakes = files.filter(
      (name) => path.posix.basename(name) === path.posix.basename(file),
    );
    throw new Mistake(
      "unknown-target",
      `There is no scene content/${file}.`,
      namesakes.length === 1
        ? `Did you mean \`${relative(namesakes[0]!)}\`? Paths are relative to the file.`
        : suggest(
            relative(file),
            files.map(relative),
            "Write that scene, or correct the link. Paths are relative to the file, and their letter case counts.",
          ),
    );
  }
  const index = section === undefined ? 0 : own(labels, section);
  if (index !== undefined) return index;
  throw new Mistake(
    "unknown-target",
    `There is no section \`#${section}\` in ${file}.`,
    suggest(
      `#${section}`,
      Object.keys(labels).map((name) => `#${name}`),
    ),
  );
}

export function checkArguments(
  { scenes }: Project,
  { target, args = {} }: Reference & { type: "target" },
): void {
  const { vars = {} } = scenes.get(target.file)!.scene;
  const short = (name: string): string => name.slice(target.file.length + 1);
  for (const [name, type] of Object.entries(args)) {
    const variable = own(vars, name);
    if (!variable) {
      throw new Mistake(
        "unknown-variable",
        `${target.file} has no variable \`${short(name)}\` of its own.`,
        suggest(
          short(name),
          Object.keys(vars).map(short),
          "Declare it under `vars` in that file's front matter.",
        ),
      );
    }
    requireFit(type, variable, `\`${short(name)}\``);
  }
}

export function checkTable(
  { tables, files }: Project,
  { name, into }: Reference & { type: "table" },
): void {
  const outcomes = tables.get(name)?.rules.outcomes;
  if (outcomes && into)
    requireFit(
      { type: "string", values: [...outcomes] },
      into,
      `\`${into.name}\``,
    );
  // A manifest with errors has reported them itself.
  const isWritten = (file: string): boolean =>
    file.replace(/\.ya?ml$/i, "").normalize("NFC") === `tables/${name}`;
  if (outcomes || files.some(isWritten)) return;
  throw new Mistake(
    "unknown-table",
    `There is no table \`${name}\`.`,
    suggest(name, tables.keys(), `Describe it in content/tables/${name}.yaml.`),
  );
}

export function checkImport(
  { dir }: Project,
  scene: string,
  from: string,
): void {
  if (!from.startsWith(".")) return;
  const file = path.resolve(dir, path.dirname(scene), from);
  const stem = file.replace(/\.jsx?$/, "");
  const ends = [".tsx", ".ts", ".jsx", ".js", ".mjs"];
  if ([file, ...ends.map((end) => stem + end)].some(existsSync)) return;
  throw new Mistake(
    "unknown-component",
    `There is no file \`${from}\` to import.`,
    "Paths are relative to the scene, and their letter case counts.",
  );
}
