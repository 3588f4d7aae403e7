import type { Budget } from "../model/budget.ts";
import { spread } from "../model/distances.ts";
import { randomNumbers } from "../model/random.ts";
import { conditionFor, type Condition } from "../proof/condition.ts";
import type { Formula } from "../proof/formula.ts";
import { findClocks } from "../proof/clocks.ts";
import { LoopShape, type Gate } from "../proof/loop-shape.ts";
import type { Approach } from "../proof/slice.ts";
import { Stretches } from "../proof/stretches.ts";
import { isLarger, quantitiesIn, type Term } from "../proof/terms.ts";
import type { PlayState } from "../search/play-state.ts";
import type { Survey } from "../search/survey.ts";
import { Gates } from "../mechanics/gates.ts";
import { Gauge } from "../mechanics/gauge.ts";
import { LookAhead } from "./look-ahead.ts";
import { hopefully } from "../mechanics/odds.ts";
import { Sources } from "../mechanics/sources.ts";
import { Upkeep } from "./upkeep.ts";
import { Yields } from "./yields.ts";

/** The most parts that a simple term has. */
const SIMPLE = 600;

/** To come to a node with a guard true. */
export interface Target {
  readonly node: number;
  readonly guard: Term;
  /** Whether there is nothing left to look for. */
  isSettled(): boolean;
}

export interface Moment {
  readonly state: PlayState;
  /** How many moves have taken time. */
  readonly time: number;
}

/** What the climbs to all the targets of a story share. */
export interface SteeringTools {
  readonly survey: Survey;
  readonly stretches: Stretches;
  readonly sources: Sources;
  readonly gauge: Gauge;
  readonly upkeep: Upkeep;
  readonly yields: Yields;
}

/** All that stays the same from one playthrough towards a target to the next. */
export interface Course extends SteeringTools {
  readonly target: Target;
  readonly isFinal: boolean;
  readonly shape: LoopShape;
  readonly lookAhead: LookAhead;
  readonly approach: Approach;
  readonly condition: Condition;
  /** Whether the condition reads what the last scene works out. */
  readonly isReckoned: boolean;
  readonly formula: Formula;
  random(): number;
}

export function toolsFor(survey: Survey): SteeringTools {
  const shape = new LoopShape(survey.model.flow);
  const clocks = findClocks(shape);
  const sources = new Sources(shape, new Gates(shape, clocks));
  return {
    survey,
    stretches: new Stretches(shape),
    sources,
    gauge: new Gauge(survey.model, clocks, sources),
    upkeep: new Upkeep(),
    yields: new Yields(),
  };
}

export function courseTo(
  target: Target,
  tools: SteeringTools,
  budget: Budget,
): Course {
  const { stretches, gauge } = tools;
  const { shape } = stretches;
  const condition = conditionOf(target, tools);
  const approach = spread(shape.flow.predecessors, [target.node]);
  budget.spend(approach.size / 4);
  return {
    ...tools,
    target,
    isFinal: isFinal(tools, target.node),
    shape,
    lookAhead: new LookAhead(gauge, approach),
    approach,
    condition,
    isReckoned: isReckoned(tools.sources, condition),
    formula: hopefully(condition.test),
    random: randomNumbers(),
  };
}

const isReckoned = (sources: Sources, { test }: Condition): boolean =>
  quantitiesIn(test).some(sources.isReckoned);

/** What the last scene works out is put in terms of the counts, where that is simple. */
function conditionOf(
  { node, guard }: Target,
  { stretches, sources }: SteeringTools,
): Condition {
  const plain = conditionFor(stretches, node, guard, sources.isLate(node));
  if (!isReckoned(sources, plain)) return plain;
  const whole = conditionFor(stretches, node, guard);
  return isLarger(whole.test, SIMPLE) || isReckoned(sources, whole)
    ? plain
    : whole;
}

/** Whether the way to the node forks off after the last turn, unlike that to an early ending. */
export function isFinal(
  { stretches, sources }: SteeringTools,
  node: number,
): boolean {
  const ways = stretches.into.get(node) ?? [stretches.through.get(node)];
  return ways.some((way) => way && sources.isLate(way.from));
}

/** Whether any other way from its fork puts the target out of reach. */
export function isOnlyWayOn(
  { shape, approach }: Course,
  { fork, way }: Gate,
): boolean {
  return shape.ways[fork]!.every(
    (one) => approach.has(one.to.id) === (one === way),
  );
}
