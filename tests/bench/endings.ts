// node tests/bench/endings.ts [FIRST_SEED] [GAMES] [EFFORT]: how many endings of generated stat-raisers and dating sims the checker decides.
import { analyse } from "../../plugins/analysis/check/analyse.ts";
import { checkingEffort } from "../../plugins/analysis/check/effort.ts";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { raisingGame } from "./raising/game.ts";

const [first = 1001, games = 30, effort = 1] = process.argv
  .slice(2)
  .map(Number);
const bands = new Map(
  ["within", "beyond", "between", "other", "all"].map((band) => [
    band,
    { reached: 0, impossible: 0, unknown: 0, wrong: 0 },
  ]),
);
const times: number[] = [];
let needLuck = 0;

for (let seed = first; seed < first + games; seed++) {
  const { design, project, expected } = raisingGame(seed);
  const before = process.cpuUsage();
  const { endings, lines } = await analyse(project, checkingEffort(effort));
  const { user, system } = process.cpuUsage(before);
  times.push((user + system) / 1e6);

  for (const ending of endings) {
    const { band = "other", truth, guard } = expected.get(ending.id) ?? {};
    const { rest } =
      ending.status === "reached"
        ? new Player(project, ending).walk(ending.route)
        : {};
    const misleads = rest && (rest.type !== "ending" || rest.id !== ending.id);
    const wrong =
      misleads ||
      (ending.status !== "unknown" &&
        ending.status !== (truth ?? ending.status));
    for (const row of [band, "all"])
      bands.get(row)![wrong ? "wrong" : ending.status]++;
    if (ending.status === "unknown" && ending.obstacle?.needsLuck) needLuck++;
    if (process.env.VERBOSE && (wrong || ending.status === "unknown"))
      console.log("   ", wrong ? "WRONG" : "", ending.id, band, truth, guard);
  }
  const unknown = endings.filter(({ status }) => status === "unknown").length;
  console.log(
    `seed ${seed}: ${design.days} days of ${design.slots}, ${design.stats.length} stats, by ${design.loop}: ${unknown} of ${endings.length} endings and ${lines.unknown} lines unknown, ${times.at(-1)!.toFixed(1)} s of CPU`,
  );
}

console.table(
  Object.fromEntries(
    [...bands].map(([band, counts]) => {
      const { reached, impossible, unknown, wrong } = counts;
      const share =
        (reached + impossible) / (reached + impossible + unknown + wrong);
      return [band, { ...counts, decided: `${(100 * share).toFixed(1)}%` }];
    }),
  ),
);
console.log(
  `Of those unknown, ${needLuck} are reached with the best luck, but by no seed that was tried.`,
);
times.sort((a, b) => a - b);
console.log(
  `CPU time a game: median ${times[times.length >> 1]!.toFixed(1)} s, most ${times.at(-1)!.toFixed(1)} s (aim: under 10 s)`,
);
