import { expect, test } from "vitest";
import { explore } from "../../plugins/analysis/check/explore.ts";
import { boxesOf } from "../../plugins/analysis/map/boxes.ts";
import { storyMap } from "../../plugins/analysis/map/story-map.ts";
import { compile, type Source } from "./support.ts";

const draw = (source: Source) =>
  storyMap(compile(source), {
    link: (file, line) => `?from=${file}:${line}&x`,
  });

test("sections, choices and endings are joined as the story runs, with what is unreachable marked", async () => {
  const project = compile({
    "start.md": [
      "# Pier",
      "`call` [look](look.md)",
      "Well?",
      "- [Board](#ship)",
      "- Wait",
      "- Dither",
      "- `if key` [Sneak](#hold)",
      "",
      "`ending left`",
      "# Hold",
      "Dark.",
      "# Ship",
      "`ending gone`",
    ],
    "look.md": ["Fog."],
  });
  const boxes = boxesOf(await explore(project));
  const arrows = boxes.flatMap(({ label, arrows }) =>
    arrows.map(({ to, options, call, impossible }) =>
      [
        label,
        call ? "calls" : "to",
        to.label,
        ...options,
        impossible && "never",
      ]
        .filter(Boolean)
        .join(" "),
    ),
  );
  expect(arrows).toEqual([
    "Pier calls look.md",
    "Pier to Well?",
    "Well? to Ship Board",
    "Well? to left Wait Dither",
    "Well? to Hold Sneak never",
    "Hold to Ship never",
    "Ship to gone",
  ]);
  expect(boxes.filter(({ status }) => status !== "reached")).toMatchObject([
    { label: "Hold", line: 10 },
  ]);
});

test("a writer's text stays text", async () => {
  const svg = await draw(['# <script>"a" \\&lt; \\\\N', "Hi."]);
  expect(svg).toContain("&lt;script&gt;&quot;a&quot; &amp;lt; \\N");
  expect(svg).not.toContain("<script");
  expect(svg).toContain(
    '<a href="?from=start.md:1&#38;x" data-file="start.md" data-line="1"',
  );
});

test("a large story is cut into pages that hold every section once, and lead to each other", async () => {
  const svg = await draw(
    Array.from({ length: 300 }, (_, index) => `# Part ${index}\nText.`),
  );
  expect(svg.match(/data-line=/g)).toHaveLength(301);
  const pages = [...svg.matchAll(/<g id="(page-\d+)"/g)].map(([, id]) => id);
  const linked = new Set(
    [...svg.matchAll(/href="#(.*?)"/g)].map(([, id]) => id),
  );
  expect(pages).toHaveLength(8);
  expect([...linked]).toEqual([...pages, "page-index"]);
});

test("a hub and its choice are joined by one arrow, whose options are cut between words", async () => {
  const svg = await draw([
    "# Hub",
    "- [Ask about the lighthouse keeper's daughter](#hub)",
    "- Leave",
  ]);
  expect(svg).toContain("Ask about the lighthouse keeper&#39;s…");
  expect(svg.match(/class="edge"/g)).toHaveLength(2);
});
