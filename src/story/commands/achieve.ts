import { defineCommand, type ScreenPart } from "../command.ts";

// It changes no state, so no load or rewind can undo it. The step's effect is what unlocks: see saves/storage/seen.ts.
export const commands = [
  defineCommand({
    name: "achieve",
    params: { achievement: { type: "word", keyOf: "achievements" } },
  }),
];

export const parts = (): ScreenPart[] => [];
