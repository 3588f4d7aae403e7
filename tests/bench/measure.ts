import { spawnSync } from "node:child_process";
import path from "node:path";
import { ROOT } from "../support/site.ts";

export const BIN = path.join(ROOT, "bin/paperstage.js");
const REPORT_USAGE = `data:text/javascript,import { writeSync } from "node:fs"; import { isMainThread } from "node:worker_threads"; if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())))`;

/** Runs Node afresh, and gives the time from start to exit, the time of all cores, and the peak memory. */
export function timed(...args: string[]) {
  const start = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ["--import", REPORT_USAGE, ...args],
    {
      cwd: ROOT,
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      encoding: "utf8",
      maxBuffer: 2 ** 30,
    },
  );
  const seconds = (performance.now() - start) / 1000;
  const [, stdout, stderr, usage] = output as string[];
  if (status !== 0)
    throw new Error(`${args.join(" ")}\n${(stderr + stdout).slice(0, 2000)}`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(usage);
  const cpu = (userCPUTime + systemCPUTime) / 1e6;
  return { seconds, cpu, megabytes: (maxRSS * 1024) / 1e6, stdout };
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const median = (values: number[]) => percentile(values, 0.5);
