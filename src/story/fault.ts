import type { Need } from "./story.ts";

export type FaultCode =
  | "division-by-zero"
  | "number-too-large"
  | "empty-range"
  | "bad-value"
  | "out-of-range"
  | "too-many-items"
  | "endless-loop"
  | "calls-too-deep"
  | "missing-section"
  | "command-failed"
  | "component-failed"
  | "table-failed";

/** Thrown inside a step to abandon it. `step` turns it into a result, and no state has changed. */
export class StoryFault extends Error {
  readonly code: FaultCode;

  constructor(code: FaultCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Thrown inside a step when part of the story has not arrived. */
export class Missing {
  readonly need: Need;

  constructor(need: Need) {
    this.need = need;
  }
}
