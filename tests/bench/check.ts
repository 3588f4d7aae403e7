// node tests/bench/check.ts [WORDS] [SEED]: the time, memory and reach of the route analysis, on a generated story.
import { analyse } from "../../plugins/analysis/check/analyse.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { newFolder, writeFiles } from "../support/game.ts";
import { branchingStory } from "./branching-story.ts";

const [words = 1_000_000, seed = 1] = process.argv.slice(2).map(Number);
const dir = writeFiles(newFolder(), branchingStory({ words, seed }));

async function timed<T>(work: () => T) {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpu);
  return {
    result,
    seconds: (performance.now() - start) / 1000,
    cpu: (user + system) / 1e6,
  };
}

const compile = await timed(() => loadProject(dir));
const check = await timed(() => analyse(compile.result));
const { lines, endings } = check.result;
const total = lines.reached + lines.impossible + lines.unknown;
const time = ({ seconds, cpu }: { seconds: number; cpu: number }) =>
  `${seconds.toFixed(1)} s (${cpu.toFixed(1)} s of CPU)`;

console.table({
  Words: words,
  Compile: time(compile),
  Analysis: time(check),
  "Peak memory (aim: under 1024 MB)": `${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
  "Messages and options": total,
  Impossible: lines.impossible,
  "Unknown (aim: under 1%)": `${lines.unknown} (${((100 * lines.unknown) / total).toFixed(2)}%)`,
  "Endings settled": `${endings.filter(({ status }) => status !== "unknown").length} of ${endings.length}`,
});
