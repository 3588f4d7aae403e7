// node tests/bench/logic.ts: what the costliest forms of logic take, in CPU time.
import { Player } from "../../plugins/analysis/headless/player.ts";
import { projectFromSources } from "../../plugins/compiler/load/from-sources.ts";

const range = (length: number) => Array.from({ length }, (_, at) => at);

/** The median of five plays, in milliseconds a line. */
function perLine(sources: Record<string, string>) {
  const project = projectFromSources(sources);
  const times = range(5).map((seed) => {
    const player = new Player(project, { seed });
    const start = process.cpuUsage();
    while (player.canAdvance) player.advance();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000 / player.state.steps;
  });
  return times.sort((a, b) => a - b)[2]!.toFixed(4);
}

const events = range(200).map((file) => [
  `events/e${file}.md`,
  range(10)
    .map(
      (at) =>
        `# E${at}\n\`event town if day >= ${at} and love["mio"] < 9 once weight ${at + 1}\`\nEvent.\n`,
    )
    .join("\n"),
]);
const pool = perLine({
  "game.yaml": "vars: { day: 0, love: { type: map } }",
  "start.md": "`while day < 100` `day += 1` `draw town`",
  ...Object.fromEntries(events),
});
console.log(`A draw from 2,000 events in 200 files: ${pool} ms`);

const writes = perLine({
  "game.yaml": `vars:\n${range(2000)
    .map((at) => `  v${at}: 0\n`)
    .join("")}`,
  "start.md": range(2000)
    .map((at) => `\`v${at} += 1\` Line ${at}.\n`)
    .join(""),
});
console.log(`A line that writes one of 2,000 variables: ${writes} ms`);
