// The entries of game.yaml that describe figures and their framing.
import { z } from "zod";

const MOST_LAYERS = 40;
const MOST_STEPS = 500;

export const EASES = [
  "smooth",
  "linear",
  "in",
  "out",
  "back",
  "bounce",
  "elastic",
] as const;

// YAML reads `default: 1` as a number, but the writer meant the name.
const name = z.union([z.string(), z.number().transform(String)], {
  error: "expected a picture's name",
});
const percentage = z.union(
  [
    z.number(),
    z
      .string()
      .regex(/^-?\d*\.?\d+%$/, "use a percentage such as 35%")
      .transform(parseFloat),
  ],
  { error: "use a percentage such as 35%" },
);
const scale = z.number().min(0).max(20);
const rotate = z.number().describe("Degrees, clockwise.");
const opacity = z.union(
  [
    z.number().min(0).max(1),
    z
      .string()
      .regex(/^(100|\d?\d(\.\d+)?)%$/, "use 0 to 1, or 0% to 100%")
      .transform((text) => parseFloat(text) / 100),
  ],
  { error: "use 0 to 1, or 0% to 100%" },
);
const time = z
  .string({ error: "use a duration such as 600ms or 1.5s" })
  .regex(/^\d*\.?\d+m?s$/, "use a duration such as 600ms or 1.5s")
  .transform((text) => parseFloat(text) * (text.endsWith("ms") ? 1 : 1000))
  .pipe(z.number().max(3_600_000, "use at most an hour"));

const standIn = z.union([name, z.record(z.string(), name)]).optional();

const layer = z.strictObject({
  default: name.describe("The picture at first, or `none`."),
  optional: z
    .boolean()
    .optional()
    .describe("It may be emptied, as one that starts as `none` may."),
  blink: standIn.describe(
    "The picture in a blink, or one for each picture that blinks.",
  ),
  talk: standIn.describe(
    "The picture that alternates in speech, or one for each picture that talks.",
  ),
});
export type DeclaredLayer = z.infer<typeof layer>;

export const layeredCharacter = {
  layers: z
    .record(
      z
        .string()
        .regex(
          /^(?!side$|none$)\p{L}[\p{L}\p{M}\p{N}_-]*$/u,
          "name a layer with letters, digits, _ and -, and not `side` or `none`",
        ),
      z.union([
        layer,
        name.transform((picture): DeclaredLayer => ({ default: picture })),
      ]),
    )
    .refine(
      (layers) => Object.keys(layers).length <= MOST_LAYERS,
      `use at most ${MOST_LAYERS} layers`,
    )
    .optional()
    .describe(
      "Folders of pictures that are laid over each other, back to front.",
    ),
  looks: z
    .record(z.string(), name)
    .optional()
    .describe(
      'Names for several layers at once: `happy: "eyes:arched mouth:grin"`.',
    ),
  portrait: z
    .tuple([percentage, percentage, percentage, percentage])
    .optional()
    .describe(
      "The part of a layered figure to show beside its lines: left, top, width and height.",
    ),
};

const step = z
  .strictObject({
    x: percentage.describe(
      "To the right, as a percentage of the stage's width.",
    ),
    y: percentage.describe("Down, as a percentage of the stage's height."),
    scale,
    rotate,
    opacity,
    time: time.describe("How long it takes to get there. Without it, no time."),
    ease: z.enum(EASES),
  })
  .partial();

const motion = z
  .strictObject({
    loop: z.boolean().optional().describe("Repeats until `off`."),
    steps: z.array(step).min(1).max(MOST_STEPS),
  })
  .refine(
    ({ steps }) => steps.some(({ time }) => time),
    "give at least one step a `time`",
  );

export const stageSettings = {
  positions: z
    .record(
      z.string(),
      z.union([
        percentage,
        z.strictObject({
          x: percentage.default(50),
          y: z.union([percentage, z.literal("bottom")]).optional(),
          scale: scale.min(0.01).optional(),
          rotate: rotate.optional(),
          flip: z.boolean().optional(),
          opacity: opacity.optional(),
        }),
      ]),
    )
    .default({})
    .describe(
      "More named positions: a percentage of the width, or a whole placement.",
    ),
  motions: z
    .record(
      z.string().regex(/^(?!off$)\S+$/, "use one word, and not `off`"),
      motion,
    )
    .default({})
    .describe("Keyframed motions, for `motion` and as entrances and exits."),
  fit: z
    .enum(["cover", "contain"])
    .default("cover")
    .describe("Fill the window, or show the whole stage with bars."),
  pixelArt: z
    .boolean()
    .default(false)
    .describe("Keeps pictures lossless, and scales them with hard edges."),
  pictureQuality: z
    .enum(["standard", "high"])
    .default("standard")
    .describe("`high` keeps fine grain, at about twice the download."),
  pictures: z
    .array(z.string())
    .default([])
    .describe(
      "Pictures that only code shows, such as `props/map`, for `pictureUrl`.",
    ),
};
