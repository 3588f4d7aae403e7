// What a save holds. Every later release must read what this one writes: see tests/saves/fixtures.
import * as z from "zod/mini";
import { screenSchema } from "../story/commands/parts.ts";
import { changeScreen, EMPTY_SCREEN } from "../story/screen.ts";
import type { State } from "../story/state.ts";
import type { Span } from "../story/text.ts";
import type { Json, Value } from "../story/values.ts";

/** format-1.ts reads the one before. */
export const SAVE_FORMAT = 2;

const text = z.string();
const count = z.int().check(z.minimum(0));
const maybeText = z.optional(text);
const flag = z.optional(z.literal(true));
const json = z.custom<Json>();
const isItem = (value: unknown): boolean =>
  typeof value === "boolean" ||
  typeof value === "string" ||
  Number.isFinite(value);
export const valueSchema = z.custom<Value>((value) =>
  typeof value === "object" && value !== null
    ? Object.values(value).every(isItem)
    : isItem(value),
);
const counts = z.record(text, z.int());
const values = z.record(text, valueSchema);
const position = z.object({ file: text, index: count });

/** No links and no components: an imported file must not be able to put either on the page. */
const span: z.ZodMiniType<Span> = z.union([
  text,
  z.object({ type: z.literal("ruby"), base: text, reading: text }),
  z.object({ type: z.literal("style"), name: maybeText }),
  z.object({
    type: z.enum(["emphasis", "strong"]),
    children: z.array(z.lazy(() => span)),
  }),
]);

const isRestorable = (entries: object): boolean =>
  screenSchema.safeParse(changeScreen(EMPTY_SCREEN, entries)).success;

const target = z.object({ file: text, section: maybeText });
const call = z.object({ site: position, target, args: values });
const duties = z.object({
  queue: z.optional(z.array(call)),
  scoped: z.optional(z.record(text, json).check(z.refine(isRestorable))),
});

type Counts = Record<"marks" | "streams", Record<string, number>>;
const state = z.object({
  at: position,
  rest: z.union([
    z.object({
      type: z.enum(["line", "choice", "input", "hold", "component", "ending"]),
    }),
    z.object({ type: z.literal("start"), section: maybeText }),
    z.object({ type: z.literal("table"), name: text, table: json }),
  ]),
  messages: z.array(
    z.object({
      id: text,
      text: z.union([text, z.array(span)]),
      who: maybeText,
      speaker: maybeText,
      voice: maybeText,
      join: flag,
      page: z.optional(z.literal([true, "phone", "letter"])),
      sent: flag,
      also: z.optional(z.array(text)),
      caption: flag,
    }),
  ),
  stack: z.array(
    z.object({
      site: position,
      back: z.optional(position),
      duties,
      saved: values,
      screen: z.optional(screenSchema),
    }),
  ),
  duties,
  vars: values,
  marks: counts,
  seed: z.number(),
  streams: counts,
  screen: screenSchema,
  steps: count,
  onExit: z.optional(z.union([text, z.record(text, text)])),
}) as unknown as z.ZodMiniType<Omit<State, keyof Counts> & Counts>;

/** Enough about an op and its surroundings to find it again in a changed story. */
const anchor = z.object({
  file: text,
  index: count,
  id: text,
  /** Its first words, to recognise a rewording. */
  words: text,
  /** How many other ops of the file said the same; -1 for none in the part that was looked at. */
  twins: z.int(),
  /** Landmarks, in the order of play. `self` is this op's place among them. */
  near: text.check(z.maxLength(1000), z.regex(/^(\w{9})+$/)),
  self: count,
  /** How many of the landmarks before and after it are in its own branch. */
  before: count,
  after: count,
});
export type Anchor = z.infer<typeof anchor>;

/** Stream, the fingerprint of the op that drew, low, high, value, and for a `random` list the item. */
const drawn = z.tuple([text, text, z.int(), z.int(), z.int(), text]);
export type Drawn = z.infer<typeof drawn>;

const checkpoint = z.object({
  state,
  /** For `state.at`, and for each call under way or queued. */
  anchors: z.array(anchor),
  /** The last draws of the step that led here. */
  drawn: z.array(drawn),
  /** At a table: the variables, or at least those that it has changed, as they were before the first move. */
  seated: z.optional(values),
  /** For the start of a game: whether it began at the game's own start, and which variables had their defaults. */
  fresh: z.optional(z.object({ usual: z.boolean(), defaults: z.array(text) })),
});
export type StoredCheckpoint = z.infer<typeof checkpoint>;
export type Checkpoint = Omit<StoredCheckpoint, "state"> & { state: State };

const answer = z.union([
  z.object({
    /** The fingerprints of the ops before and after the choice. */
    around: text,
    /** For each option: see `optionDigest`. */
    options: z.array(text).check(z.maxLength(10_000)),
    /** -1 when time ran out. */
    picked: z.int(),
    words: text,
  }),
  z.object({
    /** The op's landmark, and its variable or name. */
    asked: text,
    name: text,
    input: z.union([
      z.object({ type: z.literal("answer"), value: z.optional(valueSchema) }),
      z.object({ type: z.literal("act"), action: json }),
    ]),
  }),
]);
export type Answer = z.infer<typeof answer>;

/** What came from outside in one step. A step with no event was a plain advance. */
const event = z.object({
  step: count,
  /** Where the answer was given. */
  file: maybeText,
  answer: z.optional(answer),
  drawn: z.optional(z.array(drawn)),
});
export type TraceEvent = z.infer<typeof event>;

/** The part that is stored uncompressed, so that a list of slots opens at once. */
export const headerSchema = z.object({
  format: z.int(),
  game: text,
  saveVersion: z.int(),
  /** Milliseconds since 1970, within the range of a Date. */
  time: count.check(z.maximum(8e15)),
  /** Tells one open page from another. */
  tab: text,
  preview: z.object({ speaker: maybeText, text, screen: screenSchema }),
});
export type Header = z.infer<typeof headerSchema>;

export const bodySchema = z.object({
  hash: text,
  /** How many of the game's `renames` had been made. */
  renames: count,
  snapshot: checkpoint,
  /** The start of the game while the trace reaches it, then where the backlog begins. See marks/counts.ts for their marks. */
  bases: z.array(checkpoint).check(z.minLength(1), z.maxLength(2)),
  events: z.array(event),
  /** The saved line had been shown before, with no answer since. */
  repeated: z.boolean(),
  /** For each of the snapshot's variables, with spaces between: see trace/writes.ts. */
  writes: text,
  /** Where the marks come from: see marks/origins.ts. */
  pages: z.readonly(z.array(text)),
  lastPage: text,
  /** For the latest marks: see `hintAt`. */
  hints: z.array(z.tuple([text, text])),
});
export type Body = z.infer<typeof bodySchema>;

export type Save = Header & Body;
