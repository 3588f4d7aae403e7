import { careerEndings } from "./career-endings.ts";
import { slipOf } from "./difficulty.ts";
import type { Draft } from "./draft.ts";
import { loveEndings } from "./love-endings.ts";
import type { People } from "./people.ts";
import { specialEndings } from "./special-endings.ts";

export function writeFinale(draft: Draft, people: People): void {
  const { genre, hasConfession } = draft.design;
  const slip = slipOf(draft.dice);
  const special = specialEndings(draft, slip);
  const love = loveEndings(draft, people, slip);
  draft.write(
    "finale.md",
    "# Finale",
    "The ferry is in.",
    genre === "dating" ? [love, special] : [special, love],
    careerEndings(draft, slip),
    draft.end("ferry-home"),
    hasConfession && [
      "# Turned down",
      "The answer is kind, and it is no.",
      draft.end("turned-down"),
    ],
  );
}
