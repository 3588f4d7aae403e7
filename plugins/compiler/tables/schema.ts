// The shape of content/tables/NAME.yaml. schemas/table.schema.json is made from it.
import { z } from "zod";
import { TRIGGERS } from "../../../src/table/data.ts";
import { IDENTIFIER } from "../project/game-schema.ts";
import { textOr, oneOrMany } from "../project/yaml-values.ts";

const named = (pattern: RegExp, hint: string): z.ZodString =>
  z
    .string()
    .regex(pattern, hint)
    .refine((name) => !(name in Object.prototype), "this name is reserved");
const identifier = named(
  IDENTIFIER,
  "use letters, digits and _, and start with a letter",
);
const name = named(/^[\p{L}\p{M}\p{N}_-]+$/u, "use letters, digits, _ and -");
const text = textOr();
const expression = z.union([
  z.string(),
  z.union([z.number(), z.boolean()]).transform(String),
]);
const count = z.int().min(1);

const names = oneOrMany(text);

/** `deck:` with nothing after it is `deck: {}`; `deck: Cards` sets the entry's `main` setting. */
const entry = <T>(shape: z.ZodType<T>, main: string): z.ZodType<T> =>
  z.union([
    shape,
    z.null().transform(() => shape.parse({})),
    text.transform((value) => shape.parse({ [main]: value })),
  ]);

const cost = z
  .record(z.string(), expression)
  .describe("How much is paid from which counter or story variable.");
const needs = oneOrMany(
  z.strictObject({ that: expression, reason: text }),
).describe("Conditions, each with what the player is told when it is not met.");

/** A block's settings, but for those that hold more effects. */
const settings = z.strictObject({
  say: text.describe("Tells the player something."),
  if: expression.describe("Runs `do` when it holds, and `else` otherwise."),
  each: names.describe("Runs `do` for each part on these paths, as `it`."),
  for: z.string().describe("Runs `do` for each item, as in `card in deck`."),
  while: expression.describe("Runs `do` again and again while it holds."),
  as: z.string().describe("Runs `do` as this player, or as `each` in turn."),
  choose: text.describe("Asks which of `modes` to run."),
  target: text.describe("Asks for a part, and runs `do` with `target`."),
  look: text.describe("Shows the top `count` of a path, to `keep` some."),
  may: text.describe("Asks whether to pay `cost` and run `do`."),
  from: names.describe("The paths that parts are picked from."),
  where: expression.describe("Leaves out the parts (`it`) that fail it."),
  count,
  keep: z.int().min(0),
  to: z.string().describe("Where the kept parts go."),
  rest: z.string().describe("Where the others go. To `from`: underneath."),
  cost,
});

export type Block = Partial<z.infer<typeof settings>> & {
  modes?: Record<string, { text: string; if?: string; do?: Script }>;
  do?: Script;
  else?: Script;
};
export type Script = (string | Block)[];

// One object with every key, because a union of recursive forms takes exponential time to refuse.
const script: z.ZodType<Script> = z
  .lazy(() => oneOrMany(z.union([z.string(), block])))
  .meta({
    id: "effects",
    description: "Effects in order, such as `deal 1 from deck to hand`.",
  });
const block: z.ZodType<Block> = settings
  .extend({
    modes: z.record(
      name,
      z.strictObject({
        text,
        if: expression.optional(),
        do: script.optional(),
      }),
    ),
    do: script,
    else: script,
  })
  .partial()
  .meta({ id: "effect" });

const ability = z
  .strictObject({
    on: z.enum(TRIGGERS).describe("The trigger."),
    text: text.optional().describe("Its button, and its line in the queue."),
    of: z
      .enum(["self", "mine", "theirs", "any"])
      .optional()
      .describe("Whose parts or contests it answers. By default `self`."),
    in: names.optional().describe("The paths on which it works."),
    hidden: z.boolean().optional().describe("It also works face down."),
    phase: names.optional().describe("The phases in which it works."),
    if: expression.optional().describe("It does nothing unless this holds."),
    needs: needs.optional(),
    cost: cost.optional(),
    limit: count.optional().describe("The most uses in a turn."),
    do: script.nullish(),
    boost: z
      .record(z.string(), expression)
      .optional()
      .describe("For `constant`: what is added to which stat."),
  })
  .meta({ id: "ability" });
const abilities = z.record(name, ability).default({});

const look = {
  text: text.optional().describe("What it does or means."),
  picture: text.optional().describe("By default tables/TABLE/PART."),
};
const part = z.strictObject({
  name: text.optional(),
  ...look,
  path: z
    .string()
    .optional()
    .describe("Where it starts. By default the first."),
  count: count.default(1).describe("How many copies there are."),
  facings: names.optional().describe("By default all of the table's."),
  looks: z
    .record(name, z.strictObject(look))
    .default({})
    .describe("Another text or picture, by facing."),
  stats: z.record(z.string(), z.int()).default({}),
  tags: names.default([]),
  abilities,
});

const path = z.strictObject({
  label: text.optional(),
  each: z.boolean().optional().describe("Every player has one."),
  shape: z.enum(["row", "stack"]).default("row"),
  facing: z.string().optional().describe("Parts turn to this as they arrive."),
  peek: z.boolean().optional().describe("Its owner sees the hidden faces."),
  inPlay: z.boolean().optional().describe("Abilities work here by default."),
  away: z.boolean().optional().describe("Not drawn; only effects reach it."),
  limit: count.optional().describe("The most parts that it holds."),
  dialog: z.string().optional().describe("The dialog that it opens."),
});

const counter = z.strictObject({
  label: text.optional().describe("It is shown only if it has one."),
  each: z.boolean().optional().describe("Every player has one."),
  default: z.int().default(0),
  min: z.int().optional(),
  max: z.int().optional(),
  value: expression.optional().describe("Works it out instead of storing it."),
});

const player = z.strictObject({
  name: text.optional(),
  computer: z.boolean().optional(),
  prefers: expression
    .optional()
    .describe("The number that a computer player tries to make large."),
});

const facing = z.strictObject({
  label: text
    .optional()
    .describe("How a part that lies this way is described."),
  hidden: z.boolean().optional().describe("By default true only for `back`."),
  turn: z.int().optional().describe("How far it is drawn turned, in degrees."),
});

const phase = z.strictObject({
  name,
  label: text.optional().describe("It is shown only if it has one."),
  prompt: text.optional().describe("Tells the player what to do."),
  if: expression.optional().describe("It is skipped unless this holds."),
  do: script.optional(),
  who: z
    .string()
    .optional()
    .describe("`each`, `alternate`, `first` or a player. By default nobody."),
  moves: count.optional().describe("The most intents for each player."),
  until: expression.optional().describe("Ends a player's go when it holds."),
  pass: z
    .union([text, z.literal(false)])
    .optional()
    .describe("The button that ends a player's go, or false for none."),
});

const rule = z.strictObject({
  move: names.optional().describe("The paths that a part may be moved from."),
  turn: names.optional().describe("The paths on which a part may be turned."),
  to: names.describe("Paths for `move`, and facings for `turn`."),
  phase: names.optional(),
  anywhere: z.boolean().optional().describe("Not only at the top."),
  needs: needs.optional(),
  cost: cost.optional(),
  do: script.optional(),
});

const button = z.strictObject({
  text,
  draw: z.string().optional().describe("Moves the part at the cursor here."),
  deal: names.optional().describe("Moves the top part to each of these."),
  look: count.optional().describe("Turns this many at the top over."),
  activate: z.string().optional().describe("An ability of the table's."),
});
const dialog = z.strictObject({
  title: text,
  body: oneOrMany(text).default([]).describe("Paragraphs."),
  opener: text.optional().describe("A button that opens it at any time."),
  stack: z.string().optional().describe("A path to show in order."),
  buttons: z
    .array(z.union([button, text.transform((text) => button.parse({ text }))]))
    .default([]),
});

const rows = z.array(z.string()).min(1);
const labelled = entry(z.strictObject({ label: text.optional() }), "label");

export const tableSchema = z.strictObject({
  title: text.optional(),
  prompt: text.optional().describe("Shown when the phase has no prompt."),
  background: z.string().optional().describe("A background, by name."),
  back: text.optional().describe("The picture on a hidden part."),
  players: z
    .record(identifier, entry(player, "name"))
    .optional()
    .describe("In seating order."),
  outcomes: z
    .record(name, entry(z.strictObject({ text: text.optional() }), "text"))
    .optional()
    .describe("How it can end, each with what the player is told."),
  counters: z.record(identifier, counter).default({}),
  stats: z
    .record(identifier, labelled)
    .default({})
    .describe("The numbers on parts, each with its label."),
  facings: z
    .record(name, entry(facing, "label"))
    .optional()
    .describe("In the order of turning over. By default face, back."),
  paths: z.record(identifier, entry(path, "label")),
  layout: z
    .union([
      rows.transform((both) => ({ wide: both, tall: both })),
      z.strictObject({ wide: rows.optional(), tall: rows.optional() }),
    ])
    .default({})
    .describe("Rows of paths, with `.` for a gap and `/ 2` for a height."),
  parts: z.record(name, entry(part, "name")),
  setup: script.optional(),
  phases: z.array(phase).min(1).optional().describe("One turn, in order."),
  rules: z
    .array(rule)
    .optional()
    .describe("What players may do. Without it, anything."),
  abilities,
  dialogs: z.record(name, dialog).default({}),
});

export type Manifest = z.infer<typeof tableSchema>;
export type WrittenAbility = z.infer<typeof ability>;
