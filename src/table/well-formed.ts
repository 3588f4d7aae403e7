// A state may come from an imported file, so its shape is checked before any rule reads it.
import { STAGES, type TableState } from "./state.ts";

type Test = (value: unknown) => boolean;

const text: Test = (value) => typeof value === "string";
const flag: Test = (value) => typeof value === "boolean";
const integer: Test = Number.isSafeInteger;
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const maybe =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const list =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const record =
  (test: Test): Test =>
  (value) =>
    isObject(value) && Object.values(value).every(test);
const shape =
  (tests: Record<string, Test>): Test =>
  (value) =>
    isObject(value) &&
    Object.entries(tests).every(([key, test]) => test(value[key]));

const context = {
  me: text,
  self: maybe(text),
  it: maybe(text),
  target: maybe(text),
};
const fields: Record<keyof TableState, Test> = {
  paths: record(list(text)),
  facings: record(text),
  counters: record(integer),
  turn: integer,
  phase: text,
  stage: (value) => STAGES.some((stage) => stage === value),
  first: text,
  nextFirst: text,
  waiting: list(text),
  made: record(integer),
  handOver: flag,
  used: record(integer),
  stack: list(
    shape({
      ...context,
      items: maybe(record((item) => typeof item !== "object")),
      script: text,
      at: integer,
      ability: maybe(text),
      looking: maybe(list(text)),
      kept: maybe(integer),
    }),
  ),
  queue: list(shape({ ...context, ability: text })),
  result: (value) => value === null || text(value),
  left: flag,
  vars: isObject,
  steps: integer,
  computer: flag,
  streak: integer,
  luck: integer,
  log: list(isObject),
};

export function isState(value: unknown): value is TableState {
  if (!shape(fields)(value)) return false;
  const parts = Object.values((value as TableState).paths).flat();
  return new Set(parts).size === parts.length;
}
