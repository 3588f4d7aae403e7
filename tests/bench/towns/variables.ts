import { notesMeetings } from "./design.ts";
import type { Draft } from "./draft.ts";
import { TOP_LEVEL } from "./estimates.ts";
import { capitalize } from "./markdown.ts";
import { SEASONS } from "./words.ts";

/** The definition of a map. `settings` is empty or starts with a comma. */
export function mapOf(
  keys: string[],
  valueOf: (key: string) => string | number,
  settings = "",
): string {
  const entries = keys.map((key) => `${key}: ${valueOf(key)}`).join(", ");
  return `{ type: map, default: { ${entries} }${settings} }`;
}

/** The definition of a variable that holds one of `values`, and starts as the first. */
const choiceOf = (values: string[]): string =>
  `{ default: ${values[0]}, values: [${values.join(", ")}] }`;

const bounds = (cap: number): string =>
  cap === Infinity ? ", min: 0" : `, min: 0, max: ${cap}`;

function declareStats(draft: Draft): void {
  const { stats, statForm, hasDecimals } = draft.design;
  const { statStart, statCap } = draft.estimates;
  const start = statStart.toFixed(hasDecimals ? 1 : 0);
  if (statForm === "xp-levels") {
    draft.declare(
      "level",
      mapOf(stats, () => 1, `, max: ${TOP_LEVEL}`),
    );
    draft.declare(
      "xp",
      mapOf(stats, () => 0),
    );
  } else if (statForm === "stat-map") {
    const type = hasDecimals ? ", of: decimal" : "";
    draft.declare(
      "stats",
      mapOf(stats, () => start, type + bounds(statCap)),
    );
  } else {
    const type = hasDecimals ? ", type: decimal" : "";
    for (const stat of stats) {
      draft.declare(stat, `{ default: ${start}${type}${bounds(statCap)} }`);
    }
  }
}

function declarePersonal(
  draft: Draft,
  name: string,
  start: number,
  settings = "",
): void {
  const { cast, loveForm } = draft.design;
  const definition = settings ? `{ default: ${start}${settings} }` : start;
  if (loveForm === "love-map") {
    draft.declare(
      name,
      mapOf(cast, () => start, settings),
    );
  } else if (loveForm === "love-vars") {
    for (const who of cast) draft.declare(`${who}_${name}`, definition);
  } else {
    draft.characterVariables.push(`${name}: ${definition}`);
  }
}

function declareMeters(draft: Draft): void {
  const { design, estimates } = draft;
  const meter = (start: number): string =>
    `{ default: ${start}${bounds(100)} }`;
  if (design.hasDecimals) {
    draft.declare(
      "focus",
      "{ default: 1.0, type: decimal, min: 0.5, max: 1.5 }",
    );
  }
  if (design.hasEnergy) draft.declare("energy", meter(100));
  if (design.hasMoney) draft.declare("coins", estimates.wage * 3);
  if (design.hasReputation) {
    draft.declare("repute", "{ default: 0, min: -100, max: 100 }");
  }
  if (design.peril === "health") draft.declare("health", meter(100));
  if (design.peril === "hunger") draft.declare("hunger", meter(0));
  if (design.peril === "debt") {
    draft.declare("debt", `{ default: ${estimates.debt}, min: 0 }`);
  }
}

function declareFunctions(draft: Draft): void {
  if (draft.design.weekdayForm === "function") {
    draft.functions.push("weekday(d): '(d - 1) % 7'");
  }
  if (draft.design.hasTiers) {
    const [low, middle, high] = [0.15, 0.4, 0.7].map((fraction) =>
      draft.statMark(fraction),
    );
    draft.functions.push(
      `tier(n): 'n >= ${high} ? 3 : n >= ${middle} ? 2 : n >= ${low} ? 1 : 0'`,
    );
  }
}

/** Declares what several files use. What one scene alone needs is declared with that scene. */
export function declareVariables(draft: Draft): void {
  const { design } = draft;
  const { cast, clubs, times } = design;
  draft.declare("day", 1);
  if (design.weekdayForm === "variable") draft.declare("dow", 0);
  if (design.hasSeasons) draft.declare("season", choiceOf(SEASONS));

  declareStats(draft);
  declarePersonal(draft, "love", 0, bounds(draft.estimates.loveCap));
  if (design.hasRanks) declarePersonal(draft, "rank", 0);
  if (notesMeetings(design)) declarePersonal(draft, "seen", -9);
  declareMeters(draft);

  if (clubs.length > 0) draft.declare("club", choiceOf(["none", ...clubs]));
  if (design.hasRouteLock) draft.declare("route", choiceOf(["none", ...cast]));
  if (design.hasGifts) {
    draft.declare("bag", design.hasBagList ? "{ type: list, of: text }" : "[]");
  }
  if (design.hasEquipment) draft.declare("kit", "[]");
  if (design.frame === "clock") draft.declare("hour", 8);
  if (times.length > 0) draft.declare("time", choiceOf(times));
  if (draft.hasFlagSet) draft.declare("memories", "[]");
  declareFunctions(draft);
}

function section(key: string, entries: string[]): string[] {
  if (entries.length === 0) return [];
  return [`${key}:`, ...entries.map((entry) => `  ${entry}`)];
}

export function gameYaml(draft: Draft, seed: number): string {
  const personal = draft.characterVariables.join(", ");
  const settings = personal ? `, vars: { ${personal} }` : "";
  const characters = draft.design.cast.map(
    (who) => `${who}: { name: ${capitalize(who)}${settings} }`,
  );
  const lines = [
    `id: saltmere-${seed}`,
    "title: Saltmere",
    ...section("characters", characters),
    ...section("vars", [...draft.variables]),
    ...section("functions", draft.functions),
  ];
  return `${lines.join("\n")}\n`;
}
