import { expect, test } from "vitest";
import { staged } from "./staged.ts";

const drawing = (parts: string[]) => `init python:
    coat, face, hat = 1, 1, 1
    def draw(st, at):
        return LiveComposite((200, 300), ${parts.map((it) => `(0, 0), "${it}_%d.png" % ${it}`).join(", ")}), .1
image kit = DynamicDisplayable(draw)`;

const filesOf = (parts: string[]) =>
  parts.flatMap((part) => [1, 2, 3, 4].map((at) => `${part}_${at}.png`));

test.each([
  ["a picture for each case", ["coat"], /^show kit \{/],
  [
    "layers, where the cases are too many",
    ["coat", "face", "hat"],
    /^show kit .*part-1:.* part-2:.* part-3:/,
  ],
])("a figure that a function draws becomes %s", async (_, parts, command) => {
  const { shown } = await staged(
    drawing(parts),
    [
      "scene black",
      ...parts.map((it) => `$ ${it} = renpy.random.randint(1, 4)`),
      "show kit",
      'k "Hi."',
    ],
    filesOf(parts),
  );
  expect(shown).toContainEqual(expect.stringMatching(command));
});

test("what the function changes while it draws is reported", async () => {
  const { report } = await staged(
    drawing(["coat"]).replace(
      "return",
      "global hat\n        if coat == 2: hat = 2\n        return",
    ),
    ["scene black", "$ coat = renpy.random.randint(1, 4)", "show kit"],
    filesOf(["coat"]),
  );
  expect(report).toContain("changes while it draws");
  expect(report).not.toContain("Left as comments");
});
