import { describe, expect, test } from "vitest";
import { everyThird, questions, sixty } from "./sixty-flags.ts";
import { judge } from "./support.ts";

const cell = (wait: string) => [
  "- Take the key",
  "  `key = true`",
  "- Hurry",
  "",
  "# Cell",
  "Dark.",
  "- Wait",
  `  ${wait} [on](#cell)`,
  "- `if key` Unlock",
  "",
  "`ending free`",
];

test.each([
  ["", cell("")],
  [
    ", whose count never repeats",
    [...cell("`n -= 1`").slice(0, -1), "`if n == -3` Late.", "`ending free`"],
  ],
])("a room with no way out%s", async (_, story) => {
  const { diagnostics } = await judge(story);
  expect(diagnostics).toMatchObject([{ code: "no-way-out", line: 7 }]);
  expect(diagnostics[0]!.route![0]).toBe("Hurry");
});

test.each(["`n += 1` `key = n > 9000`", "`key = random(1, 100000) == 1`"])(
  "a slow way out is a way out: %s",
  async (wait) => {
    expect((await judge(cell(wait))).findings).toEqual([]);
  },
);

describe("in a story with too many states to try", () => {
  const after = (...lines: string[]) =>
    judge(sixty([...questions, ...lines], []));
  const maze = Array.from({ length: 1500 }, (_, room) => [
    `# Room ${room}`,
    `- [On](#room-${(room + 1) % 1500})`,
    `- \`if score > 3\` Dig`,
    `  \`score += 1\` [on](#room-${(room + 2) % 1500})`,
    "",
  ]).flat();

  test.each(
    Object.entries({
      "a choice whose way out is closed": [
        "# Cell",
        "- [Wait](#cell)",
        `- \`if !(${everyThird})\` Leave`,
        "",
      ],
      "a condition that sends the player back": [
        "# Cell",
        "Dark.",
        `\`if ${everyThird}\` [again](#cell)`,
      ],
      "a maze of 1,500 rooms with no door": [
        `\`if !(${everyThird})\` [skip](#out)`,
        ...maze,
        "[round](#room-0)",
        "# Out",
      ],
    }),
  )(
    "a trap that one playthrough in a billion meets is found: %s",
    async (_, lines) => {
      const { diagnostics, deadEnds } = await after(...lines);
      expect(diagnostics.map(({ code }) => code)).toEqual(["no-way-out"]);
      expect(deadEnds).toEqual({ found: 1, unknown: [] });
    },
  );

  test("a loop with a sure way out, or one that runs dry, is proved to be no trap", async () => {
    const { deadEnds } = await after(
      "# Shop",
      "- `if f1` [Browse](#shop)",
      "- [Next](#talk)",
      "# Talk",
      "- `once` [Ask](#talk)",
      "- `if f2` Go",
      "- `else`",
      "  Enough.",
      "",
    );
    expect(deadEnds).toEqual({ found: 0, unknown: [] });
  });

  test("a loop that is not proved safe is named", async () => {
    const { deadEnds } = await after(
      "# Gym",
      "`score += random(0, 1)` Lift.",
      "`if score < 99` [again](#gym)",
    );
    const line = questions.length + 2;
    expect(deadEnds).toEqual({
      found: 0,
      unknown: [`content/start.md:${line}`],
    });
  });
});
