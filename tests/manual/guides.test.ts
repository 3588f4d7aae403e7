import { existsSync } from "node:fs";
import path from "node:path";
import GithubSlugger from "github-slugger";
import { expect, test } from "vitest";
import { z } from "zod";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { gameSchema } from "../../plugins/compiler/project/game-schema.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { newFolder, writeFiles } from "../support/game.ts";
import { filesUnder, read, ROOT, sectionsOf } from "./examples.ts";

test.each([
  "docs/reference.md",
  "docs/logic.md",
  "docs/extending.md",
  "docs/around-the-story.md",
])("the game in %s compiles and plays after each step", async (page) => {
  const dir = writeFiles(newFolder(), { "start.md": "Hello." });
  // An example need not have a link to it.
  const preview = sectionsOf(page).flatMap(({ files }) => Object.keys(files));
  for (const { title, files } of sectionsOf(page)) {
    const project = await loadProject(writeFiles(dir, files), { preview });
    expect(project.diagnostics, title).toEqual([]);
    expect(new Player(project).walk().steps, title).toBeGreaterThan(0);
  }
});

test("every link in the manual leads somewhere", () => {
  const prose = (page: string) => read(page).replace(/^(`{3,})[^]*?^\1$/gm, "");
  const broken = ["README.md", ...filesUnder("docs", /\.md$/)].flatMap((page) =>
    [
      ...prose(page)
        .replace(/(`+).*?\1/g, "")
        .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
    ]
      .filter(([, link, section]) => {
        const file = link ? path.join(path.dirname(page), link) : page;
        if (!existsSync(path.join(ROOT, file))) return true;
        if (!section) return false;
        const slugger = new GithubSlugger();
        return ![...prose(file).matchAll(/^#+ (.*)/gm)].some(
          ([, title]) => slugger.slug(title!) === section,
        );
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

// `npx vitest run tests/manual --update` writes it afresh.
test("the JSON schema of game.yaml is the validating schema's", async () => {
  const schema = z.toJSONSchema(gameSchema, { io: "input", target: "draft-7" });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    "../../schemas/game.schema.json",
  );
});
