// The entries of game.yaml for what a player collects, and for meters and chapters.
import { z } from "zod";
import { text, oneOrMany } from "./yaml-values.ts";

const name = text.describe("What the player sees it called.");
const description = text.optional().describe("Its description, as plain text.");
const entry = z.strictObject({
  name,
  text: description,
  picture: text
    .optional()
    .describe("A picture's name under props/, or its path under content/."),
});

/** A text alone is the name. */
const orName = <Entry extends z.ZodType<{ name: string }>>(
  schema: Entry,
): z.ZodType<z.infer<Entry>> =>
  z.union([schema, text.transform((name) => ({ name }) as z.infer<Entry>)]);

const word = z
  .string()
  .regex(
    /^(?!__proto__$)[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]*$/u,
    "use letters, digits, _ . and -",
  );
const words = z
  .string()
  .regex(
    /^(?!__proto__$)[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .-]*$/u,
    "use letters, digits, spaces, _ . and -",
  );

const achievement = entry.extend({
  secret: z
    .boolean()
    .optional()
    .describe("Its name and text are hidden until it is earned."),
});

const meter = z.strictObject({
  name,
  text: description,
  hud: z.boolean().optional().describe("Also shows it over the game."),
  min: z
    .number()
    .optional()
    .describe("An empty bar. By default the variable's `min`, or 0."),
  max: z
    .number()
    .optional()
    .describe(
      "A full bar. By default the variable's `max`; with neither, there is no bar.",
    ),
  if: z
    .string()
    .optional()
    .describe(
      "A true-or-false variable. The meter is hidden while that is false.",
    ),
});

export const collectionSettings = {
  items: z
    .record(words, orName(entry))
    .default({})
    .describe("What a variable with `of: items` or `one: items` may hold."),
  inventory: oneOrMany(z.string())
    .optional()
    .describe(
      "The variables that the inventory shows. By default, each set or list of items under `vars`.",
    ),
  glossary: z
    .record(word, entry)
    .default({})
    .describe("The entries that `[words](term:key)` opens and unlocks."),
  achievements: z
    .record(word, orName(achievement))
    .default({})
    .describe("What `achieve key` unlocks for good."),
  meters: z
    .record(z.string(), orName(meter))
    .default({})
    .describe("Numbers that the status screen shows, by variable."),
  chapters: z
    .array(
      z.strictObject({
        title: name,
        at: z
          .string()
          .describe("Where it begins: `file.md` or `file.md#section`."),
      }),
    )
    .max(100, "a game may have 100 chapters")
    .default([])
    .describe(
      "Players get a route chart, and can go back to any chapter that they have reached.",
    ),
};
