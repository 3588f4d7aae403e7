// node tests/bench/editor.ts [EDITS]: the language server, on a million words in 500 files.
import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { startClient } from "../editor/client.ts";
import { newFolder, writeFiles } from "../support/game.ts";
import { asMarkdown, storyOf } from "../support/long-story.ts";
import { BIN, percentile } from "./measure.ts";

const EDITS = Number(process.argv[2] ?? 10_000);
const FILE = "part-250.md";
const LINE =
  "Ada: So `if trust > 1` {coins} `end` left.\n\n`bg navy` [on](part-251.md)\n\n";

const story = storyOf(1_000_000);
const files = asMarkdown(story, { perFile: Math.floor(story.length / 500) });
const dir = writeFiles(newFolder(), files);
console.log(`${Object.keys(files).length - 1} scene files, no cache`);

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

let client;
const first = await timed(async () => {
  client = await startClient(dir, BIN);
  client.write(FILE);
  await client.diagnostics(FILE);
});
console.log(`First diagnostics: ${first.toFixed(0)} ms (target 3,000)`);

const megabytes = () =>
  Math.round(
    Number(execFileSync("ps", ["-o", "rss=", "-p", `${client.pid}`])) / 1024,
  );
const [keystrokes, completions, memory] = [[], [], []];
for (let edit = 0; edit < EDITS; edit++) {
  const at = edit % LINE.length;
  if (at === 0 && edit > 0) {
    client.type(FILE, "", 0, LINE.length);
    // A pause has the whole story linked, and the next keystrokes come while that runs.
    await setTimeout(170);
  }
  keystrokes.push(
    await timed(() => {
      client.type(FILE, LINE[at], at);
      return client.diagnostics(FILE);
    }),
  );
  const position = client.documents.get(FILE).positionAt(at + 1);
  completions.push(
    await timed(() => client.ask("completion", FILE, { position })),
  );
  if ((edit + 1) % Math.ceil(EDITS / 10) === 0) memory.push(megabytes());
}

const row = (times: number[]) =>
  `median ${percentile(times, 0.5).toFixed(1)} ms, 95th percentile ${percentile(times, 0.95).toFixed(1)} ms`;
console.log(`Diagnostics after a keystroke: ${row(keystrokes)} (target 100)`);
console.log(`Completion: ${row(completions)} (target 50)`);
console.log(
  `Memory after each tenth of ${EDITS} edits: ${memory.join(", ")} MiB`,
);
await client.stop();
