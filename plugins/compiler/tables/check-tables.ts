// What a seeded random player finds in each table. It proves nothing by not finding, so these are warnings.
import type { Value, Variable } from "../../../src/story/values.ts";
import { prepare } from "../../../src/table/board.ts";
import type { TableData } from "../../../src/table/data.ts";
import { dice, pick, type Dice } from "../../../src/table/opponent.ts";
import type { Intent } from "../../../src/table/state.ts";
import { Mistake, type Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Project, ProjectTable } from "../project/project.ts";
import { readYaml } from "../project/read-yaml.ts";
import { playRandomly, type RandomGame } from "./random-player.ts";
import { tableSchema } from "./schema.ts";

const MIN_GAMES = 60;
const MAX_GAMES = 1000;
const MAX_ENDLESS = 10;
const MAX_INTENTS = 2000;
/** For one table, whatever its size. */
const MAX_WORK = 10_000_000;
const SHOWN_INTENTS = 6;

/** Only for a project with no errors. */
export function checkTables(project: Project): Diagnostic[] {
  return [...project.tables.values()].flatMap((table) =>
    checkTable(project, table),
  );
}

function checkTable(
  { game: { vars: variables }, config }: Project,
  { data, rules, path, source }: ProjectTable,
): Diagnostic[] {
  const table = prepare(data as TableData, config.tableFunctions);
  const unmet = new Set(rules.outcomes);
  const troubles = new Map<RandomGame["end"], [RandomGame, string]>();
  let [games, work, endless] = [0, 0, 0];

  while (games < (unmet.size > 0 ? MAX_GAMES : MIN_GAMES) && work < MAX_WORK) {
    const seed = ++games;
    const roll = dice(seed, "variables");
    // The story may arrive with any values, so every other game varies those that the table reads.
    const varied = seed % 2 === 0 ? table.data.reads : [];
    const values = Object.fromEntries(
      varied.map((name) => [name, anyValue(variables[name]!, roll)]),
    );
    const options = { seed, variables, values, maxIntents: MAX_INTENTS };
    const game = playRandomly(table, rules, { ...options, maxWork: MAX_WORK });
    work += game.work;
    // Cut short by the budget, it says nothing about the table.
    if (game.end === "too-long" && game.intents.length < MAX_INTENTS) break;
    if (game.end === "finished") unmet.delete(game.detail!);
    else if (!troubles.has(game.end))
      troubles.set(game.end, [game, describeGame(game, seed, values)]);
    // These are the costly ones, and a few tell as much as many.
    if (game.end === "fault") break;
    if (game.end === "too-long" && ++endless === MAX_ENDLESS) break;
  }
  // A long game is no fault while others end: a random player dawdles.
  if (unmet.size < rules.outcomes.length) troubles.delete("too-long");
  if (troubles.size === 0 && unmet.size === 0) return [];

  const { placeOf } = readYaml(source, path, tableSchema);
  const found = [...troubles.values()].map(([game, how]) => {
    const phases = table.data.phases.map(({ name }) => name);
    const phase = phases.indexOf(game.state?.phase ?? "");
    const place = placeOf(game.end === "stuck" ? ["phases", phase] : []);
    return explain(game, how).at(place, "warning");
  });
  if (troubles.size > 0 && unmet.size === rules.outcomes.length) return found;
  const tried =
    work < MAX_WORK
      ? `${games} games`
      : `the ${games === 1 ? "one game" : `${games} games`} that it could try at a table so large`;
  for (const outcome of troubles.has("fault") ? [] : unmet) {
    const mistake = new Mistake(
      "outcome-not-met",
      `A random player never met the outcome \`${outcome}\` in ${tried}.`,
      "See that some `finish` can give it. If it takes skill, play it through yourself.",
    );
    found.push(mistake.at(placeOf(["outcomes", outcome]), "warning"));
  }
  return found;
}

function anyValue(variable: Variable, roll: Dice): Value {
  const { type, values, default: usual } = variable;
  if (type === "boolean") return roll(0, 1) === 1;
  if (type === "set") return values?.filter(() => roll(0, 1) === 1) ?? usual;
  if (type === "string") return pick(values ?? [], roll) ?? usual;
  if (typeof usual !== "number") return usual;
  const { min = usual, max = usual + 10 } = variable;
  return min + roll(0, Math.floor(max - min));
}

function explain({ end, detail, state }: RandomGame, how: string): Mistake {
  if (end === "fault") return new Mistake("table-fault", detail!, how);
  return new Mistake(
    "table-stuck",
    end === "stuck"
      ? `The table can get stuck: \`${state!.waiting[0]}\` has no legal move in the phase \`${state!.phase}\` of turn ${state!.turn}.`
      : `No random game ended within ${MAX_INTENTS} moves.`,
    `${end === "stuck" ? "Let the player pass, or end the phase with `until`." : "See that a `finish` can be reached."} ${how}`,
  );
}

function describeGame(
  { intents }: RandomGame,
  seed: number,
  values: Record<string, Value>,
): string {
  const given = Object.entries(values).map(
    ([name, value]) => `, with ${name} = ${JSON.stringify(value)}`,
  );
  const last = intents.slice(-SHOWN_INTENTS).map(describeIntent).join("; ");
  const when = last
    ? `after ${intents.length > SHOWN_INTENTS ? "…; " : ""}${last}`
    : "before any move";
  return `It happened in random game ${seed}${given.join("")}, ${when}.`;
}

function describeIntent(intent: Intent): string {
  if (intent.type === "move") return `move ${intent.part} to ${intent.path}`;
  if (intent.type === "face") return `turn ${intent.part} to ${intent.facing}`;
  return Object.values(intent).join(" ");
}
