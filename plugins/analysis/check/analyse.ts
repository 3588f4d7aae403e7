import type { Project } from "../../compiler/project/project.ts";
import { obstacleFinder, type Obstacle } from "./balance/obstacles.ts";
import { playAtRandom, type RandomPlayers } from "./balance/random-players.ts";
import { Counters } from "./counters.ts";
import { budgetFor, EFFORT, type Effort } from "./effort.ts";
import { endingBlocks, judgeEndings, type Ending } from "./endings.ts";
import { search } from "./explore.ts";
import { routedFindings, type Finding } from "./findings.ts";
import { placeOfBlock, type Block } from "./model/blocks.ts";
import { buildModel } from "./search/model.ts";
import { Survey } from "./search/survey.ts";
import { unsettledLoops } from "./search/traps.ts";
import { judgeText, type LineCounts } from "./unreachable.ts";

/** Places with no way out. With none of either kind, there is proved to be none. */
export interface DeadEnds {
  found: number;
  /** The loops that may hold one, as `file:line`. */
  unknown: string[];
}

export interface Analysis {
  survey: Survey;
  endings: Ending[];
  /** How many random players the endings' shares are of. */
  randomPlayers?: number;
  lines: LineCounts;
  deadEnds: DeadEnds;
  /** All are warnings. */
  diagnostics: Finding[];
}

/** Fewer random players than this tell nothing. */
const MIN_PLAYERS = 20;
/** A story with a loop of days, where balance is hardest to see, has this many times the allowance for them. */
const FOR_LONG_LOOPS = 20;

/** The route analysis of a project that has no errors. */
export async function analyse(
  project: Project,
  effort: Effort = EFFORT,
): Promise<Analysis> {
  const survey = new Survey(buildModel(project));
  const counters = new Counters(survey, effort);
  await search(survey, counters, effort);
  // Random players, and looking for the nearest miss, may still find a route.
  const played = randomPlayersOf(counters, effort);
  const obstacles = obstaclesOf(counters, effort);
  const { endings, diagnostics: ofEndings } = judgeEndings(survey);
  for (const ending of endings) {
    if (ending.status !== "reached") ending.obstacle = obstacles.get(ending.id);
    if (played)
      ending.share = (played.endings.get(ending.id) ?? 0) / played.count;
  }
  const { lines, diagnostics: ofText } = judgeText(survey);
  const diagnostics = [...ofEndings, ...ofText, ...routedFindings(survey)];
  const deadEnds = deadEndsOf(survey);
  const randomPlayers = played?.count;
  return { survey, endings, randomPlayers, lines, deadEnds, diagnostics };
}

function obstaclesOf(
  counters: Counters,
  { balance }: Effort,
): Map<string, Obstacle | undefined> {
  if (!balance) return new Map();
  const { survey } = counters;
  const budget = budgetFor(survey.model, balance.nearMisses);
  const find = obstacleFinder(counters);
  const missed = [...endingBlocks(survey)].filter(
    ([, blocks]) =>
      blocks[0]!.kind !== "end" &&
      blocks.every(({ id }) => !survey.witnesses[id]),
  );
  // What is still in doubt has the first claim on the allowance.
  const isOpen = (blocks: Block[]): number =>
    Number(blocks.some((block) => survey.open.has(block)));
  missed.sort(([, a], [, b]) => isOpen(b) - isOpen(a));
  return new Map(missed.map(([id, blocks]) => [id, find(blocks, budget)]));
}

/** Nothing unless enough of them finished. */
function randomPlayersOf(
  counters: Counters,
  { balance }: Effort,
): RandomPlayers | undefined {
  if (!balance) return undefined;
  const { model } = counters.survey;
  const [base, perNode] = balance.playing;
  const allowance =
    counters.wereNeeded && counters.hasLongLoop ? base * FOR_LONG_LOOPS : base;
  const played = playAtRandom(
    counters.survey,
    balance.players,
    budgetFor(model, [allowance, perNode]),
  );
  return played.count < MIN_PLAYERS ? undefined : played;
}

function deadEndsOf(survey: Survey): DeadEnds {
  const places = unsettledLoops(survey).map(({ nodes }) => {
    const { file, line } = placeOfBlock(nodes[0]!.block);
    return `${file}:${line}`;
  });
  return { found: survey.traps.length, unknown: [...new Set(places)] };
}
