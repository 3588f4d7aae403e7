// The entries of game.yaml for what a player collects.
import { z } from "zod";

// YAML reads `name: 1984` as a number, but the writer meant the text.
const text = z.union([z.string(), z.number().transform(String)], {
  error: "expected text",
});

const entry = z.strictObject({
  name: text.describe("What the player sees it called."),
  text: text.optional().describe("Its description, as plain text."),
});

export type Entry = z.infer<typeof entry>;

const itemKey = z
  .string()
  .regex(
    /^(?!__proto__$)[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .-]*$/u,
    "use letters, digits, spaces, _ . and -",
  );

export const collectionSettings = {
  items: z
    .record(
      itemKey,
      z.union([entry, text.transform((name): Entry => ({ name }))]),
    )
    .default({})
    .describe("What a variable with `of: items` or `one: items` may hold."),
};
