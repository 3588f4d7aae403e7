import type { Budget } from "../model/budget.ts";
import { spread } from "../model/distances.ts";
import { randomNumbers } from "../model/random.ts";
import { conditionFor, type Condition } from "../proof/condition.ts";
import { formulaOf, type Formula } from "../proof/formula.ts";
import type { LoopShape } from "../proof/loop-shape.ts";
import type { Approach } from "../proof/slice.ts";
import type { Stretches } from "../proof/stretches.ts";
import type { Term } from "../proof/terms.ts";
import type { Survey } from "../search/survey.ts";
import type { Gauge } from "./gauge.ts";
import { LookAhead } from "./look-ahead.ts";

/** To come to a node with a guard true. */
export interface Target {
  readonly node: number;
  readonly guard: Term;
  /** Whether there is nothing left to look for. */
  isSettled(): boolean;
}

/** All that stays the same from one playthrough towards a target to the next. */
export interface Course {
  readonly survey: Survey;
  readonly target: Target;
  readonly shape: LoopShape;
  readonly gauge: Gauge;
  readonly lookAhead: LookAhead;
  readonly approach: Approach;
  readonly condition: Condition;
  readonly formula: Formula;
  random(): number;
}

export function courseTo(
  target: Target,
  survey: Survey,
  stretches: Stretches,
  gauge: Gauge,
  budget: Budget,
): Course {
  const { shape } = stretches;
  const condition = conditionFor(stretches, target.node, target.guard);
  const approach = spread(shape.flow.predecessors, [target.node]);
  budget.spend(approach.size / 4);
  return {
    survey,
    target,
    shape,
    gauge,
    lookAhead: new LookAhead(shape, gauge, approach),
    approach,
    condition,
    formula: formulaOf(condition.test),
    random: randomNumbers(),
  };
}
