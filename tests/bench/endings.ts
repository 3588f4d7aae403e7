// node tests/bench/endings.ts [GENERATOR] [FIRST_SEED] [GAMES] [EFFORT]: how many endings of generated stat-raisers and dating sims the checker decides.
import { analyse } from "../../plugins/analysis/check/analyse.ts";
import { checkingEffort } from "../../plugins/analysis/check/effort.ts";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { projectFromSources } from "../../plugins/compiler/load/from-sources.ts";
import { raisingGame } from "./raising/game.ts";
import { simGame } from "./sims/game.ts";
import { townGame } from "./towns/game.ts";

/** For a generator that does not know which of its endings can be reached. */
const unlabelled = ({ files }: { files: Record<string, string> }) => ({
  project: projectFromSources(files),
  expected: new Map(),
});
const GENERATORS = {
  sims: (seed: number) => unlabelled(simGame(seed)),
  towns: (seed: number) => unlabelled(townGame(seed)),
  raising: raisingGame,
};
type Name = keyof typeof GENERATORS;

const [asked, ...numbers] = process.argv.slice(2);
const [first = 1001, games = 20, effort = 1] = numbers.map(Number);
const names = Object.keys(GENERATORS) as Name[];
if (asked && !names.includes(asked as Name)) {
  console.error(`The generators are: ${names.join(", ")}`);
  process.exit(2);
}
for (const name of asked ? [asked as Name] : names) await measure(name);

async function measure(name: Name): Promise<void> {
  const bands = new Map<string, Record<string, number>>();
  const count = (band: string, verdict: string) => {
    if (!bands.has(band))
      bands.set(band, { reached: 0, impossible: 0, unknown: 0, wrong: 0 });
    bands.get(band)![verdict]++;
  };
  const times: number[] = [];
  let [needLuck, whollyDecided] = [0, 0];

  for (let seed = first; seed < first + games; seed++) {
    const { project, expected } = GENERATORS[name](seed);
    const before = process.cpuUsage();
    const { endings, lines } = await analyse(project, checkingEffort(effort));
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1e6);

    for (const ending of endings) {
      const { id, status, share, obstacle } = ending;
      const { band, truth = status } = expected.get(id) ?? {};
      const { rest } =
        status === "reached"
          ? new Player(project, ending).walk(ending.route)
          : {};
      const misleads = rest && (rest.type !== "ending" || rest.id !== id);
      const wrong =
        misleads ||
        (status !== "unknown" && status !== truth) ||
        (status === "impossible" && share);
      for (const row of band ? ["all", band] : ["all"])
        count(row, wrong ? "wrong" : status);
      if (status === "unknown" && obstacle?.needsLuck) needLuck++;
      if (process.env.VERBOSE && (wrong || status === "unknown"))
        console.log("   ", wrong ? "WRONG" : "", id, obstacle?.condition);
    }
    const unknown = endings.filter(({ status }) => status === "unknown").length;
    if (unknown === 0) whollyDecided++;
    console.log(
      `${name} ${seed}: ${unknown} of ${endings.length} endings and ${lines.unknown} lines unknown, ${times.at(-1)!.toFixed(1)} s of CPU`,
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
  console.log(`In ${whollyDecided} of ${games} games every ending is decided.`);
  console.log(
    `Of those unknown, ${needLuck} are reached with the best luck, but by no seed that was tried.`,
  );
  times.sort((a, b) => a - b);
  console.log(
    `CPU time a game: median ${times[times.length >> 1]!.toFixed(1)} s, most ${times.at(-1)!.toFixed(1)} s (aim: under 10 s)`,
  );
}
