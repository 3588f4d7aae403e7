import { readdirSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { writeFiles, writeGame } from "../support/game.ts";
import { problems, transcriptOf } from "../support/story.ts";

describe("limits", () => {
  const nested = (depth: number) =>
    Array.from(
      { length: depth },
      (_, at) => `${"  ".repeat(at)}- a\n${"  ".repeat(at)}  b`,
    );

  test("nesting is allowed to 100 levels", () => {
    expect(problems(nested(100))).toEqual([]);
    expect(problems(nested(101))).toEqual(["too-deep@201"]);
  });

  test.each([
    ["lists", nested(1000)],
    ["quotes", [">".repeat(100_000)]],
    ["bullets", [`${"- ".repeat(100_000)}a`]],
    ["blocks", [...Array(5000).fill("`if key`"), ...Array(5000).fill("`end`")]],
    ["emphasis", ["*a ".repeat(100_000)]],
    ["nested emphasis", [`${"*a ".repeat(500)}${"b* ".repeat(500)}`]],
    ["brackets", ["[".repeat(100_000)]],
    ["an expression", [`{${"(".repeat(50_000)}1${")".repeat(50_000)}}`]],
  ])("%s past them are refused", (_, story) => {
    expect(problems(story).map((it) => it.split("@")[0])).toEqual(["too-deep"]);
  });

  test("a file over 100 MiB is refused unread", async () => {
    const dir = writeGame(["Hi."]);
    truncateSync(path.join(dir, "content/start.md"), 100 * 2 ** 20 + 1);
    expect((await loadProject(dir)).diagnostics).toMatchObject([
      { code: "file-too-large" },
    ]);
  });
});

describe("a large story", () => {
  const chapter = (at: number) => [
    ...Array(1500).fill(`Mio: ${"word ".repeat(40)}${at}`),
    at < 7 ? `[on](${at + 1}.md)` : "`ending e`",
  ];
  const files = Object.fromEntries(
    Array.from({ length: 8 }, (_, at) => [
      at ? `${at}.md` : "start.md",
      chapter(at),
    ]),
  );

  test("is the same from workers, the cache, a damaged cache and memory, and follows edits", async () => {
    const dir = writeGame(files);
    const cold = await loadProject(dir);
    expect(cold.diagnostics).toEqual([]);
    const cache = path.join(dir, ".paperstage/scenes");
    writeFileSync(path.join(cache, readdirSync(cache)[0]!), "{");
    expect((await loadProject(dir)).game.hash).toBe(cold.game.hash);

    writeFiles(dir, { "3.md": "Changed.\n`ending e`" });
    const live = await loadProject(dir, { previous: cold });
    expect(live.scenes.get("2.md")!.scene).toBe(cold.scenes.get("2.md")!.scene);
    expect(transcriptOf(live).at(-2)).toBe("Changed.");
    expect((await loadProject(dir)).game.hash).toBe(live.game.hash);
    expect(readdirSync(cache)).toHaveLength(8);

    writeFiles(dir, { "game.yaml": "title: Nobody" });
    expect(transcriptOf(await loadProject(dir))[0]).toMatch(/^Mio: /);
  });
});
