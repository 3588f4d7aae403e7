// node tests/bench/ink.ts [SHAPE...]: compiling and playing beside inkjs. Each figure is the median of fresh processes.
import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { newFolder, writeFiles } from "../support/game.ts";
import { median, timed } from "./measure.ts";
import { asMarkdown, storyOf } from "../support/long-story.ts";
import { asInk } from "./other-engines.ts";

const RUNS = 3;
const SHAPES: Record<
  string,
  { marked?: number; perFile?: number; escaped?: true }
> = {
  "1M": {},
  marked: { marked: 1 },
  // An escape in every message keeps it from the compiler's shortcut, so this is remark's own speed.
  remark: { escaped: true },
  "one-file": { perFile: Infinity },
};

// Each clock starts when the engine's own code has been loaded.
const INK = `
  import { readFileSync } from "node:fs";
  import { Compiler, Story } from "inkjs/full";
  let start = performance.now();
  const json = new Compiler(readFileSync(process.argv[1], "utf8")).Compile().ToJson();
  const result = { compile: performance.now() - start, memory: process.resourceUsage().maxRSS / 1024, lines: 0 };
  const story = new Story(json);
  for (start = performance.now(); story.canContinue; result.lines++) {
    story.Continue();
    if (!story.canContinue && story.currentChoices.length > 0) story.ChooseChoiceIndex(0);
  }
  console.log(JSON.stringify({ ...result, play: performance.now() - start }));`;
const OURS = `
  import { appendFileSync } from "node:fs";
  import { loadProject, Player } from "paperstage/headless";
  let start = performance.now();
  const project = await loadProject(process.argv[1]);
  const result = { compile: performance.now() - start, memory: process.resourceUsage().maxRSS / 1024, lines: 0 };
  const player = new Player(project, { seed: 1 });
  for (start = performance.now(); player.state.rest.type !== "ending"; ) {
    const { rest } = player.canAdvance ? player.advance() : player.choose("#1");
    if (rest.type === "line") result.lines++;
  }
  result.play = performance.now() - start;
  appendFileSync(process.argv[1] + "/content/start.md", "\\n# Edited\\n");
  start = performance.now();
  await loadProject(process.argv[1], { previous: project });
  console.log(JSON.stringify({ ...result, live: performance.now() - start }));`;

const run = (script: string, input: string): Record<string, number> =>
  JSON.parse(timed("--input-type=module", "--eval", script, input).stdout);

const row = (ours: number, ink: number, aim: number, better = ink / ours) => ({
  Paperstage: Math.round(ours),
  inkjs: Math.round(ink),
  "Times better": Number(better.toFixed(1)),
  Aim: aim,
});

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(SHAPES)) {
  const { marked, perFile, escaped } = SHAPES[name];
  const story = storyOf(1e6, { marked });
  const files = Object.entries(asMarkdown(story, { perFile })).map(
    ([name, blocks]) => [
      name,
      escaped ? blocks.map((block) => block.replace(/\.$/gm, "\\.")) : blocks,
    ],
  );
  const dir = writeFiles(newFolder(), Object.fromEntries(files));
  const inkFile = path.join(dir, "story.ink");
  writeFileSync(inkFile, asInk(story));

  const runs = Array.from({ length: RUNS }, () => {
    rmSync(path.join(dir, ".paperstage"), { recursive: true, force: true });
    const [ink, cold] = [run(INK, inkFile), run(OURS, dir)];
    appendFileSync(path.join(dir, "content/start.md"), "\nOne more line.\n");
    return { ink, cold, cached: run(OURS, dir) };
  });
  const of = (side: keyof (typeof runs)[0], key: string) =>
    median(runs.map((each) => each[side][key]));
  const speed = (side: "ink" | "cold") =>
    (1000 * of(side, "lines")) / of(side, "play");

  console.log(name);
  console.table({
    "Compile, cold (ms)": row(of("cold", "compile"), of("ink", "compile"), 2),
    "Peak memory (MiB)": row(of("cold", "memory"), of("ink", "memory"), 1),
    "After an edit, new process (ms)": row(
      of("cached", "compile"),
      of("ink", "compile"),
      10,
    ),
    "After an edit, same process (ms)": row(
      of("cold", "live"),
      of("ink", "compile"),
      10,
    ),
    "Lines a second": row(
      speed("cold"),
      speed("ink"),
      10,
      speed("cold") / speed("ink"),
    ),
  });
}
