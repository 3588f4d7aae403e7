import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";

const root = path.resolve(import.meta.dirname, "../..");
const project = await loadProject(root);
const onDisk = (file) => path.join(root, "content", file);

test("the sample is under 5 MB", () => {
  const sizes = project.files.map((file) => statSync(onDisk(file)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(5_000_000);
});

test("the story uses every background, prop and sound", () => {
  const unused = [...project.assets.keys()].filter(
    (key) =>
      /^(backgrounds|props|masks|music|sounds)\//.test(key) &&
      !project.usedAssets.has(key),
  );
  expect(unused).toEqual([]);
});

test("every background, character and prop is described", () => {
  const subjects = [...project.assets.keys()]
    .filter((key) => /^(backgrounds|characters|props)\/(?!~)/.test(key))
    .map((key) => key.split("/", 2).join("/"));
  expect(Object.keys(project.gameFile.descriptions)).toEqual(
    expect.arrayContaining(subjects),
  );
});

test("no picture needs a filter, which is slow to paint", () => {
  const filtered = project.files.filter(
    (file) =>
      file.endsWith(".svg") &&
      /filter/.test(readFileSync(onDisk(file), "utf8")),
  );
  expect(filtered).toEqual([]);
});
