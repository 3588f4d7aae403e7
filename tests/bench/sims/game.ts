// Seeded stat-raisers and dating sims, written with no regard for what the ending checker can decide.
import { stringify } from "yaml";
import { activities } from "./activities.ts";
import { calendar } from "./calendar.ts";
import { Draft } from "./draft.ts";
import { events } from "./events.ts";
import { ladder } from "./ladder.ts";
import { print, type Text } from "./markdown.ts";
import { route } from "./romance.ts";
import { declareVariables } from "./variables.ts";

export interface SimGame {
  /** Texts by their paths under content/, as `projectFromSources` takes them. */
  files: Record<string, string>;
  /** A game that counts in weeks has seven to a round. */
  days: number;
  /** Those that lessons train, without money, tiredness or affection. */
  stats: number;
  /** With the early endings and the fallback. */
  endings: number;
}

export function simGame(seed: number): SimGame {
  const draft = new Draft(seed);
  const { design, vars, functions } = draft;
  const files: Record<string, string> = {};
  const write = (name: string, text: Text): void => {
    files[name] = `${print(text)}\n`;
  };

  const characters = declareVariables(draft);
  write("start.md", calendar(draft));
  write("activities.md", activities(draft));
  write("events.md", events(draft));
  for (const who of design.cast) write(`routes/${who}.md`, route(draft, who));
  write("endings.md", ladder(draft));
  files["game.yaml"] = stringify(
    { id: `sim-${seed}`, characters, vars, functions },
    { aliasDuplicateObjects: false },
  );

  return {
    files,
    days: design.days,
    stats: design.stats.length,
    endings: draft.endings.size,
  };
}
