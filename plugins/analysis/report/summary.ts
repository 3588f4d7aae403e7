import { printable } from "../../compiler/diagnostics/report.ts";
import { describeCoverage } from "../../compiler/languages/coverage.ts";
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
      `Endings: ${reached.length} of ${endings.length} reached`,
      ...endings.map((ending) =>
        `  ${ending.status.padEnd(10)}  ${ending.id.padEnd(width)}  ${detail(ending)}`.trimEnd(),
      ),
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

function detail(ending: Ending): string {
  if (ending.status === "reached") return describeRoute(ending);
  const place = `${ending.file}:${ending.line}`;
  return ending.status === "unknown"
    ? `${place}: no route was found, and none was ruled out.`
    : place;
}
