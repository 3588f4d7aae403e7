// What an adapter hands to its host is the whole game. Nothing is deployed.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { walkFiles } from "../../plugins/compiler/project/list-files.ts";
import { newFolder, writeFiles } from "../support/game.ts";
import { asAstroProject, astro } from "../support/site.ts";
import { ferry } from "./games.ts";

function project(adapter: string, settings: object, options = {}, config = {}) {
  const dir = writeFiles(newFolder(), ferry("first", "navy"));
  const file = path.join(
    asAstroProject(dir, options, config),
    "astro.config.mjs",
  );
  const text = readFileSync(file, "utf8").replace(
    "integrations:",
    `adapter: adapter(${JSON.stringify(settings)}), integrations:`,
  );
  writeFileSync(file, `import adapter from "${adapter}";\n${text}`);
  return dir;
}

/** Every file that the page or the worker names is there, with the story and its art. */
function expectWholeGame(root: string, home = "") {
  const read = (name: string) =>
    readFileSync(path.join(root, home, name), "utf8");
  const stored = [...read("sw.js").matchAll(/url:`([^`]+)`/g)].map(([, url]) =>
    decodeURI(url!),
  );
  expect(stored.map(read).join()).toContain("The first crossing.");
  for (const [, style] of read("index.html").matchAll(
    /href="\/(_astro[^"]+)"/g,
  ))
    expect(stored).toContain(path.posix.relative(home, style!));
  expect(walkFiles(path.join(root, home, "assets"))).toHaveLength(home ? 3 : 4);
}

test("Vercel's", async () => {
  const dir = project("@astrojs/vercel", {});
  await astro(dir, "build");
  expectWholeGame(path.join(dir, ".vercel/output/static"));
});

test("Node's, in a site that renders its other pages on request", async () => {
  const dir = project(
    "@astrojs/node",
    { mode: "standalone" },
    { route: "/game" },
    { output: "server" },
  );
  await astro(dir, "build");
  expectWholeGame(path.join(dir, "dist/client"), "game");

  // Astro would empty the folder.
  writeFiles(dir, { "../dist/notes.txt": "Mine" });
  await expect(astro(dir, "build")).rejects.toThrow(
    /notes\.txt is in the way\./,
  );
  expect(existsSync(path.join(dir, "dist/client/game/sw.js"))).toBe(true);
});
