import { expect, test } from "vitest";
import { Counters } from "../../plugins/analysis/check/counters.ts";
import { EFFORT } from "../../plugins/analysis/check/effort.ts";
import { buildModel } from "../../plugins/analysis/check/search/model.ts";
import {
  endingAt,
  isEnding,
  Survey,
} from "../../plugins/analysis/check/search/survey.ts";
import { designGame } from "../bench/raising/design.ts";
import { gameFiles, type Guards } from "../bench/raising/markdown.ts";
import { MONEY, play, valueOf } from "../bench/raising/player.ts";
import { compile } from "./support.ts";

// A longer run: RUNS=200 npx vitest run against-players --testTimeout 0
test("no proof rules out exactly what a player got", async () => {
  for (let seed = 1; seed <= Number(process.env.RUNS ?? 6); seed++) {
    const design = designGame(seed, 60);
    const bare = compile(gameFiles(design, []));
    const guards = design.stats.slice(-4).map((stat, at): Guards[number] => {
      const style = { wanted: [stat], thrift: 0, calm: false, seed: at };
      const state = play(design, bare, style);
      const exact = [MONEY, ...design.stats].map(
        (one) => `${one.code} == ${valueOf(state, one)}`,
      );
      const lasted = (state.vars.day as number) > design.days;
      return [`e${at}`, lasted ? exact.join(" and ") : "random(0, 1) == 0"];
    });
    const survey = new Survey(buildModel(compile(gameFiles(design, guards))));
    const endings = [...survey.open].filter(isEnding);
    await new Counters(survey, { ...EFFORT, steering: [0, 0] }).decide(
      endings,
      () => {},
    );
    const ruledOut = endings.filter((block) => !survey.open.has(block));
    const tests = new Map(guards.toReversed().map(([id, test]) => [test, id]));
    for (const id of tests.values())
      expect(ruledOut.map(endingAt), `seed ${seed}`).not.toContain(id);
  }
});
