// Where Python is being converted, and the steps that come of it.
import type { Named } from "../../story/names.ts";
import { Unconvertible } from "../../story/report.ts";
import type { Label, Outline } from "../read/outline.ts";
import type { Store } from "./store.ts";
import {
  refuse,
  type Outside,
  type Routine,
  type Scalar,
  type Term,
} from "./terms.ts";

export type Step =
  /** `value` is all that it gives to `sets`, as an operand. `quoted` is the text in its quotes, as Ren'Py had it. */
  | { command: string; sets?: string; value?: string; quoted?: string }
  /** A statement of Ren'Py's own, such as `jump`. */
  | { script: string }
  /** A line inside a function that is not converted, and why. */
  | { gap: string; source: string }
  | { test: string; opposite?: string; yes: Step[]; no: Step[] }
  | { loop: string; body: Step[] }
  | { section: string; args: string[] };

/** What all of a game's Python shares. */
export interface World {
  outline: Outline;
  files: string[];
  store: Store;
  /** What start-up gives to Ren'Py's own names, such as `config.name`, and names for the values in screens' texts. */
  settings: Map<string, Term>;
  /** Its calls of Ren'Py's own functions, such as `renpy.image`. */
  calls: Outside[];
  /** For game.yaml, by heading. */
  functions: Map<string, string>;
  /** The functions that became sections, by title. */
  sections: Named<Step[]>;
  /** The title of the section for each way of calling a function. */
  sectionTitles: Map<string, string>;
  sceneOf(file: string): string;
}

export interface Scope {
  world: World;
  under?: Label;
  note(difference: string): void;
  locals: Map<string, Term>;
  /** The function or screen whose locals they are. Without one, assignments are global. */
  owner?: string;
  globals: Set<string>;
  /** Absent where only an expression can stand. */
  steps?: Step[];
  /** How many conditions are open that only play decides, and how many calls. */
  guards: number;
  depth: number;
  /** Shared by all that one statement leads to. */
  work: { left: number; temporaries: Set<string> };
  /** At start-up everything is known, and globals are changed in place. */
  isStartUp?: boolean;
  /** An attempt at a shorter form, for which no dict is made a map. */
  isTrial?: boolean;
  /** The variable that a typed answer may go straight into. */
  answerInto?: string;
  /** A variable that is taken to hold one text, as under a condition. */
  assumed?: { code: string; text: string };
  /** The function that is being declared, for the calls that it makes of itself. */
  declaring?: { routine: Routine; type: Scalar };
}

/** The scene of the functions that became sections. */
export const FUNCTIONS_FILE = "imported/functions.md";
const WORK_PER_STATEMENT = 200_000;

export const newScope = (
  world: World,
  note: Scope["note"],
  under?: Label,
): Scope => ({
  world,
  under,
  note,
  locals: new Map(),
  globals: new Set(),
  guards: 0,
  depth: 0,
  work: { left: WORK_PER_STATEMENT, temporaries: new Set() },
});

export function spend({ work }: Scope, amount = 1): void {
  if ((work.left -= amount) < 0) refuse("more work than the import follows");
}

export class NeedsSteps extends Unconvertible {}

export function stepsOf({ steps }: Scope): Step[] {
  if (steps) return steps;
  throw new NeedsSteps("a change, where only a value can stand");
}

export const emit = (scope: Scope, step: Step): void =>
  void stepsOf(scope).push(step);

/** For a part that may not be worked out at all, such as what follows `and`. */
export const aside = (scope: Scope): Scope =>
  scope.isStartUp
    ? scope
    : { ...scope, steps: undefined, guards: scope.guards + 1 };

export function allSteps(steps: Step[], all: Step[] = []): Step[] {
  for (const step of steps) {
    all.push(step);
    if ("test" in step) allSteps(step.no, allSteps(step.yes, all));
    if ("loop" in step) allSteps(step.body, all);
  }
  return all;
}
