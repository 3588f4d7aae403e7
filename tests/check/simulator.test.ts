// The simulator has its own way to play the graph, so it is held to the machine, turn by turn.
import { isDeepStrictEqual } from "node:util";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { buildFlow } from "../../plugins/analysis/check/proof/flow.ts";
import { Graph } from "../../plugins/analysis/check/proof/graph.ts";
import { answersAt } from "../../plugins/analysis/check/search/answers.ts";
import {
  buildModel,
  nodeOf,
  type Model,
} from "../../plugins/analysis/check/search/model.ts";
import type { PlayState } from "../../plugins/analysis/check/search/play-state.ts";
import { Survey } from "../../plugins/analysis/check/search/survey.ts";
import { holds } from "../../plugins/analysis/check/simulation/guards.ts";
import {
  pathFrom,
  take,
} from "../../plugins/analysis/check/simulation/place.ts";
import { Simulator } from "../../plugins/analysis/check/simulation/simulator.ts";
import { toolsFor } from "../../plugins/analysis/check/steering/course.ts";
import { projectFromSources } from "../../plugins/compiler/load/from-sources.ts";
import type { Input } from "../../src/story/story.ts";
import { townGame } from "../bench/towns/game.ts";
import { seeded } from "../support/seeded.ts";
import { randomDayLoop } from "./random-day-loop.ts";
import { compile, days } from "./support.ts";

/** Each question of a random playthrough with its answer, and then the ending. */
function playAtRandom(survey: Survey, seed: number) {
  const { pick } = seeded(seed);
  const stops: { state: PlayState; input?: Input }[] = [];
  let state: PlayState | undefined = survey.model.walker.begin(seed, []);
  while (state && stops.length < 400) {
    const input = state.rest && pick(answersAt(survey.model, state).inputs);
    if (input || state.block.op?.op === "ending") stops.push({ state, input });
    state = survey.move(state, input);
  }
  return stops;
}

/** Returns how many stops were compared. */
function expectSameAsMachine(model: Model, seed: number) {
  const survey = new Survey(model);
  const stops = playAtRandom(survey, seed);
  const { stretches, gauge } = toolsFor(survey);
  const simulator = new Simulator(survey, stretches, gauge);
  const numbers = simulator.stateOf([]);
  // What lies past the end of a list is never read.
  const compared = model.flow.quantities.filter(
    ({ register }) => register.matters && register.variable.type !== "list",
  );
  // The graph does not hold the keys of a map once they have changed.
  const keepsKeys = model.registers.all
    .filter(({ matters, variable }) => matters && variable.type === "map")
    .map((register) => model.lowering.quantity(register));
  simulator.paths.streams.use(seed);
  let node = 0;
  for (const [stop, { state, input }] of stops.entries()) {
    for (;;) {
      const place = simulator.places[node]!;
      const asks = place.menu?.answers.some(
        (one) => one && holds(one.guard, numbers),
      );
      const path = !asks && pathFrom(place, numbers);
      if (!path) break;
      take(path, numbers);
      node = path.to;
    }
    const real = simulator.stateOf(state.values);
    if (keepsKeys.some(({ id }) => !real[id])) return stop;
    const wrong = compared.filter(
      ({ id }) => Math.abs(numbers[id]! - real[id]!) > 1e-6,
    );
    expect(wrong.map(({ register }) => register.name)).toEqual([]);
    expect(node).toBe(nodeOf(model, state).id);
    if (!input) break;
    const { inputs, answers } = simulator.menuAt(state);
    const path =
      answers[inputs.findIndex((one) => isDeepStrictEqual(one, input))]!;
    take(path, numbers);
    node = path.to;
  }
  return stops.length;
}

test("it plays a short stat-raiser as the machine does, under any seed", async () => {
  const property = fc.property(randomDayLoop, fc.nat(1e6), (sources, seed) => {
    expectSameAsMachine(buildModel(projectFromSources(sources)), seed + 1);
  });
  await fc.assert(property, {
    numRuns: Number(process.env.RUNS ?? 100),
    seed: 1,
  });
});

test.each([1, 2, 3, 4])(
  "it plays the generated town %i as the machine does",
  (seed) => {
    const model = buildModel(projectFromSources(townGame(seed).files));
    expect(expectSameAsMachine(model, seed)).toBeGreaterThan(20);
  },
);

const HAND = days(
  "wit: 0, art: 0, club: art, hand: { type: set, values: [wit, art, nap] }, deck: { type: list, values: [wit, art, nap], default: [wit, art, nap, nap] }",
  40,
  [
    "`shuffle deck` `reset hand` `add deck[0] to hand` `add deck[1] to hand`",
    ...[
      '- `if hand.has("wit")` Read',
      '  `wit += roll("2d6")`',
      "  `call` [Gossip](#gossip)",
    ],
    ...[
      '- `if "{deck[2]}" == "{club}"` Paint',
      "  `art += 1`",
      "  `draw town`",
    ],
    ...["- Nap", "  `call` [Gossip](#gossip)", "  `art += 2`", ""],
    "`draw town`",
  ],
  ["wit > 90", "art > 50"],
  {
    sections: [
      ...["# Gossip", "`if random(1, 3) == 1` `wit -= 1`", "`return`"],
      ...["# Fair", "`event town weight 1 + art / 10`", "`art += 1`"],
      ...["# Storm", "`event town if wit > 20 once priority 1`", "`wit -= 5`"],
      ...["# Quiet", "`event town weight 3`", "Nothing."],
    ],
  },
);

test("it has the machine work out a shuffle or a text, which the proofs do not follow", () => {
  expect(expectSameAsMachine(buildModel(compile(HAND)), 7)).toBe(41);
});

test("it goes back to the right caller where a great story has one copy of a scene or a pool", () => {
  const model = buildModel(compile(HAND));
  const graph = new Graph(model, 0, true);
  graph.expand(Infinity);
  const flow = buildFlow(model, graph);
  expect(expectSameAsMachine({ ...model, flow }, 7)).toBe(41);
});
