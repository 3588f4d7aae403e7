// What a build does with a game's own code.
import { existsSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { checkNames } from "../../plugins/site/astro/build/check-names.ts";
import { moveToBlob } from "../../plugins/site/astro/build/inline-scripts.ts";
import { codeOf } from "../../plugins/site/astro/files/game-code.ts";
import { newFolder, writeFiles, writeGame } from "../support/game.ts";
import { compile } from "../support/story.ts";

test("moving a script into the page changes its imports, and none of its text", () => {
  const text = `const a = ["é😀 from './mum.js'", \`import("./x.js") import.meta\`, /import.meta/];`;
  const moved = moveToBlob(
    `${text}import{b}from"./b.js";import"./c.js";export{d,e}from"./d.js";export{b};import(\`./f.js\`);import.meta.url`,
    "./_astro/a.js",
  );
  expect(new Set(moved.imports)).toEqual(new Set(["b.js", "c.js", "d.js"]));
  expect(moved.code).toBe(
    `${text}import{b}from"~/b.js";import"~/c.js";export{d,e}from"~/d.js";export{b};import(\`~/f.js\`);({url:new URL("./_astro/a.js",document.baseURI).href}).url`,
  );
});

test("a stale name in a screen that reads progress is found at its line", () => {
  const { names } = codeOf(compile(["`ending home`"]));
  const dir = writeFiles(newFolder(), {
    "title.tsx": [
      "const progress = useProgress();",
      'progress.meta("cleared"); progress.isUnlocked("endings", "home");',
      'progress.meta("claered");',
      'progress.isUnlocked("endings", "hom");',
    ],
    "other.ts": 'schema.meta("anything");',
  });
  const files = ["title.tsx", "other.ts"].map((it) =>
    path.join(dir, "content", it),
  );
  expect(
    checkNames(files, names, dir).map(({ line, hint }) => [line, hint]),
  ).toEqual([
    [3, "Did you mean `cleared`?"],
    [4, "Did you mean `home`?"],
  ]);
});

test("a stale name of a scene or a variable is found at its line", () => {
  const { names } = codeOf(
    compile({
      "game.yaml":
        "vars: { coins: 0 }\nexpose: [coins]\nentries: [bonus.md#late]",
      "start.md": "# One\nHi.",
      "bonus.md": "# Late\nHi.",
      "cut.md": "Hi.",
    }),
  );
  const dir = writeFiles(newFolder(), {
    "title.tsx": [
      'props.system.start({ at: "bonus.md#late" }); system.start({ at: "#one" });',
      '<p title="é😀">{props.narrative.exposed("coins")}</p>;',
      'timeline.start({ at: "intro" }); const help = ["README.md"];',
      'props.system.start({ at: "bonus.md#lat" });',
      "system.start({ at: done ? `bonsu.md` : undefined });",
      'system.start({ at: "cut.md" });',
      'const chapters = [{ title: "Two", at: "two.md" }];',
      'const files = ["start.md", "cut.md#a"];',
      '<p>{narrative.exposed("cions")}</p>;',
    ],
  });
  const found = checkNames([path.join(dir, "content/title.tsx")], names, dir);
  expect(found.map(({ line, hint }) => [line, hint])).toEqual([
    [4, "Did you mean `late`?"],
    [5, "Did you mean `bonus.md`?"],
    [6, expect.stringContaining("`entries: [cut.md]`")],
    [7, expect.any(String)],
    [8, expect.stringContaining("`entries: [cut.md#a]`")],
    [9, "Did you mean `coins`?"],
  ]);
  expect(found[0]).toMatchObject({ file: "content/title.tsx", column: 26 });
});

test("a command's `check` runs again when a value that it captures has changed", async () => {
  const dir = writeGame({
    // Long enough to be cached on disk.
    "start.md": [
      "`knock 5`",
      "",
      `${"A long line. ".repeat(20)}\n\n`.repeat(800),
    ],
    "../limits.json": '{ "most": 9 }',
    "../paperstage.config.ts": `import { most } from "./limits.json";
      const least = 1;
      export default { commands: [{ name: "knock", params: { times: { type: "number" } },
        check: ({ times }) => times < least || times > most ? "Out of range." : undefined }] };`,
  });
  const previous = await loadProject(dir);
  expect(previous.diagnostics).toEqual([]);
  expect(existsSync(path.join(dir, ".paperstage/scenes"))).toBe(true);
  writeFiles(dir, { "../limits.json": '{ "most": 3 }' });
  for (const options of [{}, { previous }])
    expect((await loadProject(dir, options)).diagnostics).toMatchObject([
      { line: 1, message: expect.stringContaining("Out of range.") },
    ]);
});

test("a config in plain JavaScript is read afresh", async () => {
  const dir = writeGame(["Hi."]);
  for (const manual of [5, 6]) {
    writeFiles(dir, {
      "../paperstage.config.mjs": `export default { slots: { manual: ${manual} } };`,
    });
    expect((await loadProject(dir)).config).toEqual({ slots: { manual } });
  }
});
