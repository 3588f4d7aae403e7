import { describe, expect, test } from "vitest";
import { edit, saved, type Changes } from "./patching.ts";

describe("a deleted line", () => {
  const story = [
    "Ask.",
    "- Left",
    "  `n += 1`",
    "  First left.",
    "  Second left.",
    "  `n += 10`",
    "  Third left {n}.",
    "  Last left.",
    "- Right",
    "  `n = 50`",
    "  Only right.",
    "",
    "After {n}.",
  ];
  const without = (line: string, changes: Changes, pick = "Left") =>
    saved(story, line, [pick])(edit(story, changes));

  test("the commands after it run, and those before it do not run again", async () => {
    const loaded = await without("Second left.", { "  Second left.": [] });
    expect(loaded).toMatchObject({
      outcome: "moved",
      rest: ["Third left 11.", "Last left.", "After 11."],
    });
  });

  test("the last of its branch gives way to the one before", async () => {
    const loaded = await without("Last left.", { "  Last left.": [] });
    expect(loaded.rest).toEqual(["Third left 11.", "After 11."]);
  });

  test("the only one of its branch gives way to what follows the choice", async () => {
    expect(
      (await without("Only right.", { "  Only right.": [] }, "Right")).rest,
    ).toEqual(["After 50."]);
  });

  test("with its whole option gone, the choice is offered again", async () => {
    const loaded = await without(
      "Only right.",
      { "- Right": [], "  `n = 50`": [], "  Only right.": [] },
      "Right",
    );
    expect(loaded).toMatchObject({
      outcome: "earlier",
      cause: "line-gone",
      rest: ["  1. Left"],
    });
  });

  test("with another option written in its place, the choice is offered again", async () => {
    const loaded = await without(
      "Only right.",
      {
        "- Right": ["- Jump in"],
        "  `n = 50`": ["  Splash."],
        "  Only right.": ["  Cold.", "  `n = 7`"],
      },
      "Right",
    );
    expect(loaded).toMatchObject({
      outcome: "earlier",
      rest: ["  1. Left\n  2. Jump in"],
    });
  });

  test("is not confused with a line that only counts differently", async () => {
    const lines = Array.from(
      { length: 90 },
      (_, n) => `This is line number ${n} of the story.`,
    );
    const loaded = await saved(lines, lines[45])(lines.toSpliced(45, 1));
    expect([loaded.outcome, loaded.rest[0]]).toEqual(["moved", lines[46]]);
  });

  test("is not confused with its copy on another route", async () => {
    const shared = [
      "We walk along the old sea wall.",
      "The lamps go out one after another.",
      "Nobody speaks.",
    ];
    const files = {
      "start.md": ["- [A](a.md)", "- [B](b.md)"],
      "a.md": [...shared, "Route A."],
      "b.md": [...shared, "Route B."],
    };
    const loaded = await saved(files, shared[1], ["B"])({
      ...files,
      "b.md": [shared[0], "Route B."],
    });
    expect(loaded.rest).toEqual(["Route B."]);
  });
});

describe("a line under an option", () => {
  const choice = (...first: string[]) => [
    "Will you come?",
    ...first,
    "- No",
    "  You go right.",
    "  Fine.",
    "  It is dark.",
    "",
    "Night falls.",
  ];
  const shown = ({ player }: Awaited<ReturnType<typeof resume>>) =>
    player.state.messages.at(-1)!.text;

  test("is not taken for one like it under the option that is left", async () => {
    const load = saved(choice("- Yes", "  You go left."), "You go left", [
      "Yes",
    ]);
    const loaded = await load(choice());
    expect(loaded.outcome).toBe("earlier");
    expect(shown(loaded)).toBe("Will you come?");
  });

  test("is not taken for its twin under another option", async () => {
    const load = saved(choice("- Yes", "  Fine."), "Fine.", ["Yes"]);
    expect(shown(await load(choice("- Yes")))).toBe("Night falls.");
  });
});
