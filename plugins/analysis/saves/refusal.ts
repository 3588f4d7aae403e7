import type { Refusal } from "../../../src/saves/codec.ts";
import { Mistake } from "../../compiler/diagnostics/diagnostic.ts";

/** A refusal, in a writer's words. `what` names the save, with a capital. */
export function explainRefusal(refusal: Refusal, what: string): Mistake {
  const mistake = (problem: string, hint: string): Mistake =>
    new Mistake("save-refused", `${what} ${problem}.`, hint);
  switch (refusal.reason) {
    case "unreadable":
      return mistake(
        "is damaged, or is not a save",
        "Use a file that `paperstage play --save` wrote.",
      );
    case "other-game":
      return mistake(
        "belongs to a game with another `id`",
        "Keep the `id` in game.yaml as it was released.",
      );
    case "stranded":
      return mistake(
        "has no place left in this story",
        "Keep some of the lines around it.",
      );
    case "newer-format":
      return mistake(
        `is in format ${refusal.saved}, and this Paperstage reads format ${refusal.current}`,
        "Update Paperstage.",
      );
    case "newer":
      return mistake(
        `has saveVersion ${refusal.saved}, which is newer than the game's ${refusal.current}`,
        "Never lower `saveVersion` in game.yaml.",
      );
    case "no-migration":
      return mistake(
        `has saveVersion ${refusal.saved}, and no chain of migrations leads from there to ${refusal.current}`,
        `Give \`migrations\` in paperstage.config.ts a function for each version from ${refusal.saved + 1} to ${refusal.current}.`,
      );
    case "migration-failed":
      return mistake(
        `could not be migrated from saveVersion ${refusal.saved} to ${refusal.current}: ${refusal.detail}`,
        "Fix the migration in paperstage.config.ts. It also runs on the state at the start of the game.",
      );
  }
}
