import { printable } from "../../compiler/diagnostics/report.ts";
import { describeCoverage } from "../../compiler/languages/coverage.ts";
import type { Obstacle } from "../check/balance/obstacles.ts";
import type { DeadEnds } from "../check/analyse.ts";
import type { Report } from "./check-project.ts";
import type { Ending } from "../check/endings.ts";
import { describeRoute } from "../check/findings.ts";

/** The JSON report has them all. */
const MAX_LOOPS = 3;

const number = (value: number): string => value.toLocaleString("en");

/** Each ending with its verdict and route, then the size of the story. Empty for a story with errors. */
export function formatSummary({
  endings,
  randomPlayers,
  lines,
  deadEnds,
  words,
  languages = [],
}: Report): string {
  if (!lines || !deadEnds || !words) return "";
  const reached = endings.filter(({ status }) => status === "reached");
  const width = Math.max(0, ...endings.map(({ id }) => id.length));
  const [hours, minutes] = [Math.floor(words.minutes / 60), words.minutes % 60];
  return printable(
    [
      `Endings: ${reached.length} of ${endings.length} reached${randomPlayers ? `, with the share of ${number(randomPlayers)} random players who come to each` : ""}`,
      ...endings.map((ending) =>
        `  ${ending.status.padEnd(10)}  ${ending.id.padEnd(width)}  ${ending.share === undefined ? "" : `${percent(ending.share).padStart(4)}  `}${detail(ending)}`.trimEnd(),
      ),
      ...(endings.some(({ status }) => status === "unknown")
        ? [
            "To search further, run `paperstage check --effort 10`, or a greater number.",
          ]
        : []),
      `Messages and options: ${number(lines.reached)} reached, ${number(lines.impossible)} impossible, ${number(lines.unknown)} unknown`,
      `Places with no way out: ${describeDeadEnds(deadEnds)}`,
      `Words: ${number(words.total)}, about ${hours > 0 ? `${hours} h ` : ""}${minutes} min to read them all`,
      ...describeCoverage(languages),
    ].join("\n"),
  );
}

function describeDeadEnds({ found, unknown }: DeadEnds): string {
  if (unknown.length === 0)
    return found > 0 ? `${number(found)} found` : "none";
  const more = unknown.length - MAX_LOOPS;
  const places = unknown.slice(0, MAX_LOOPS).join(", ");
  return `${number(found)} found, and not ruled out in the loop at ${places}${more > 0 ? ` and ${number(more)} more` : ""}`;
}

/** Rounding must not make a rare ending look unseen, nor a common one certain. */
function percent(share: number): string {
  if (share > 0 && share < 0.01) return "<1%";
  return share < 1 && share > 0.99 ? ">99%" : `${Math.round(share * 100)}%`;
}

function detail(ending: Ending): string {
  if (ending.status === "reached")
    return describeRoute(ending, `\n${" ".repeat(14)}`);
  const { status, obstacle } = ending;
  const place = `${ending.file}:${ending.line}`;
  const doubt = obstacle?.needsLuck
    ? "The best luck in every draw leads there, but no seed was found that is lucky enough."
    : "No route was found, and none was ruled out.";
  const reasons = [
    ...(status === "unknown" ? [doubt] : []),
    ...(obstacle ? [describeObstacle(obstacle, place)] : []),
  ];
  return reasons.length > 0 ? `${place}: ${reasons.join(" ")}` : place;
}

function describeObstacle(
  { file, line, condition, closest, takenBy }: Obstacle,
  ending: string,
): string {
  const where = `${file}:${line}` === ending ? "" : ` at ${file}:${line}`;
  const needs = `It needs \`${condition}\`${where}.`;
  if (takenBy)
    return `${needs} A playthrough that had that came to \`${takenBy}\` first.`;
  const values = Object.entries(closest).map(
    ([name, value]) => `${name} = ${JSON.stringify(value)}`,
  );
  return values.length > 0
    ? `${needs} Closest seen: ${values.join(", ")}.`
    : needs;
}
