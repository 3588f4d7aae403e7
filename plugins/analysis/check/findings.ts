// The warnings that come with a route.
import {
  Mistake,
  type Diagnostic,
  type Place,
} from "../../compiler/diagnostics/diagnostic.ts";
import { placeOf } from "../../compiler/project/project.ts";
import { placeOfBlock } from "./model/blocks.ts";
import { replay, type Assumption, type Replay, type Route } from "./replay.ts";
import type { PlayState } from "./search/play-state.ts";
import type { Survey } from "./search/survey.ts";

export type Finding = Diagnostic & Partial<Route>;

/** A hint spells out this many answers at most. The JSON report has them all. */
const MAX_ANSWERS = 20;

export function routedFindings(survey: Survey): Finding[] {
  const { model, witnesses, traps, faults } = survey;
  const findings = new Map<string, Finding>();
  const add = (mistake: Mistake, place: Place, { route }: Replay): void => {
    const finding = { ...mistake.at(place, "warning"), ...route };
    finding.hint += ` ${describeRoute(route)}`;
    const key = `${finding.code} ${place.file}:${place.line}`;
    if (!findings.has(key)) findings.set(key, finding);
  };
  const report = (state: PlayState, mistake?: Mistake): void => {
    const played = replay(model, state, Math.max(state.block.length - 1, 0));
    if (played?.fault) {
      const { message, at } = played.fault;
      const scene = model.project.scenes.get(at.file)!;
      add(faulty(message), placeOf(scene, at.index), played);
    } else if (played && mistake) {
      add(mistake, placeOfBlock(state.block), played);
    }
  };

  for (const state of witnesses)
    if (state?.block.kind === "empty") report(state, emptyChoice());
  for (const state of traps) report(state, noWayOut());
  for (const state of faults.values()) report(state);
  return [...findings.values()];
}

const emptyChoice = (): Mistake =>
  new Mistake(
    "empty-choice",
    "The story can come to this choice with no option to pick, and then goes on after the list.",
    "Add an `else` option, or one with no condition.",
  );

const noWayOut = (): Mistake =>
  new Mistake(
    "no-way-out",
    "The player can come here with no way left to any ending.",
    "Add a way out that needs nothing, or an ending.",
  );

const faulty = (message: string): Mistake =>
  new Mistake(
    "reachable-fault",
    `A playthrough stops here with a fault: ${message}`,
    "Guard this line with a condition, or change what leads to it.",
  );

export function describeRoute(
  { route, seed, meta, assumes }: Route,
  separator = " ",
): string {
  const answers = route.map((answer) => JSON.stringify(answer));
  const left = answers.length - MAX_ANSWERS;
  if (left > 1) answers.splice(MAX_ANSWERS / 2, left, `(${left} more)`);
  const given = [
    ...(seed === 1 ? [] : [`seed ${seed}`]),
    ...(meta ? [`meta ${JSON.stringify(meta)}`] : []),
  ];
  const conditions = given.length > 0 ? ` (${given.join(", ")})` : "";
  return `Route${conditions}: ${answers.join(" > ") || "no choice needed"}.${assumes ? separator + describeAssumptions(assumes) : ""}`;
}

export function describeAssumptions(assumes: readonly Assumption[]): string {
  const each = assumes.map(
    ({ kind, name, value, file, line }) =>
      `the ${kind} ${name} (${file}:${line}) can ${kind === "table" ? "end in" : "give"} ${JSON.stringify(value)}`,
  );
  return `This assumes that ${each.join(", and that ")}.`;
}
