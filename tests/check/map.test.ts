import { expect, test } from "vitest";
import { explore } from "../../plugins/analysis/check/explore.ts";
import { boxesOf } from "../../plugins/analysis/map/boxes.ts";
import { arrowsFrom } from "../../plugins/analysis/map/arrows.ts";
import { routesOf } from "../../plugins/analysis/map/routes.ts";
import type { Project } from "../../plugins/compiler/project/project.ts";
import { storyMap } from "../../plugins/analysis/map/story-map.ts";
import { compile, type Source } from "./support.ts";

const draw = (source: Source) =>
  storyMap(compile(source), {
    link: (file, line) => `?from=${file}:${line}&x`,
  });

async function read(project: Project) {
  const survey = await explore(project);
  const boxes = boxesOf(survey);
  const arrows = boxes.all.flatMap((box) => arrowsFrom(survey, boxes, box));
  const ways = arrows.flatMap(({ from, to, call, impossible, ways }) =>
    ways.map(({ option = [], conditions, changes }) => {
      const arrow = `${from.label || from.kind} ${impossible ? "never " : ""}${call ? "calls" : "to"} ${to.label || to.kind}`;
      return [arrow, [option, conditions, changes].flat().join(", ")]
        .filter(Boolean)
        .join(": ");
    }),
  );
  const routes = routesOf(survey, boxes, arrows).map(({ ending, parts }) => [
    ending,
    [...parts]
      .flatMap((part) =>
        "label" in part ? part.label || [] : (part.option ?? []),
      )
      .sort(),
  ]);
  return {
    boxes: boxes.all.filter(({ kind }) => kind !== "return"),
    ways,
    routes: Object.fromEntries(routes),
  };
}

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
  const { boxes, ways } = await read(project);
  expect(ways).toEqual([
    "Pier calls look.md",
    "Pier to Well?",
    "Well? to Ship: Board",
    "Well? to left: Wait",
    "Well? to left: Dither",
    "Well? never to Hold: Sneak, if key",
    "Hold never to Ship",
    "Ship to gone",
  ]);
  expect(boxes.filter(({ status }) => status !== "reached")).toMatchObject([
    { label: "Hold", line: 10 },
  ]);
});

const CROSSING = [
  "# Pier",
  "Well?",
  "- `once` Work",
  "  `coins += 5` [on](#pier)",
  "- `needs coins >= 5` Ferry",
  "  `key = true` `n = 1`",
  "- Swim",
  "",
  "`if key` `coins -= 1`",
  "`if key and coins > 2` `ending dry`",
  "`if coins > 3` `ending damp`",
  "`ending wet`",
];

test("an arrow says what it needs and what it changes", async () => {
  const { ways } = await read(compile(CROSSING));
  expect(ways).toEqual([
    "Pier to Well?",
    "Well? to Pier: Work, once, coins += 5",
    "Well? to merge: Ferry, if coins >= 5, key = true",
    "Well? to merge: Swim",
    "merge to dry: if key and coins > 2, coins -= 1 if key",
    "merge to damp: if coins > 3, coins -= 1 if key",
    "merge to wet: otherwise, coins -= 1 if key",
  ]);
});

test("each ending lights just the boxes and options of its route", async () => {
  const { routes } = await read(compile(CROSSING));
  expect(routes).toEqual({
    dry: ["Pier", "Well?", "Work", "Ferry", "dry"].sort(),
    damp: ["Pier", "Well?", "Work", "Swim", "damp"].sort(),
    wet: ["Pier", "Well?", "Swim", "wet"].sort(),
  });
  const svg = await draw(CROSSING);
  expect(svg).toMatch(/id="route-0"\/>dry</);
  expect(svg.match(/<text class="option route-0"[^>]*>[^<]*/g)).toEqual([
    expect.stringContaining("Ferry"),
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
  expect(svg.match(/class="edge\b/g)).toHaveLength(2);
});

test("the draws of a large pool meet in one box, through which a route is lit", async () => {
  const days = ["# Monday", "`draw town`", "# Tuesday", "`draw town`"];
  const events = Array.from(
    { length: 30 },
    (_, at) => `# Event ${at}\n\`event town once priority ${at}\`\nText.`,
  );
  const { ways, routes } = await read(
    compile({ "start.md": days, "events.md": events }),
  );
  expect(ways.filter((way) => way.includes("calls"))).toEqual([
    "Monday calls draw town",
    ...events.map((_, at) => `draw town calls Event ${at}`),
    "Tuesday calls draw town",
  ]);
  expect(routes.end).toEqual(
    expect.arrayContaining(["draw town", "Event 29", "Event 28"]),
  );
  expect(routes.end).not.toContain("Event 27");
});
