// npm run bench [PART...]: each part in a process of its own, one after another.
import { spawnSync } from "node:child_process";
import os from "node:os";
import path from "node:path";

const PARTS = [
  "ink",
  "page",
  "stage",
  "live",
  "editor",
  "check",
  "endings",
  "logic",
  "patches",
  "translate",
  "commands",
  "big-game",
  "art",
];
const asked = process.argv.slice(2);
if (asked.some((part) => !PARTS.includes(part))) {
  console.error(`The parts are: ${PARTS.join(", ")}`);
  process.exit(2);
}

console.log(
  `${os.availableParallelism()} cores, ${os.arch()}, Node ${process.versions.node}`,
);
for (const part of asked.length > 0 ? asked : PARTS) {
  console.log(`\n${part} (load average ${os.loadavg()[0].toFixed(1)})`);
  const script = path.join(import.meta.dirname, `${part}.ts`);
  if (spawnSync(process.execPath, [script], { stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}
