// Seeded games with towns, clocks, planned weeks, levels and scores, written with no regard for what the ending checker can decide.
// Every part draws from one stream of random numbers: adding, dropping or moving a draw changes the game that a seed gives.
import { writeActivities } from "./activities.ts";
import { writeDates } from "./dates.ts";
import { Draft } from "./draft.ts";
import { addEvents } from "./events.ts";
import { writeFinale } from "./finale.ts";
import { writeMainLoop } from "./main-loop.ts";
import { writeNight } from "./night.ts";
import { peopleOf } from "./people.ts";
import { writeTurn } from "./turn.ts";
import { declareVariables, gameYaml } from "./variables.ts";

export interface TownGame {
  /** Texts by their paths under content/, as `projectFromSources` takes them. */
  files: Record<string, string>;
  /** The game's size and then its features, with spaces between. */
  about: string;
}

function describe({ design, endingCount, features }: Draft): string {
  return [
    `${design.days}d`,
    `${design.stats.length}stats`,
    `${design.cast.length}cast`,
    `${endingCount}endings`,
    ...features.names,
  ].join(" ");
}

export function townGame(seed: number): TownGame {
  const draft = new Draft(seed);
  declareVariables(draft);

  const activities = writeActivities(draft);
  const people = peopleOf(draft);
  writeDates(draft, people);
  writeTurn(draft, activities, people);

  const hasSundayPool = draft.features.maybe("two-pools", 0.4);
  addEvents(draft, hasSundayPool);
  writeNight(draft, hasSundayPool);
  writeMainLoop(draft, activities);
  writeFinale(draft, people);

  // These come last because the finale can add events and variables.
  draft.write("events.md", draft.events);
  draft.files["game.yaml"] = gameYaml(draft, seed);
  return { files: draft.files, about: describe(draft) };
}
