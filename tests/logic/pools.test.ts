import { describe, expect, test } from "vitest";
import { compile, problems, transcriptOf } from "../support/story.ts";
import { errors, lines, story } from "./support.ts";

describe("a pool", () => {
  const draws = (count: number) => [
    ...Array<string>(count).fill("`draw town`"),
    "`ending x`",
  ];

  test("gives the highest priority first, each `once` event once, and then nothing", () => {
    const events = [
      "# Dog",
      "`event town once`",
      "Dog.",
      "# Fire",
      "`event town priority 2 once`",
      "Fire.",
      "# Ghost",
      "`event town if n > 0`",
      "Ghost.",
    ];
    const start = [
      "`draw town into found` {found}",
      "`draw town`",
      "`draw town into found` {found}",
      "`ending x`",
    ];
    expect(lines(story(start, { "events.md": events }))).toEqual([
      "Fire.",
      "true",
      "Dog.",
      "false",
      "= x",
    ]);
  });

  test("draws by weight, across files", () => {
    const project = compile(
      story(draws(400), {
        "a.md": ["`event town weight 3`", "A"],
        "b.md": [
          "# B",
          "`event town weight n + 1`",
          "B",
          "# C",
          "`event town weight n`",
          "C",
        ],
      }),
    );
    const seen = transcriptOf(project);
    const count = (line: string) => seen.filter((it) => it === line).length;
    expect(count("A") + count("B")).toBe(400);
    expect(Math.abs(count("A") - 300)).toBeLessThan(35);
  });

  test("returns at the end of an event's section, and nothing runs on into one", () => {
    const events = [
      "# Dog",
      "`event town once priority 1`",
      "[Pet](#pet)",
      "# Pet",
      "Soft.",
      "# Rain",
      "`event town once`",
      "`event field`",
      "Rain.",
      "# After",
      "Never.",
    ];
    const start = [
      "`draw town`",
      "Back.",
      "`draw town`",
      "`draw field`",
      "`ending x`",
    ];
    expect(lines(story(start, { "events.md": events }))).toEqual([
      "Soft.",
      "Back.",
      "Rain.",
      "Rain.",
      "= x",
    ]);
  });

  test("says that it found one, whatever the event draws", () => {
    const events = [
      "# A",
      "`event town once`",
      "`draw town into found`",
      "{found}",
    ];
    expect(
      lines(story(["`draw town into found` {found}"], { "e.md": events })),
    ).toEqual(["false", "true"]);
  });

  test("reads variables that are named like its settings, and those of the event's file", () => {
    const events = [
      "---",
      "vars: { weight: 2, once: true }",
      "---",
      "# A",
      "`event town if once and weight > 0 weight weight`",
      "`weight -= 1` A",
    ];
    expect(lines(story(draws(4), { "e.md": events }))).toEqual([
      "A",
      "A",
      "= x",
    ]);
  });

  test.each([
    [["# A", "Hi.", "`event town`"], /first thing in its section/],
    [["# A", "`event town often`"], /^bad-command@2[^\n]*$/],
    [["# A", "`event town if n`"], /^wrong-type@2[^\n]*$/],
    [["# A", "`event town if random(1, 2) == 1`"], /`weight`/],
    [["# A", "`event twon`"], /unknown-pool@1.*Did you mean `twon`/],
    [["---", "draft: true", "---", "# A", "`event town`"], /unknown-pool@1/],
  ])("with %j is refused", (events, message) => {
    expect(errors(story(draws(1), { "e.md": events }))).toMatch(message);
  });

  test("that nothing draws from is a warning", () => {
    expect(problems(story(["Hi.", "# A", "`event town`", "A."]))).toEqual([
      "undrawn-pool@3",
    ]);
  });
});
