import { z } from "zod";
import { collectionSettings } from "./collections-schema.ts";
import { layeredCharacter, stageSettings } from "./stage-schema.ts";
import * as types from "../../../src/story/types/index.ts";
import type { TypeName } from "../../../src/story/values.ts";
import { text } from "./yaml-values.ts";

/** A name that an expression can spell. */
export const IDENTIFIER = /^(?!__proto__$)[\p{L}_$][\p{L}\p{M}\p{N}_$]*$/u;

const identifier = z
  .string()
  .regex(IDENTIFIER, "use letters, digits and _, and start with a letter");
const item = z.union([z.number(), z.boolean(), z.string()], {
  error: "an item is a number, true or false, or text",
});
const value = z.union([...item.options, z.array(item)], {
  error: "a variable holds a number, true or false, text, or a list of texts",
});

const declaration = z
  .strictObject({
    type: z
      .enum(["text", ...(Object.keys(types) as TypeName[])])
      .describe("By default, that of `default`. Brackets alone make a set."),
    default: z
      .union([...value.options, z.record(z.string(), item)])
      .describe(
        "The starting value. With `values`, the first of them if left out.",
      ),
    of: z
      .string()
      .describe(
        "What a set, a list or a map holds: text, integer, decimal, boolean, or the keys of `items` or `characters`.",
      ),
    one: z
      .string()
      .describe("It holds one of the keys of `items` or `characters`."),
    min: z.number().describe("Assignments never go below this."),
    max: z.number().describe("Assignments never go above this."),
    values: z
      .array(text)
      .min(1)
      .describe("The only texts that the variable, or the set, may hold."),
    merge: z
      .enum(["max", "min", "latest"])
      .describe("For meta: which of two values is kept."),
  })
  .partial();

const variablesSchema = z.record(identifier, z.union([value, declaration]));
export type Declaration = z.infer<typeof declaration>;
export type Declarations = z.infer<typeof variablesSchema>;

const characterKey = z
  .string()
  .regex(
    /^(?!__proto__$)[\p{L}_$][\p{L}\p{M}\p{N}_$-]*$/u,
    "use letters, digits, _ and -, and start with a letter",
  );

const character = z
  .strictObject({
    name: text.describe(
      "The name shown, by default the key. It may hold {expressions}.",
    ),
    color: z
      .string()
      .regex(
        /^(#[\da-f]{3,8}|[a-z]+|(rgb|hsl|oklch)a?\([\w\s.,%/-]+\))$/i,
        'use a CSS colour, in quotes: "#e2725b"',
      )
      .describe("The colour of the name."),
    face: z
      .string()
      .describe(
        "The face when none is named. By default `neutral`, or the first file.",
      ),
    outfit: z.string().describe("The outfit when none is named."),
    ...layeredCharacter,
    typing: z
      .string()
      .describe(
        "A file under sounds/, which repeats while the character's text is revealed.",
      ),
    vars: variablesSchema.describe("Variables read as `key.name`."),
  })
  .partial();

function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length === 1;
  } catch {
    return false;
  }
}

const languageTag = z
  .string()
  .refine(isLanguageTag, "use a language tag such as en, ja or pt-BR");

const fonts = z.strictObject({
  text: z.string().optional().describe("For the story's text."),
  heading: z.string().optional().describe("For the title and headings."),
});

export const RENAMED_KINDS = [
  "variable",
  "character",
  "file",
  "section",
  "asset",
  "item",
  "term",
  "achievement",
] as const;

export const gameSchema = z.strictObject({
  id: text
    .pipe(
      z
        .string()
        .regex(/^[\p{L}\p{N}_.-]{1,80}$/u, "use letters, digits, _ . and -"),
    )
    .optional()
    .describe("Names the player's storage. Never change it after release."),
  title: text.default("Untitled").describe("The game's title."),
  description: text
    .optional()
    .describe("One or two sentences, for search results and shared links."),
  author: text.optional().describe("Shown on the title page."),
  language: languageTag
    .default("en")
    .describe("The language that the story is written in."),
  start: z
    .string()
    .optional()
    .describe("The first scene. By default start.md."),
  entries: z
    .array(z.string())
    .default([])
    .describe(
      "The places (`file.md` or `file.md#section`) where the game's own code starts play.",
    ),
  saveVersion: z
    .int()
    .min(1)
    .default(1)
    .describe("Raise it when old saves need a migration."),
  renames: z
    .array(
      z
        .partialRecord(z.enum([...RENAMED_KINDS, "to"]), z.string().normalize())
        .refine(
          (entry) => "to" in entry && Object.keys(entry).length === 2,
          "name one thing and what it is called now, as in { variable: coins, to: gold }",
        ),
    )
    .default([])
    .describe("What has been renamed, oldest first, for old saves to follow."),
  icon: z
    .string()
    .optional()
    .describe("A square picture under content/, for the installed app."),
  shareImage: z
    .string()
    .optional()
    .describe(
      "A picture under content/, for shared links. By default the title's background.",
    ),
  titleScreen: z
    .strictObject({
      background: z.string(),
      music: z.string(),
      logo: text.describe("A picture in place of the title's text."),
      splash: z
        .union([z.array(text).max(5), text.transform((one) => [one])])
        .describe("Pictures that come before the title. Any press skips them."),
      notice: text.describe("A content notice, above Start."),
    })
    .partial()
    .default({})
    .describe("The title page. Pictures and music go by name."),
  credits: z
    .array(text)
    .default([])
    .describe("The lines of the credits page, and of the `credits` roll."),
  characters: z
    .record(
      characterKey,
      z.union([
        character,
        text.transform((name): z.infer<typeof character> => ({ name })),
        z.null().transform((): z.infer<typeof character> => ({})),
      ]),
    )
    .default({})
    .describe("Who can speak, by key."),
  vars: variablesSchema.default({}).describe("The story's variables."),
  meta: variablesSchema
    .default({})
    .describe("Variables kept across playthroughs, read as `meta.name`."),
  functions: z
    .record(z.string(), z.union([text, z.boolean().transform(String)]))
    .default({})
    .describe("Expressions with a name, as in `tier(points): points / 5`."),
  expose: z
    .array(z.string())
    .default([])
    .describe("The variables that a HUD may read."),
  ...collectionSettings,
  ...stageSettings,
  styles: z
    .record(z.string(), z.record(z.string(), text))
    .default({})
    .describe("More text styles for the `style` cue, as CSS properties."),
  descriptions: z
    .record(z.string(), text)
    .default({})
    .describe(
      "What pictures show, for screen readers, by `backgrounds/pier`, `characters/mio` or `props/key`.",
    ),
  theme: z
    .record(z.string(), text)
    .default({})
    .describe("Values for the theme's CSS variables."),
  resolution: z
    .tuple([z.int().min(64), z.int().min(64)])
    .default([1920, 1080])
    .describe("The width and height that the art is drawn for."),
  vertical: z
    .boolean()
    .default(false)
    .describe("Sets full-page text in vertical lines."),
  fonts: fonts
    .extend({
      languages: z
        .record(languageTag, fonts)
        .optional()
        .describe("Other fonts for some languages, by language tag."),
    })
    .default({})
    .describe(
      "Font files under content/. The build cuts them down to the characters used.",
    ),
  replays: z
    .array(z.strictObject({ title: text, at: z.string() }))
    .default([])
    .describe(
      "Scenes (`file.md#section`) that can be played again once reached.",
    ),
});

export type GameFile = z.infer<typeof gameSchema>;

export const frontMatterSchema = z.looseObject({
  vars: variablesSchema.default({}),
  draft: z
    .union([z.boolean(), z.stringbool()], { error: "expected true or false" })
    .nullish()
    .describe("Keeps the scene out of the published game."),
});
