import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { findLocales } from "../../plugins/compiler/translate/languages.ts";
import { translateProject } from "../../plugins/compiler/translate/translation.ts";
import { ROOT } from "../support/site.ts";

const project = await loadProject(ROOT);

test.each(["ja", "ar"])(
  "the sample is whole in %s, with nothing to review",
  (code) => {
    const translation = translateProject(
      project,
      findLocales(project).locales.get(code)!,
    );
    expect(translation).toMatchObject({ diagnostics: [], review: [] });
    for (const { translated, total } of [
      translation.story!,
      translation.interface,
    ]) {
      expect(total).toBeGreaterThan(0);
      expect(translated).toBe(total);
    }
  },
);

test("each file says that a model translated it", () => {
  const folder = path.join(ROOT, "content/locales");
  const files = readdirSync(folder, {
    recursive: true,
    encoding: "utf8",
  }).filter((file) => file.endsWith(".po"));
  const isLabelled = (file: string) =>
    readFileSync(path.join(folder, file), "utf8").startsWith(
      "# Model-translated.",
    );
  expect(files.filter((file) => !isLabelled(file))).toEqual([]);
});
