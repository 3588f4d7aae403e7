// Undeclared names before a colon, counted over the whole story so that each is reported once.
import { Mistake, type Diagnostic } from "../../diagnostics/diagnostic.ts";
import { groupBy } from "../../../../src/story/maps.ts";
import { fold } from "../../scene/commands/names.ts";
import type { Reference } from "../../scene/references.ts";

export type UnknownSpeaker = Reference & { type: "unknown-speaker" };

/** A name that opens this many lines is taken for a speaker's, however it looks. */
const MANY_LINES = 3;

export function reportUnknownSpeakers(
  unknownSpeakers: UnknownSpeaker[],
): Diagnostic[] {
  const byName = groupBy(unknownSpeakers, ({ name }) => fold(name));
  return [...byName.values()].flatMap((lines) => {
    const { length } = lines;
    if (length < MANY_LINES && !lines.some(({ isSure }) => isSure)) return [];
    const { name, place } = lines[0]!;
    const these = length === 1 ? "this line is" : `its ${length} lines are`;
    return new Mistake(
      "unknown-speaker",
      `"${name}" is not a declared character, so ${these} narration.`,
      `Declare it under \`characters\` in game.yaml, or for a small part write \`(as "${name}"):\`. For narration, write \`\\:\`.`,
    ).at(place, "warning");
  });
}
