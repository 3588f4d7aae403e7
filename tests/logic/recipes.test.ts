import { expect, test } from "vitest";
import { analyse } from "../../plugins/analysis/check/analyse.ts";
import { sectionsOf } from "../manual/examples.ts";
import { compile, play } from "../support/story.ts";

const [days, pronouns, password] = sectionsOf("docs/recipes.md").map(
  ({ files }) => files,
);
const said = (files: typeof days, route: string[]) =>
  play(files, route).filter((line) => !/^(\?|input:) /.test(line));

test("the day loop", () => {
  expect(said(days, ["Study", "Study", "Climb the cliffs"])).toEqual([
    "Day 1.",
    "A quiet evening.",
    "Day 2.",
    "The academy has written.",
    "Day 3.",
    "It rains until dark.",
    "= scholar",
  ]);
});

test("pronouns", () => {
  expect(said(pronouns, ["She"])[0]).toBe(
    "She is late, so nobody waits for her.",
  );
  expect(said(pronouns, ["They"])[0]).toBe(
    "They are late, so nobody waits for them.",
  );
});

test("the password", () => {
  expect(said(password, ["cod", " SwordFish"])).toEqual([
    "That is not it.",
    "= inside",
  ]);
  expect(said(password, ["a", "b", "c"]).at(-1)).toBe("= locked-out");
});

test.each([days, pronouns, password])(
  "recipe %# has no findings, and all its endings are reached",
  async (files) => {
    const project = compile(files);
    const { endings, diagnostics } = await analyse(project);
    expect([...project.diagnostics, ...diagnostics]).toEqual([]);
    expect(new Set(endings.map(({ status }) => status))).toEqual(
      new Set(["reached"]),
    );
  },
);
