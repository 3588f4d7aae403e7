// A rename is compiled before anything is written, and must give the same game under other names.
import { isDeepStrictEqual } from "node:util";
import { SIDE_FILE } from "../../compiler/ids/pass.ts";
import { loadProject } from "../../compiler/load/load-project.ts";
import {
  memoryReader,
  type ContentReader,
} from "../../compiler/project/content-reader.ts";
import type { CompiledScene, Project } from "../../compiler/project/project.ts";
import { inScene, type Name } from "../names/occurrence.ts";
import { nameAfter, refusal, type Plan, type Renaming } from "./renaming.ts";

const nameOf = (file: string): string => file.slice("content/".length);

/** The game as it would be. Its lines have the ids of their own words, since the side files are not read. */
export function loadPlanned(
  before: Project,
  reader: ContentReader,
  { texts, moves }: Plan,
  renaming: Renaming,
): Promise<Project> {
  const moved = (name: string): string =>
    nameOf(moves.get(`content/${name}`) ?? `content/${name}`);
  const files = before.files.filter((name) => !SIDE_FILE.test(name));
  const origins = new Map(files.map((name) => [moved(name), name]));
  const changed = [...texts]
    .filter(([file]) => file.startsWith("content/"))
    .map(([file, text]) => [moved(nameOf(file)), text] as const);
  return loadProject(before.dir, {
    previous: before,
    preview: [...before.scenes.keys()].map((name) =>
      nameAfter(renaming, { kind: "scene", name }),
    ),
    reader: memoryReader(new Map(changed), {
      list: () => [...origins.keys()],
      read: (name) => reader.read(origins.get(name) ?? name),
      stamp: (name) => reader.stamp(origins.get(name)!),
    }),
  });
}

/** What a scene does and names, apart from its words. */
function essence(scene: CompiledScene, as: (it: Name) => string): string[] {
  const { ops } = scene.scene;
  const names = inScene(scene).filter(({ kind }) => kind !== "asset");
  return [
    ...ops.map((op) => (op.op === "switch" ? `${op.cases.length}` : op.op)),
    ...names.map((it) => `${it.kind} ${as(it)}`).sort(),
  ];
}

export function verify(
  before: Project,
  after: Project,
  { moves }: Plan,
  renaming: Renaming,
): void {
  const moved = (file: string): string => moves.get(file) ?? file;
  const allowed = new Map<string, number>();
  for (const { file, code } of before.diagnostics) {
    const key = `${moved(file)} ${code}`;
    allowed.set(key, (allowed.get(key) ?? 0) + 1);
  }
  for (const { file, line, code, severity, message } of after.diagnostics) {
    const left = allowed.get(`${file} ${code}`) ?? 0;
    allowed.set(`${file} ${code}`, left - 1);
    if (left < 1 && severity === "error")
      throw refusal(
        `The rename would break ${file}:${line}. ${message}`,
        "Choose another name, or first change that line, which may name it through a variable.",
      );
  }

  for (const [name, old] of before.scenes) {
    const now = after.scenes.get(nameAfter(renaming, { kind: "scene", name }))!;
    const expected = essence(old, (it) => nameAfter(renaming, it));
    const found = essence(now, (it) => it.name);
    if (!isDeepStrictEqual(expected, found))
      throw refusal(
        `The rename would change what ${old.path} means.`,
        "The new name may stand for something else there, or a link may go by a value. Choose another name, or change that file first.",
      );
  }

  const shipped = ({ usedAssets, assets }: Project): string[] =>
    [...usedAssets.keys()].map((key) => `content/${assets.get(key)}`);
  const kept = new Set(shipped(after));
  const lost = shipped(before).find((file) => !kept.has(moved(file)));
  if (lost)
    throw refusal(
      `The game finds ${lost} by its name alone, and would lose it.`,
      "First name it where it is used, as with `picture` in a table.",
    );
}
