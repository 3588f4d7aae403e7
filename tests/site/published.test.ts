// Only the scenes that the start, a replay or an entry leads to are the game.
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { checkProject } from "../../plugins/analysis/report/check-project.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { walkFiles } from "../../plugins/compiler/project/list-files.ts";
import { historyTo } from "../../plugins/site/astro/dev/previews.ts";
import { assembleSite } from "../../plugins/site/astro/files/assemble-site.ts";
import { writeFiles, writeGame } from "../support/game.ts";
import { paperstage } from "../support/site.ts";
import { compile } from "../support/story.ts";
import { picture, silence } from "./games.ts";

const draft = (...lines: string[]) => ["---", "draft: true", "---", ...lines];
const GAME = {
  "game.yaml": [
    "characters: { mio: Mio }",
    "entries: [bonus.md#late]",
    "replays: [{ title: Dream, at: dream.md }]",
  ],
  "start.md": ["Mio: Hello.", "", "[On](act/two.md)"],
  "act/two.md": ['{visits("../_old.md#cut")} times.', "", "`ending done`"],
  "bonus.md": ["# Late", "Bonus.", "", "[On](after.md)"],
  "after.md": ["After.", "", "`ending done`"],
  "dream.md": ["Dream.", "", "`ending done`"],
  "README.md": ["<b>SPOILER</b> {oops} `npm test`", "[Manual](../docs/a.md)"],
  "_old.md": ["# Cut", "`bg cellar` Mio: SPOILER", "", "[On](nine.md)"],
  "nine.md": draft("Mio: SPOILER", "", "`play duel`"),
  "tables/duel.yaml": "SPOILER: [",
  "backgrounds/cellar.svg": picture("red"),
};

test("notes, drafts and cut scenes are not in the site, and `check` names each once", async () => {
  const project = await loadProject(writeGame(GAME));
  expect([...project.scenes.keys()]).toEqual([
    "act/two.md",
    "after.md",
    "bonus.md",
    "dream.md",
    "start.md",
  ]);
  const { site } = await assembleSite(project, { base: "./", dev: false });
  expect([...site!.files.values()].join()).toContain("Bonus.");
  expect([...site!.files.values()].join()).not.toMatch(/SPOILER|nine\.md/);
  expect([...site!.media]).toEqual([]);

  const { diagnostics } = await checkProject(project);
  expect(
    diagnostics
      .filter(({ code }) => code !== "unreachable-text")
      .map(({ file, severity, code }) => `${file} ${severity} ${code}`),
  ).toEqual(
    ["README.md", "_old.md", "nine.md"].map(
      (name) => `content/${name} warning unpublished-scene`,
    ),
  );
});

test("actors and translators are given none of them", async () => {
  const dir = writeGame(GAME);
  await paperstage("voice", dir);
  await paperstage("translate", dir, "--lang", "fr");
  const written = walkFiles(dir)
    .filter((name) => /\.(csv|po|ids|takes)$/.test(name))
    .map((name) => readFileSync(path.join(dir, name), "utf8"));
  expect(written.join()).toContain("Hello.");
  expect(written.join()).not.toContain("SPOILER");
});

test("a scene that is set aside keeps its line ids and its recordings", async () => {
  const dir = writeGame({ "start.md": "[On](two.md)", "two.md": "Mio: Two." });
  const read = (name: string) =>
    readFileSync(path.join(dir, "content", name), "utf8");
  await paperstage("voice", dir);
  const ids = read("two.md.ids");
  const [id] = /^\w{8}(?= line)/m.exec(ids)!;
  writeFiles(dir, {
    "start.md": "One.",
    [`voice/en/${id}.wav`]: silence(4000),
  });
  await paperstage("voice", dir);
  expect(read("two.md.ids")).toBe(ids);
  expect(read("voice/en.takes")).toContain(id);
  const { diagnostics } = await checkProject(await loadProject(dir));
  expect(diagnostics.map(({ code }) => code)).not.toContain("orphaned-voice");
});

test.each([
  ["content/start.md:3", { "start.md": ["Hi.", "", "[On](nine.md)"] }],
  [
    "content/game.yaml:1",
    { "start.md": "Hi.", "game.yaml": "entries: [nine.md]" },
  ],
  ["content/game.yaml:1", { "game.yaml": "start: nine.md" }],
])("a way into a draft is an error at %s", (place, files) => {
  const { diagnostics } = compile({ ...files, "nine.md": draft("{oops}") });
  expect(diagnostics.map((it) => `${it.file}:${it.line} ${it.code}`)).toEqual([
    `${place} leads-to-draft`,
  ]);
});

test("a misspelt link is corrected, though nothing else leads to its scene", () => {
  const story = { "start.md": "[On](cabn.md)", "cabin.md": "Inside." };
  expect(compile(story).diagnostics).toMatchObject([
    { code: "unknown-target", hint: expect.stringContaining("cabin.md") },
  ]);
});

test("a preview plays a draft, or a scene that nothing leads to", async () => {
  const dir = writeGame({
    "start.md": ["Hi.", "", "[On](nine.md)"],
    "nine.md": draft("Nine.", "", "`ending done`"),
    "idea.md": ["One.", "", "Two.", "", "[Back](start.md)"],
  });
  const project = await loadProject(dir, { preview: ["idea.md"] });
  expect(project.diagnostics).toMatchObject([
    { code: "leads-to-draft", severity: "warning" },
  ]);
  const filesOnWayTo = async (from: string) =>
    (await historyTo(project, from)).map(({ state }) => state.at.file);
  expect((await filesOnWayTo("nine.md:4")).slice(-2)).toEqual([
    "start.md",
    "nine.md",
  ]);
  expect((await filesOnWayTo("content/idea.md:3:1")).slice(-2)).toEqual([
    "idea.md",
    "idea.md",
  ]);
  await expect(historyTo(project, "idea.md:999")).rejects.toThrow(
    "content/idea.md ends at line 5",
  );
});
