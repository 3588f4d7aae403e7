import type { Budget } from "../model/budget.ts";
import { compare } from "../model/vector.ts";
import { put, type Box } from "../proof/box.ts";
import type { Loop } from "../proof/loops.ts";
import { answersAt } from "./answers.ts";
import { valueOf, type PlayState } from "./play-state.ts";
import { isEnding, type Survey } from "./survey.ts";

/** How long a trap is walked, to learn which blocks belong to it. */
const LAP = 500;
/** A proof that takes longer than this, and this more for each node of the loop, is not going to succeed. */
const RANGE_WORK = 10_000;
const RANGE_WORK_PER_NODE = 15;

/** The loops in which a trap has been neither found nor ruled out. */
export function unsettledLoops(survey: Survey): Loop[] {
  return survey.loops.filter((loop) => isUnsettled(survey, loop));
}

export function isUnsettled(survey: Survey, { nodes }: Loop): boolean {
  return (
    nodes.some(({ block }) => survey.statusOf(block) !== "impossible") &&
    !nodes.some(({ block }) => survey.trapped.has(block))
  );
}

/** Notes a state from which no ending can be reached. It is reported at the first choice that the player is left with. */
export function recordTrap(survey: Survey, start: PlayState): void {
  const lap: PlayState[] = [];
  let state: PlayState | undefined = start;
  const asked = new Map<number, number>();
  while (state && lap.length < LAP) {
    lap.push(state);
    const { inputs } = state.rest ? answersAt(survey.model, state) : {};
    const turn = asked.get(state.block.id) ?? 0;
    if (inputs) asked.set(state.block.id, turn + 1);
    state = survey.move(state, inputs?.[turn % inputs.length]);
  }
  // The lap ended in a fault, which has its own report.
  if (!state) return;

  const place =
    lap.find(({ rest }) => rest) ??
    lap.find(({ block }) => block.rests) ??
    start;
  if (!survey.trapped.has(place.block)) survey.traps.push(place);
  for (const { block } of lap) if (block.length > 0) survey.trapped.add(block);
}

/** Whether range analysis proves that no ending follows from the state. It copes with counts that never repeat. */
export function rangesRuleOutEndings(
  survey: Survey,
  state: PlayState,
  budget: Budget,
): boolean {
  const { flow, lowering, registers } = survey.model;
  let box: Box = [];
  compare([], state.values, (id) => {
    const register = registers.all[id]!;
    for (const quantity of lowering.partsOf(register).values()) {
      const value = quantity.measure(valueOf(state.values, register));
      // Texts that the story never spells share one number, and must not pass for equal.
      const named = quantity.counts || quantity.landmarks.includes(value);
      box = put(box, quantity, named ? [value, value] : quantity.limits);
    }
  });

  const { graph, ranges } = flow;
  budget.spend(graph.nodes.length / 16);
  const node = graph.locate(state.block, state.stack);
  const loop = survey.loops.find(({ nodes }) => nodes.includes(node));
  const work = RANGE_WORK + RANGE_WORK_PER_NODE * (loop?.nodes.length ?? 0);
  const boxes = ranges.from(node.id, box, budget.share(work));
  return (
    boxes?.every((at, id) => !at || !isEnding(graph.nodes[id]!.block)) ?? false
  );
}
