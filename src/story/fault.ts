export type FaultCode =
  | "division-by-zero"
  | "number-too-large"
  | "empty-range"
  | "bad-value"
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
