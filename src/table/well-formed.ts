// A state may come from an imported file, so its shape is checked before any rule reads it.
import * as z from "zod/mini";
import { STAGES, type TableState } from "./state.ts";

const [text, flag, integer] = [z.string(), z.boolean(), z.int()];
const texts = z.array(text);
const counts = z.record(text, integer);
const maybeText = z.optional(text);
const context = { me: text, self: maybeText, it: maybeText, target: maybeText };

const state = z.object({
  paths: z.record(text, texts),
  facings: z.record(text, text),
  counters: counts,
  turn: integer,
  phase: text,
  stage: z.enum(STAGES),
  first: text,
  nextFirst: text,
  waiting: texts,
  made: counts,
  handOver: flag,
  used: counts,
  stack: z.array(
    z.object({
      ...context,
      items: z.optional(z.record(text, z.union([text, flag, z.number()]))),
      script: text,
      at: integer,
      ability: maybeText,
      looking: z.optional(texts),
      kept: z.optional(integer),
    }),
  ),
  queue: z.array(z.object({ ...context, ability: text })),
  result: z.nullable(text),
  left: flag,
  vars: z.object({}),
  steps: integer,
  computer: flag,
  streak: integer,
  luck: integer,
  log: z.array(z.object({})),
} satisfies Record<keyof TableState, unknown>);

export function isState(value: unknown): value is TableState {
  if (!state.safeParse(value).success) return false;
  const parts = Object.values((value as TableState).paths).flat();
  return new Set(parts).size === parts.length;
}
