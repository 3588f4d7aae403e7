import { expect, test } from "vitest";
import { upcomingAssets } from "../../src/stage/upcoming.ts";
import { successors } from "../../src/story/flow.ts";
import { EMPTY_SCREEN } from "../../src/story/screen.ts";
import { compile } from "../support/story.ts";

const opsOf = (lines: string[]) =>
  compile(lines).scenes.get("start.md")!.scene.ops;

test.each([
  [["- A", "- `if key` B"], false],
  [["- `once` A", "- `if key` B"], true],
  [["- `needs key` A"], true],
  [["`timeout 5s`", "", "- A", "- `else` B"], false],
  [["`timeout 5s`", "", "- A", "- `else` `if key` B"], true],
])("the choice %j can be passed over: %s", (lines, passed) => {
  const [choice] = opsOf(lines);
  expect(choice.op).toBe("choice");
  expect(successors(choice, 0).includes(choice.end)).toBe(passed);
});

test("cues inside markup and conditions are preloaded", () => {
  const ops = opsOf(["A *b `sound bell` c* `if key` d `sound gong` `end` e."]);
  const { sounds } = upcomingAssets({}, EMPTY_SCREEN, ops);
  expect(sounds).toEqual(["sounds/bell", "sounds/gong"]);
});
