import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { writeFiles, writeGame } from "../support/game.ts";
import { asAstroProject, astro, paperstage, ROOT } from "../support/site.ts";
import { picture } from "./games.ts";

const contentsOf = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .map((entry) => [entry, path.join(entry.parentPath, entry.name)] as const)
    .map(([entry, file]) => [
      path.relative(folder, file),
      entry.isFile() && readFileSync(file, "latin1"),
    ]);

async function failureOf(run: Promise<unknown>) {
  const { code, stdout, stderr } = await run.then(
    () => expect.unreachable("It did not fail."),
    (error) => error,
  );
  expect(code).toBe(1);
  expect(stdout + stderr).not.toMatch(/^\s+at .*\d+:\d+/m);
  return stdout + stderr;
}

test("a bare folder builds under an old Node, and a failed build leaves that site as it was", async () => {
  const dir = writeGame({
    "start.md": "Hello.",
    "../tests/scenarios/secret-start.yaml": "vars: { coins: 9 }",
    "../dist/.git/HEAD": "kept",
    "../dist/CNAME": "kept",
    "../public/.env": "secret-key",
    "../public/api/.env.production": "secret-key",
    "../public/.well-known/security.txt": "shipped",
    "seal.svg": picture("red").replace("<path", "<!-- secret-key --><path"),
    "hud.tsx":
      'import seal from "./seal.svg?url"; export default () => <img src={seal} />;',
    "../paperstage.config.ts": `export default { screens: { hud: () => import("./content/hud.tsx") }, settings: { a: { label: "A note from './mum.js', import.meta", default: true } } };`,
  });
  const oldNode = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.19.0"})`;
  const main = path.join(ROOT, "plugins/commands/cli/main.ts");
  const output = execFileSync(
    process.execPath,
    ["--import", oldNode, main, "build", dir],
    {
      encoding: "utf8",
      stdio: "pipe",
    },
  );
  expect(output).toMatch(/reached\s+end/);
  const site = contentsOf(path.join(dir, "dist"));
  expect(site).toContainEqual([path.join(".git", "HEAD"), "kept"]);
  expect(site).toContainEqual(["CNAME", "kept"]);
  expect(site).toContainEqual([
    path.join(".well-known", "security.txt"),
    "shipped",
  ]);
  const textOf = (name: RegExp) => site.find(([file]) => name.test(file))![1];
  expect(textOf(/^index/)).toContain("A note from './mum.js', import.meta");
  expect(textOf(/seal.*svg/)).toContain("red");
  expect(textOf(/gsap/)).toMatch(/Copyright.*GreenSock/);
  for (const library of ["astro", "gsap", "howler", "solid-js", "workbox-core"])
    expect(textOf(/notices/)).toMatch(
      new RegExp(`=\n${library} \\d[^=]*Copyright`),
    );
  expect(site.join()).not.toMatch(
    /secret-start|secret-key|@paperstage\/|scenario/,
  );
  expect(site.join()).not.toContain(ROOT);
  expect(existsSync(path.join(dir, "node_modules"))).toBe(false);

  writeFiles(dir, {
    "start.md": "[On](more.mdx)",
    "more.mdx": ['import Bell from "./bell.tsx"', "", "<Bell />"],
    "bell.tsx": ["export default () => (", "  <button>Ring</b>", ");"],
  });
  expect(await failureOf(paperstage("build", dir))).toMatch(
    /content\/bell\.tsx:2:\d+/,
  );
  writeFiles(dir, {
    "bell.tsx":
      'export default (props) => <p>{props.narrative.exposed("gone")}</p>;',
  });
  expect(await failureOf(paperstage("build", dir))).toMatch(
    /content\/bell\.tsx:1:\d+ error stale-name/,
  );
  expect(contentsOf(path.join(dir, "dist"))).toEqual(site);
});

test("astro build names every error, and writes nothing", async () => {
  const dir = asAstroProject(
    writeGame({
      "game.yaml": ["title: Broken", "icon: missing.png"],
      "start.md": ["{cions}", "", "[Go](nowhere.md)"],
    }),
  );
  const output = await failureOf(astro(dir, "build"));
  expect(output).toContain("content/game.yaml:2:");
  expect(output).toContain("content/start.md:1:");
  expect(output).toContain("> 3 | [Go](nowhere.md)");
  expect(existsSync(path.join(dir, "dist"))).toBe(false);
});

test("a build refuses to go among the game's own files", async () => {
  const dir = writeGame(["Hello."]);
  for (const out of [dir, path.join(dir, "content/site")])
    expect(await failureOf(paperstage("build", dir, "--out", out))).toContain(
      `${out} overlaps`,
    );
  expect(readdirSync(path.join(dir, "content"))).toHaveLength(2);
});
