import { execFile } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BUILT_IN_SCREENS } from "../../plugins/compiler/screens/built-in.ts";
import { modeGraph } from "../../plugins/compiler/screens/check-graph.ts";
import { checkModes } from "../../plugins/compiler/screens/check-modes.ts";
import { gameTypes } from "../../plugins/compiler/screens/game-types.ts";
import { replaysOf } from "../../plugins/compiler/screens/replays.ts";
import { projectFromSources } from "../../plugins/compiler/load/from-sources.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { interfacePart } from "../../plugins/compiler/translate/interface-texts.ts";
import { codeOf } from "../../plugins/site/astro/files/game-code.ts";
import { newFolder, writeFiles, writeGame } from "../support/game.ts";
import { ROOT } from "../support/site.ts";

async function findings(...lines: string[]) {
  const dir = writeGame({
    "start.md": "Hello.",
    "../paperstage.config.ts": [
      "const component = () => {};",
      "export default {",
      ...lines,
      "};",
    ],
  });
  return checkModes(await loadProject(dir)).map(
    ({ code, line }) => `${line} ${code}`,
  );
}

test("a sound config has no findings", async () => {
  expect(
    await findings(
      'modes: { map: { kind: "game-overlay", component, leadsTo: ["back", "key", "save"] },',
      'key: { kind: "dialog", component }, about: { kind: "page", title: "About", component } },',
      'screens: { title: { component, leadsTo: ["game", "about"] }, game: component },',
      'bindings: { "open map": ["Shift+M", "F2", "pad-a", "é"] },',
    ),
  ).toEqual([]);
});

test("each fault of the graph is named once, at its mode", async () => {
  expect(
    await findings(
      "modes: {",
      'lost: { kind: "page", component },',
      'base: { kind: "page", title: "B", component, leadsTo: ["back", "titel"] },',
      'trap: { kind: "overlay", title: "T", component, leadsTo: ["loop"] },',
      'loop: { kind: "overlay", component, leadsTo: ["back", "trap", "save"] },',
      "},",
    ),
  ).toEqual([
    "5 unknown-mode",
    "5 back-on-base",
    "6 mode-without-exit",
    "6 mode-cycle",
    "7 overlay-needs-game",
    "4 mode-never-shown",
  ]);
});

test.each([
  'screens: { title: "./title.tsx" }',
  "screens: { titel: component }",
  'modes: { save: { kind: "page", component } }',
  'settings: { pace: { label: "P", default: 9, min: 1, max: 5 } }',
  'settings: { textSpeed: { label: "P", default: true } }',
  'bindings: { "open title": ["T"] }',
  'bindings: { skip: ["Ctrl"] }',
  "slots: { manual: 0 }",
  "migration: { 2() {} }",
  "migrations: { v2() {} }",
  'effectSettings: { "motoin shake": "animations" }',
  'commands: [{ name: "knock", aply() {} }]',
  'commands: [{ name: "knock", params: { on: { type: "word", optinal: true } } }]',
  "tableFunctions: { top: { params: [], retruns: 'part', run() {} } }",
])("%s is refused", async (line) => {
  expect(await findings(line)).toEqual(["3 bad-system-config"]);
});

test("an effect's setting must be a switch, and its key one that the story uses", async () => {
  const config = `export default { effectSettings: {
    "with fade": "animations", "motion shake": "animations", weather: "animations",
    "filter blru": "animations", filter: "textSpeed" } };`;
  const dir = writeGame({
    "start.md":
      "`bg red with fade` `weather rain` `filter blur` A `motion camera shake` jolt.",
    "../paperstage.config.ts": config,
  });
  expect(checkModes(await loadProject(dir))).toMatchObject([
    { line: 3, severity: "warning", hint: "Did you mean `filter blur`?" },
    {
      line: 3,
      severity: "error",
      message: expect.stringContaining("textSpeed"),
    },
  ]);
});

test("a built-in screen is shipped, listed and translated only in a game that uses it", () => {
  const { backlog } = BUILT_IN_SCREENS;
  onTestFinished(() => void delete backlog.when);
  const project = projectFromSources({ "start.md": "Hello." });
  const traces = () => [
    codeOf(project).screens.some(([name]) => name === "backlog"),
    modeGraph(project).get("menu")!.leadsTo.includes("backlog"),
    interfacePart(project, "it").texts.some(
      ({ key }) => key === "backlog.read",
    ),
  ];
  backlog.when = () => true;
  expect(traces()).toEqual([true, true, true]);
  backlog.when = () => false;
  expect(traces()).toEqual([false, false, false]);
});

test("a listed replay runs to the next one in its file", () => {
  const project = projectFromSources({
    "game.yaml":
      "replays: [{ title: B, at: start.md#b }, { title: A, at: start.md#a }]",
    "start.md": "Zero.\n# A\nOne.\n## Aside\nTwo.\n# B\nThree.",
  });
  const { ops, labels } = project.scenes.get("start.md")!.scene;
  expect(
    replaysOf(project).map(({ end, lines }) => [end, lines.length]),
  ).toEqual([
    [ops.length, 1],
    [labels.b, 2],
  ]);
});

test("a replay opens on the scenery that the story brings to it", () => {
  const project = projectFromSources({
    "game.yaml": "characters: { mio: Mio }\nvars: { wet: false, n: 0 }",
    "start.md": [
      "# Pier",
      "`call` [Set](set.md)",
      "`if wet` `bg blue`",
      "Mio (smile): Here `show mio at 25%` I am.",
      "- Stay\n  [On](talk.md)",
      "- Share {1 / n}\n  `bg black` Then {1 / n}.\n  [On](night.md)",
    ].join("\n\n"),
    "set.md": "`bg red` `music waves` `weather rain here`",
    "talk.md": "# Talk\nOne.",
    "night.md": "# Night\nTwo.",
    "music/waves.mp3": "",
    "characters/mio/neutral.png": "",
    "characters/mio/smile.png": "",
  });
  const [night, pier, talk] = replaysOf(project).map((it) => it.scenery);
  expect(pier).toBeUndefined();
  expect(night).toMatchObject({ background: { name: "black" }, figures: [] });
  expect(talk).toEqual({
    background: { name: "red" },
    figures: [{ kind: "character", name: "mio", x: 25 }],
    looks: { mio: { face: "smile" } },
    music: { name: "waves", volume: 1 },
    ambience: [],
  });
});

test("saving from a page, and an ending, entry or variable that the game lacks, are type errors", async () => {
  const dir = newFolder();
  cpSync(path.join(import.meta.dirname, "games/custom"), dir, {
    recursive: true,
  });
  mkdirSync(path.join(dir, "node_modules"));
  symlinkSync(
    path.join(ROOT, "node_modules/solid-js"),
    path.join(dir, "node_modules/solid-js"),
  );
  writeFiles(dir, {
    "../game.d.ts": gameTypes(await loadProject(dir)),
    "../tsconfig.json": JSON.stringify({
      extends: path.join(ROOT, "tsconfig.json"),
      compilerOptions: { types: [] },
      include: [
        "game.d.ts",
        "wrong.ts",
        "paperstage.config.ts",
        `${ROOT}/src/*/virtual.d.ts`,
        `${ROOT}/node_modules/vite/client.d.ts`,
      ],
    }),
    "../wrong.ts": [
      'import { defineGame, type PageProps } from "paperstage/config";',
      "declare const page: PageProps;",
      'page.system.call("save");',
      'page.system.call("purse");',
      "page.narrative.save();",
      'page.system.start({ onExit: (ending) => ending === "dome" });',
      'page.system.start({ at: "start.md#prologue" });',
      'declare const game: import("paperstage/config").GameProps; game.narrative.exposed("secret");',
      'defineGame({ screens: { title: () => import("./hud.tsx") } });',
      'declare const progress: import("paperstage/ui").Progress; progress.isUnlocked("endings", "end");',
      'progress.meta("undeclared");',
      'progress.isUnlocked("endings", "dome");',
    ],
  });
  const output = await new Promise<string>((resolve) =>
    execFile(
      process.execPath,
      [path.join(ROOT, "node_modules/typescript/bin/tsc"), "--pretty", "false"],
      { cwd: dir },
      (_, stdout) => resolve(stdout),
    ),
  );
  expect(output.match(/^\w\S+\(\d+/gm), output).toEqual(
    [3, 4, 5, 6, 7, 8, 9, 11, 12].map((line) => `wrong.ts(${line}`),
  );
});
