// Single playthroughs in the simulator, and the sweeps that improve them.
import { expect, test } from "vitest";
import { Budget } from "../../plugins/analysis/check/model/budget.ts";
import { buildModel } from "../../plugins/analysis/check/search/model.ts";
import {
  endingAt,
  Survey,
} from "../../plugins/analysis/check/search/survey.ts";
import {
  courseTo,
  toolsFor,
} from "../../plugins/analysis/check/steering/course.ts";
import { Planner } from "../../plugins/analysis/check/steering/planner.ts";
import { Rehearsal } from "../../plugins/analysis/check/steering/rules/rehearsal.ts";
import { ALWAYS } from "../../plugins/analysis/check/steering/rules/strategy.ts";
import { Workshop } from "../../plugins/analysis/check/steering/rules/workshop.ts";
import { Sweeper } from "../../plugins/analysis/check/steering/sweeps/sweeper.ts";
import { compile, days, type Source } from "./support.ts";

/** Towards the ending `e0`. */
function rehearse(story: Source) {
  const survey = new Survey(buildModel(compile(story)));
  const block = [...survey.open].find((one) => endingAt(one) === "e0")!;
  const [node] = survey.model.flow.graph.copies[block.id]!;
  const isSettled = () => !survey.open.has(block);
  const tools = toolsFor(survey);
  const target = { node: node!, guard: 1, isSettled };
  const course = courseTo(target, tools, new Budget(Infinity));
  const plan = new Planner(course).fresh();
  return {
    rehearsal: new Rehearsal(course, new Workshop(tools), plan),
    isSettled,
  };
}

/** Each answer is to the next menu. */
const always = (...answers: number[]) => ({
  picks: answers.map((answer, menu) => ({ menu, answer, later: [] })),
  limits: [],
  ...ALWAYS,
});

test("a rule that opens a menu for an option that is closed does not go round in circles", () => {
  const body = [
    "- Friends",
    "  Who?",
    ...["  - `if day % 2 == 0` Mio", "    `love += 1`", "  - [Back](#day)"],
    ...["- Rest", ""],
  ];
  const { rehearsal, isSettled } = rehearse(
    days("love: 0", 40, body, ["love >= 20"]),
  );
  rehearsal.play({ rules: [always(0, 0)], seed: 1 }, new Budget(Infinity));
  expect(isSettled()).toBe(true);
});

test.each([1, 2, 3])(
  "a sweep works on just the days on which it pays, under the seed %d",
  (seed) => {
    // Nothing tells beforehand how the day will be, so any rule gains about nothing.
    const body = [
      ...["- Work", "  `keen = true`", "- Rest", "  `keen = false`", ""],
      "`mood = random(-3, 3)` `if keen` `wit += mood`",
    ];
    const { rehearsal, isSettled } = rehearse(
      days("wit: 0, mood: 0, keen: false", 200, body, ["wit >= 140"]),
    );
    const budget = new Budget(Infinity);
    const best = { rules: [always(0)], seed };
    const least = rehearsal.score.plainly(rehearsal.play(best, budget));
    expect(isSettled()).toBe(false);
    new Sweeper({ rehearsal, best, least, isStuck: false }).run(budget);
    expect(isSettled()).toBe(true);
  },
);
