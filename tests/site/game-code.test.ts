// What a build does with a game's own code.
import path from "node:path";
import { expect, test } from "vitest";
import { checkNames } from "../../plugins/site/astro/build/check-names.ts";
import { moveToBlob } from "../../plugins/site/astro/build/inline-scripts.ts";
import { codeOf } from "../../plugins/site/astro/files/game-code.ts";
import { newFolder, writeFiles } from "../support/game.ts";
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
