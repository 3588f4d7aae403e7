import { expect, test } from "vitest";
import { unusedAssets } from "../../plugins/analysis/check/unused.ts";
import { formatDiagnostics } from "../../plugins/compiler/diagnostics/report.ts";
import { compile } from "../support/story.ts";

test("a character's unused faces are one warning", () => {
  const faces = [..."abcdefghijk"].map((face) => [
    `characters/mio/${face}.png`,
    "",
  ]);
  const project = compile({
    "start.md": "Hi.",
    "sounds/door.mp3": "",
    ...Object.fromEntries(faces),
  });
  expect(unusedAssets(project).map(({ message }) => message)).toEqual([
    expect.stringMatching(/11 files in characters\/mio\/.*b\.png.*k\.png/),
    expect.stringContaining("this file"),
  ]);
});

test("a repeated warning is printed once, with its other places, and errors are all printed", () => {
  const story = [...Array(20).fill("A&nbsp;b."), ...Array(3).fill("`nope`")];
  const printed = formatDiagnostics(compile(story).diagnostics, ".");
  expect(printed.match(/warning other-markup/g)).toHaveLength(1);
  expect(printed).toContain("also content/start.md:2:2\n");
  expect(printed).toContain("and 7 more");
  expect(printed.match(/error unknown-command/g)).toHaveLength(3);
  expect(printed).toMatch(/3 errors, 20 warnings$/);
});
