import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  analyse,
  type Analysis,
} from "../../plugins/analysis/check/analyse.ts";
import { boxesByCase } from "../../plugins/analysis/check/counting/cases.ts";
import { unroll } from "../../plugins/analysis/check/counting/unroll.ts";
import { Counters } from "../../plugins/analysis/check/counters.ts";
import { buildModel } from "../../plugins/analysis/check/search/model.ts";
import {
  isEnding,
  Survey,
} from "../../plugins/analysis/check/search/survey.ts";
import { EFFORT, type Effort } from "../../plugins/analysis/check/effort.ts";
import { lastIndexOf } from "../../plugins/analysis/check/model/blocks.ts";
import { Budget } from "../../plugins/analysis/check/model/budget.ts";
import { search } from "../../plugins/analysis/check/explore.ts";
import {
  conditionFor,
  mayHold,
} from "../../plugins/analysis/check/proof/condition.ts";
import { buildFlow } from "../../plugins/analysis/check/proof/flow.ts";
import { Graph } from "../../plugins/analysis/check/proof/graph.ts";
import { doubtfulLoops } from "../../plugins/analysis/check/proof/loops.ts";
import { toolsFor } from "../../plugins/analysis/check/steering/course.ts";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { projectFromSources } from "../../plugins/compiler/load/from-sources.ts";
import {
  stopsPlay,
  type Project,
} from "../../plugins/compiler/project/project.ts";
import { bruteForce, keyOf } from "./brute-force.ts";
import { randomDayLoop } from "./random-day-loop.ts";
import { randomStory } from "./random-story.ts";

type Truth = NonNullable<ReturnType<typeof bruteForce>>;

// A longer run: RUNS=5000 SEED=2 npx vitest run against-brute-force --testTimeout 0
const numRuns = Number(process.env.RUNS ?? 60);
const seed = Number(process.env.SEED ?? 1);

function expectRightVerdicts(truth: Truth, survey: Survey) {
  for (const block of survey.model.blocks.all) {
    const status = survey.statusOf(block);
    if (
      status === "unknown" ||
      block.kind === "leave" ||
      block.kind === "pool" ||
      block.kind === "restricted"
    )
      continue;
    const { file } = block.scene.scene;
    const happens = {
      ops: truth.ops.has(`${file}:${block.first}`),
      empty: truth.empty.has(`${file}:${lastIndexOf(block)}`),
      end: truth.endings.has("end"),
    }[block.kind];
    const place = `${block.kind} at ${file}:${block.scene.lines[block.first]}`;
    expect(status, place).toBe(happens ? "reached" : "impossible");
  }
}

function expectNothingWrong(
  project: Project,
  truth: Truth,
  analysis: Analysis,
) {
  const { survey, endings, deadEnds, diagnostics } = analysis;
  if (truth.trap) expect(deadEnds).not.toEqual({ found: 0, unknown: [] });
  expectRightVerdicts(truth, survey);
  for (const ending of endings) {
    if (ending.status === "impossible")
      expect(truth.endings).not.toContain(ending.id);
    if (ending.status !== "reached") continue;
    const { rest } = new Player(project, ending).walk(ending.route);
    expect(rest).toMatchObject({ type: "ending", id: ending.id });
  }
  for (const finding of diagnostics.filter(
    ({ code }) => code === "no-way-out",
  )) {
    const player = new Player(project, finding);
    for (const answer of finding.route!) {
      player.read();
      player.choose(answer);
    }
    player.read(({ steps }) => steps > 300);
    expect(truth.doomed).toContain(keyOf(player.state));
  }
}

function forRandomStories(
  stories: fc.Arbitrary<Record<string, string>>,
  check: (project: Project, truth: Truth) => Promise<void>,
) {
  const property = fc.asyncProperty(stories, async (sources) => {
    const project = projectFromSources(sources);
    const errors = project.diagnostics.filter(stopsPlay);
    expect(errors).toEqual([]);
    const truth = bruteForce(project, 1500);
    fc.pre(truth !== undefined);
    await check(project, truth!);
  });
  return fc.assert(property, { numRuns, seed });
}

const NONE = [0, 0] as const;
// A small story is settled by trying everything, so the searches that a long one depends on are also tried alone.
const PARTIAL: Effort = { ...EFFORT, exhaustion: NONE, steering: [5000, 0] };
const PARTIAL_EFFORTS: Effort[] = [
  { ...PARTIAL, playouts: [3000, 0], targets: NONE },
  {
    ...PARTIAL,
    playouts: NONE,
    oneTarget: [10_000, 0],
    traps: NONE,
  },
  {
    ...PARTIAL,
    playouts: [100, 0],
    oneTarget: [2000, 0],
    radii: [4, 12],
  },
];

/** Only a great story needs its pools shared, so here that is forced. */
async function expectRightWithSharedPools(project: Project, truth: Truth) {
  const model = buildModel(project);
  const graph = new Graph(model, 12, true);
  if (!graph.hasDraws) return;
  if (!graph.expand(20_000)) return;
  const survey = new Survey({ ...model, flow: buildFlow(model, graph) });
  const effort = { ...PARTIAL_EFFORTS[1]!, shortening: NONE };
  await search(survey, new Counters(survey, effort), effort);
  expectRightVerdicts(truth, survey);
  if (truth.trap) expect(survey.loops).not.toHaveLength(0);
}

test("the analysis of a small story is right, and leaves nothing unknown", async () => {
  await forRandomStories(randomStory, async (project, truth) => {
    const analysis = await analyse(project);
    const { endings, lines, deadEnds, diagnostics } = analysis;
    const has = (wanted: string) =>
      diagnostics.some(({ code }) => code === wanted);
    expectNothingWrong(project, truth, analysis);
    // No list of answers stands for every text that could be typed and then changed.
    const code = JSON.stringify(
      [...project.scenes.values()].map(({ scene }) => scene.ops),
    );
    if (code.includes("text.upper") && code.includes('"into":"word"')) return;
    expect(lines.unknown).toBe(0);
    expect(deadEnds.unknown).toEqual([]);
    expect(endings.filter(({ status }) => status === "unknown")).toEqual([]);
    expect(
      endings
        .filter(({ status }) => status === "reached")
        .map(({ id }) => id)
        .sort(),
    ).toEqual([...truth.endings].sort());
    if (truth.trap) {
      const { model } = analysis.survey;
      expect(has("no-way-out")).toBe(true);
      expect(doubtfulLoops(model, model.flow)).not.toHaveLength(0);
    }
    expect(has("reachable-fault")).toBe(truth.faults);
    if (!truth.faults) expect(has("empty-choice")).toBe(truth.empty.size > 0);

    for (const effort of PARTIAL_EFFORTS)
      expectNothingWrong(project, truth, await analyse(project, effort));
    const survey = new Survey(analysis.survey.model);
    await new Counters(survey, PARTIAL).decide([...survey.open], () => {});
    expectRightVerdicts(truth, survey);
    await expectRightWithSharedPools(project, truth);
  });
});

test("counting and steering alone are never wrong about a short stat-raiser, and decide most of its endings", async () => {
  const statuses: string[] = [];
  await forRandomStories(randomDayLoop, async (project, truth) => {
    const survey = new Survey(buildModel(project));
    const endings = [...survey.open].filter(isEnding);
    const counters = new Counters(survey, PARTIAL);
    await counters.decide([...survey.open], () => {});
    for (const [block, climbs] of counters.climbs) {
      if (!climbs.some((one) => one.arrivesByLuck(new Budget(5000)))) continue;
      if (block.op?.op === "ending")
        expect(truth.endings).toContain(block.op.ending);
    }
    expectRightVerdicts(truth, survey);
    statuses.push(...endings.map((block) => survey.statusOf(block)));
  });
  const share = (wanted: string) =>
    statuses.filter((status) => status === wanted).length / statuses.length;
  expect(share("unknown")).toBeLessThan(0.25);
  expect(share("impossible")).toBeGreaterThan(0.1);
});

/** Rules out the open blocks that some split shows to be impossible, and counts those that ranges alone leave open. */
function ruleOutByAnySplit(survey: Survey) {
  const { stretches, gauge } = toolsFor(survey);
  const { quantities, graph, boxes: live } = survey.model.flow;
  const unrolled = unroll(stretches, gauge.clocks, new Budget(100_000));
  const marks = quantities.filter(({ isMark }) => isMark);
  const others = quantities.filter(({ isMark, whole }) => whole && !isMark);
  const splits = [[], marks, ...others.map((one) => [...marks, one]), others];
  const junctions = new Set(stretches.from.keys());
  const isLive = (node: number) =>
    live[node] && (junctions.has(node) || stretches.through.has(node));
  const counts = (unrolled ? splits : []).map((split) => {
    const budget = new Budget(10_000);
    const boxes = boxesByCase(
      survey.model,
      unrolled!,
      junctions,
      split,
      budget,
    );
    const isRefuted = (node: number) => {
      const { at, test } = conditionFor(stretches, node);
      return !boxes!.get(at)?.some((box) => mayHold(quantities, box, test));
    };
    const refuted = [...survey.open].filter(
      ({ id, kind }) =>
        boxes &&
        kind !== "restricted" &&
        graph.copies[id]!.filter(isLive).every(isRefuted),
    );
    for (const block of refuted) survey.ruleOut(block);
    return refuted.length;
  });
  return counts.slice(1).reduce((sum, count) => sum + count, 0);
}

test.each([
  ["story", randomStory],
  ["stat-raiser", randomDayLoop],
])(
  "no split into cases rules out what can happen in a %s",
  async (_, stories) => {
    let gained = 0;
    await forRandomStories(stories, async (project, truth) => {
      const survey = new Survey(buildModel(project));
      gained += ruleOutByAnySplit(survey);
      expectRightVerdicts(truth, survey);
    });
    expect(gained).toBeGreaterThan(0);
  },
);
