import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { formatAnnotations } from "../../plugins/analysis/check/annotations.ts";
import { checkProject } from "../../plugins/analysis/report/check-project.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { writeGame, type Files } from "../support/game.ts";
import { paperstage, ROOT } from "../support/site.ts";

const check = async (files: Files) =>
  checkProject(await loadProject(writeGame(files)));
const codes = async (files: Files) =>
  (await check(files)).diagnostics.map(
    ({ code, file, line }) => `${code} ${file}:${line}`,
  );

const dir = writeGame({
  "game.yaml": ["meta: { seen: false }"],
  "start.md": [
    "- Stay",
    "  `meta.seen = true` `ending home`",
    "- `if meta.seen` --Go",
    "",
    '`if roll("2d6") == 12` `ending lucky`',
    "`if !meta.seen` `ending never`",
    "`ending away`",
  ],
});

test("the JSON report's routes replay through `play`", async () => {
  const { endings } = JSON.parse(
    (await paperstage("check", dir, "--json")).stdout,
  );
  const { route, seed, meta } = endings.find(({ id }) => id === "lucky");
  const answers = route.map((answer) => `--choose=${answer}`);
  const { stdout } = await paperstage(
    "play",
    dir,
    "--json",
    `--seed=${seed}`,
    `--meta=${JSON.stringify(meta)}`,
    ...answers,
  );
  expect(JSON.parse(stdout.trim().split("\n").at(-1)!)).toEqual({
    type: "ending",
    id: "lucky",
  });
});

test("--strict fails on a finding, and --github marks its line", async () => {
  const failure = await paperstage("check", dir, "--strict", "--github").catch(
    (error) => error,
  );
  expect(failure.code).toBe(1);
  expect(failure.stdout).toMatch(
    /^::error file=.*content\/start\.md,line=6,col=\d+,title=unreachable-ending::/,
  );
  expect(failure.stdout).toContain("Endings: 3 of 4 reached");
  expect(failure.stdout).toContain("Places with no way out: none");
  expect(failure.stdout).toMatch(/reached +home +100% +Route: "Stay"\./);
});

test("a writer's text cannot end an annotation or start another", () => {
  const diagnostic = {
    code: "x",
    severity: "warning",
    file: "content/a,b:c.md",
    line: 1,
    column: 2,
    message: "100%\n::error::no",
    hint: "Hint.",
  } as const;
  expect(formatAnnotations([diagnostic], "/repo/game", "/repo")).toEqual([
    "::warning file=game/content/a%2Cb%3Ac.md,line=1,col=2,title=x::100%25%0A::error::no%0AHint.",
  ]);
});

test("`map` writes a picture whose boxes link to the source", async () => {
  await paperstage("map", dir);
  expect(readFileSync(path.join(dir, "story-map.svg"), "utf8")).toContain(
    'href="content/start.md#L6"',
  );
});

test("unread variables and unused assets are reported where they are", async () => {
  expect(
    await codes({
      "game.yaml": [
        "characters:",
        '  me: { name: "{player}", vars: { mood: 0 } }',
        "vars:",
        "  player: Sam",
        "  count: 0",
        "  shown: 0",
        "expose: [shown]",
      ],
      "start.md": [
        "---",
        "vars:",
        "  used: 1",
        "  spare: 1",
        "---",
        "`count += used`",
        "Me: Hello.",
      ],
      "sounds/door.mp3": "",
    }),
  ).toEqual([
    "unread-variable content/game.yaml:2",
    "unread-variable content/game.yaml:5",
    "unused-asset content/sounds/door.mp3:1",
    "unread-variable content/start.md:4",
  ]);
});

test("an implicit ending that cannot happen is neither listed nor warned of", async () => {
  const story = (second: string) => ({
    "game.yaml": ["vars: { key: false }"],
    "start.md": [
      "- Take",
      "  `key = true`",
      "- Leave",
      "",
      "`if key` `ending in`",
      second,
    ],
  });
  expect(await codes(story("`if !key` `ending out`"))).toEqual([]);
  const { diagnostics, endings } = await check(story("Out."));
  expect(diagnostics).toMatchObject([{ code: "implicit-ending" }]);
  expect(endings.map(({ id }) => id)).toEqual(["in", "end"]);
});

test("missing art does not stop the analysis, and other errors do", async () => {
  expect(
    (await check({ "start.md": ["`bg pier` `ending one`"] })).endings,
  ).toMatchObject([{ id: "one", status: "reached" }]);
  expect(
    (await check({ "start.md": ["[on](#nowhere)", "`ending one`"] })).endings,
  ).toEqual([]);
});

test("the sample checks clean", async () => {
  const { diagnostics, endings, lines } = await checkProject(
    await loadProject(ROOT),
  );
  expect(diagnostics).toEqual([]);
  expect(endings.map(({ status }) => status)).toEqual(Array(4).fill("reached"));
  expect(lines).toMatchObject({ impossible: 0, unknown: 0 });
});
