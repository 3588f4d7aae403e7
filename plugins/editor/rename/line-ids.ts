// A line's id comes from its file, section and words. Read marks, translations and recordings need it to stay.
import { SIDE_FILE } from "../../compiler/ids/pass.ts";
import {
  entriesOf,
  formatSideFile,
  SIDE_SUFFIX,
} from "../../compiler/ids/side-file.ts";
import type { Project } from "../../compiler/project/project.ts";
import { textOf } from "../names/everywhere.ts";
import { nameAfter, type Renaming } from "./renaming.ts";

/** The side files that are there keep all that they remember. A scene with none gets one if it is `published`. */
export function* sideFiles(
  before: Project,
  after: Project,
  renaming: Renaming,
  published: Project["scenes"],
): Generator<[file: string, text: string]> {
  const present = new Set(
    before.files
      .filter((name) => SIDE_FILE.test(name))
      .map((name) => `content/${name}`),
  );
  const reworded = new Map<string, string>();
  for (const [name, { scene, path }] of before.scenes) {
    const now = after.scenes.get(nameAfter(renaming, { kind: "scene", name }))!;
    const [old, fresh] = [entriesOf(scene), entriesOf(now.scene)];
    const kept = old.map(({ id }, at) => ({ id, text: fresh[at]!.text }));
    old.forEach(({ id, text }, at) =>
      reworded.set(`${id} ${text}`, `${id} ${kept[at]!.text}`),
    );
    if (
      published.has(name) &&
      !present.has(path + SIDE_SUFFIX) &&
      old.some(({ id }, at) => id !== fresh[at]!.id)
    )
      yield [now.path + SIDE_SUFFIX, formatSideFile(kept)];
  }
  for (const file of present)
    yield [
      file,
      textOf(before, file).replace(/.+/g, (row) => reworded.get(row) ?? row),
    ];
}
