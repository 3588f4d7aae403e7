// Every diagnostic has an entry in the manual, and each entry's example has that mistake.
import { expect, test } from "vitest";
import { checkProject } from "../../plugins/analysis/report/check-project.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { newFolder, writeFiles } from "../support/game.ts";
import { filesUnder, read, sectionsOf } from "./examples.ts";

const entries = filesUnder("docs/errors", /(?<!README)\.md$/).flatMap(
  sectionsOf,
);
const sources = filesUnder("plugins", /\.ts$/).map(read).join("\n");

test("each code in the source has one entry, and each entry a code", () => {
  const titles = entries.map(({ title }) => title);
  const codes = [...sources.matchAll(/new Mistake\(\s*"([^"]+)"/g)].map(
    ([, code]) => code!,
  );
  expect([...new Set(codes)].filter((code) => !titles.includes(code))).toEqual(
    [],
  );
  expect(titles.filter((title, at) => titles.indexOf(title) !== at)).toEqual(
    [],
  );
  expect(titles.filter((title) => !sources.includes(`"${title}"`))).toEqual([]);
});

const examples = entries.filter(({ files }) => Object.keys(files).length > 0);

test.each(examples)("the example of $title", async ({ title, files }) => {
  const start = "start.mdx" in files ? {} : { "start.md": "Hello." };
  const dir = writeFiles(newFolder(), { ...start, ...files });
  const { diagnostics } = await checkProject(await loadProject(dir));
  expect(diagnostics.map(({ code }) => code)).toContain(title);
  expect(diagnostics.find(({ code }) => code === title)!.hint).not.toBe("");
});
