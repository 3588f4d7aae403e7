import { splitExtension } from "../../compiler/project/asset-index.ts";
import type { Project } from "../../compiler/project/project.ts";
import { compileTable } from "../../compiler/tables/compile.ts";
import { scalarsOf } from "../text/yaml.ts";
import { namesIn } from "./in-yaml.ts";
import type { Occurrence } from "./occurrence.ts";

export const TABLE_FILE = /^content\/tables\/[^/]+\.ya?ml$/i;

/** The story's names in a table. Its parts and outcomes may be spelt like them, so the compiler says which entries use one. */
export function inTable(
  project: Project,
  file: string,
  text: string,
): Occurrence[] {
  const { compilation } = compileTable(project, file, text);
  if (!compilation) return [];
  const texts = new Set(compilation.sources.map(({ key }) => key));
  const pictures = [...compilation.assets.keys()];

  return scalarsOf(text, file).flatMap((scalar): Occurrence[] => {
    const { path, isKey, source } = scalar;
    const key = path.join(".");
    if (isKey && path.at(-2) !== "cost") return [];
    if (texts.has(key)) return namesIn(project, scalar, { is: "text" });
    if (/^(background|back|picture)$/.test(path.at(-1)!)) {
      const end = `/${splitExtension(source)[0]}`;
      const name = pictures.find((it) => it.endsWith(end));
      return name ? [{ kind: "asset", name, place: scalar.placeOf() }] : [];
    }
    // One effect is compiled as the first of a list, and a block's heading with its block.
    const used = compilation.uses.filter(([, at]) =>
      at.every((part, depth) => `${part}` === (path[depth] ?? `${part}`)),
    );
    return namesIn(project, scalar, { is: "code" }).filter(
      ({ kind, name }) =>
        kind !== "variable" || used.some(([it]) => it === name),
    );
  });
}
