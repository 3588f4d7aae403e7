// For an ending that was not reached: the guard in its way, and how near a playthrough came to passing it.
import { operandsOf } from "../../../../src/story/contents.ts";
import type { Expression } from "../../../../src/story/expression.ts";
import type { Value } from "../../../../src/story/values.ts";
import { placeOf } from "../../../compiler/project/project.ts";
import type { Counters } from "../counters.ts";
import { describe } from "../describe.ts";
import { guardOf, type Guard } from "../guards.ts";
import type { Block } from "../model/blocks.ts";
import type { Budget } from "../model/budget.ts";
import { reversed } from "../model/distances.ts";
import { formulaOf } from "../proof/formula.ts";
import type { Edge, Node } from "../proof/graph.ts";
import { answersAt } from "../search/answers.ts";
import { nodeOf } from "../search/model.ts";
import type { PlayState } from "../search/play-state.ts";
import { endingAt, type Survey } from "../search/survey.ts";
import type { Nearest } from "../steering/rules/confirm.ts";

export interface Obstacle {
  file: string;
  line: number;
  /** What must hold there. */
  condition: string;
  /** What it reads, in the playthrough that came nearest. */
  closest: Record<string, Value>;
  /** Set when that playthrough met the condition, but came to this other ending first. */
  takenBy?: string;
  /** Set when a playthrough came to the ending with the best luck in every draw, but under no seed that was tried. */
  needsLuck?: true;
}

/** How far a playthrough is followed from where its counting was done. */
const MAX_MOVES = 5000;

/** Gives the obstacle before the blocks of one ending. There is none if no link leads there. */
export function obstacleFinder(
  counters: Counters,
): (blocks: Block[], budget: Budget) => Obstacle | undefined {
  const { survey } = counters;
  const { flow } = survey.model;
  let sources: number[][] | undefined;

  return (blocks, budget) => {
    sources ??= reversed(
      flow.graph.nodes.map(({ edges }) => edges.map(({ to }) => to.id)),
    );
    const [fork, edge] = lastOpenFork(survey, sources, blocks) ?? [];
    const guard =
      fork && guardOf(survey.model.blocks, fork.block, edge!.to.block);
    if (!fork || !guard) return undefined;

    const climbs = blocks.flatMap((block) => counters.climbs.get(block) ?? []);
    const needsLuck =
      blocks.some((block) => survey.open.has(block)) &&
      climbs.some((climb) => climb.arrivesByLuck(budget));
    const isTimed = counters.isTimed(edge!.guard);
    const near = climbs.filter((one) => isTimed || one.shortfall < Infinity);
    if (near.length === 0 && flow.boxes[fork.id] && !budget.exhausted)
      near.push(
        counters.comeNear(
          { node: fork.id, guard: edge!.guard, isSettled: () => false },
          budget,
        ),
      );
    const plays = near.flatMap((climb, at) =>
      at > 0 && budget.exhausted ? [] : climb.nearest(budget),
    );
    const obstacle =
      (isTimed && trialBefore(counters, fork, plays)) ||
      obstacleAt(counters, { fork, edge: edge!, guard }, plays);
    return { ...obstacle, ...(needsLuck && { needsLuck }) };
  };
}

function obstacleAt(
  counters: Counters,
  { fork, edge, guard }: { fork: Node; edge: Edge; guard: Guard },
  plays: readonly Nearest[],
): Obstacle {
  const { survey } = counters;
  const formula = formulaOf(edge.guard);
  const [nearest] = [
    ...plays.map(({ nearest }) => playOn(survey, nearest.state, fork.block)),
    survey.witnesses[fork.block.id]!,
  ]
    .map((state) => ({
      state,
      shortfall: counters.shortfall(state, formula),
    }))
    // A playthrough that stopped anywhere else shows nothing, unless an ending took it.
    .filter(
      ({ state }) =>
        state.block === fork.block || endingAt(state.block) !== undefined,
    )
    .sort((a, b) => a.shortfall - b.shortfall);

  const { state, shortfall } = nearest!;
  // An event's own condition may hold while one of higher priority is drawn.
  const written = formulaOf(survey.model.lowering.term(guard.test));
  const isMet = shortfall === 0 || counters.shortfall(state, written) === 0;
  const takenBy = isMet ? endingAt(playOn(survey, state).block) : undefined;
  return { ...asSeenIn(survey, guard, state), ...(takenBy && { takenBy }) };
}

/** When a day never comes, what stands in the way is whatever ended the game before it. */
function trialBefore(
  counters: Counters,
  fork: Node,
  [{ lostAt } = {}]: readonly Partial<Nearest>[],
): Obstacle | undefined {
  if (!lostAt) return undefined;
  const { survey } = counters;
  const approach = survey.approachTo([fork.block]);
  const { edges } = nodeOf(survey.model, lostAt);
  const onward = edges.find(({ to }) => approach.has(to.id));
  if (!onward || counters.isTimed(onward.guard)) return undefined;
  const guard = guardOf(survey.model.blocks, lostAt.block, onward.to.block);
  return guard && asSeenIn(survey, guard, lostAt);
}

function asSeenIn({ model }: Survey, guard: Guard, state: PlayState): Obstacle {
  const { file, line } = placeOf(guard.scene, guard.index);
  const closest = readingsIn(guard.test).map((part) => [
    describe(part),
    model.walker.evaluate(state, part),
  ]);
  const condition = describe(guard.test);
  return { file, line, condition, closest: Object.fromEntries(closest) };
}

/** The nearest guarded way towards the blocks from one that was reached. */
function lastOpenFork(
  { model, witnesses }: Survey,
  sources: number[][],
  blocks: Block[],
): [Node, Edge] | undefined {
  const { nodes, copies } = model.flow.graph;
  const unreached = new Set(blocks.flatMap(({ id }) => copies[id]!));
  for (const id of unreached) {
    for (const from of sources[id]!.map((source) => nodes[source]!)) {
      if (from.block.kind === "restricted") continue;
      const edge = from.edges.find(({ to }) => to.id === id)!;
      if (!witnesses[from.block.id]) unreached.add(from.id);
      else if (edge.guard !== 1) return [from, edge];
    }
  }
  return undefined;
}

/** To the block, or as far as the story goes. */
function playOn(survey: Survey, start: PlayState, block?: Block): PlayState {
  let state = start;
  for (let moves = 0; moves < MAX_MOVES && state.block !== block; moves++) {
    const next = survey.move(
      state,
      state.rest && answersAt(survey.model, state).inputs[0],
    );
    if (!next) break;
    state = next;
  }
  return state;
}

/** The variables, counts and entries of maps that the expression reads, but for those that only an argument or luck decides. */
function readingsIn(expression: Expression): Expression[] {
  if (typeof expression !== "object") return [];
  const [kind, name] = expression;
  const operands = operandsOf(expression);
  const isPlain = (part: Expression): boolean =>
    typeof part !== "object" || part[0] === "var";
  const isEntry = kind === "size" || (kind === "call" && name === "map.at");
  if (
    kind === "var" ||
    (kind === "visits" && name.includes("#")) ||
    (isEntry && operands.every(isPlain))
  )
    return [expression];
  return operands.flatMap(readingsIn);
}
