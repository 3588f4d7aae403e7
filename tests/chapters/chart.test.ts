import { expect, test } from "vitest";
import { routeChartOf } from "../../plugins/compiler/screens/route-chart/route-chart.ts";
import { inLanguage } from "../../plugins/compiler/translate/in-language.ts";
import { percentOf, type Visited } from "../../src/ui/chapters/explored.ts";
import { layTracks } from "../../src/ui/chapters/tracks.ts";
import { seeded } from "../support/seeded.ts";
import { compile, problems, type Sources } from "../support/story.ts";
import { manySections, openPage, RIVER, yaml } from "./support.ts";

/** Each stop as `chapter name > where it leads`. */
function outline(story: Sources) {
  const project = compile(story);
  expect(
    project.diagnostics.filter(({ severity }) => severity === "error"),
  ).toEqual([]);
  const { stops } = routeChartOf(project);
  const name = (id: number) =>
    stops[id]!.title ?? stops[id]!.opening ?? stops[id]!.kind;
  return stops.map(({ chapter, options = [], next }, id) => {
    const ways = [...options.flatMap((option) => option.next), ...next];
    return `${chapter} ${name(id)} > ${ways.map(name).join(", ")}`;
  });
}

test("a branch stays together, and a meeting place follows all its branches", () => {
  expect(outline(RIVER)).toEqual([
    "0 Home > choice",
    "0 choice > The river, The river",
    "1 The river > choice",
    "1 choice > Ferry, Ford",
    "1 Ferry > Far bank",
    "1 Ford > Swept Away, Far bank",
    "1 Swept Away > ",
    "2 Far bank > Dry Land",
    "2 Dry Land > ",
  ]);
});

test("logic alone is passed over, a pool is one fork, and what nothing leads to is left out", () => {
  expect(
    outline({
      "game.yaml": yaml(["start.md#day"]),
      "start.md": [
        "It is {coins} o'clock.",
        "# Set up",
        "`coins = 1`",
        "# Day",
        "Morning.",
        "`draw town` `draw town`",
        "`ending night`",
        "# Cut",
        "Nobody reads this.",
        "# Rain\n\n`event town`\n\nIt rains.",
        "# Sun\n\n`event town`\n\nIt shines.",
      ].join("\n\n"),
    }),
  ).toEqual([
    "0 It is … o'clock. > Day",
    "1 Day > fork, Night",
    "1 fork > Rain, Sun",
    "1 Rain > ",
    "1 Sun > ",
    "1 Night > ",
  ]);
});

test("a chapter's place is checked at its line", () => {
  const found = (at: string) =>
    problems({
      ...RIVER,
      "game.yaml": yaml(["start.md", at]),
      "later.md": "Soon.",
    }).filter((problem) => problem !== "unpublished-scene@1");
  expect(found("river.md#Ford")).toEqual([]);
  expect(found("rivr.md")).toEqual(["unknown-target@5"]);
  expect(found("river.md#fjord")).toEqual(["unknown-target@5"]);
  expect(found("river")).toEqual(["bad-link@5"]);
  expect(found("start.md#home")).toEqual(["duplicate-chapter@5"]);
  expect(found("later.md")).toEqual(["unpublished-chapter@5"]);
});

test("an unpublished chapter's title is not sent", () => {
  const project = compile({
    ...RIVER,
    "game.yaml": yaml(["start.md", "later.md"]),
    "later.md": "Soon.",
  });
  expect(routeChartOf(project).chapters.map(({ title }) => title)).toEqual([
    "Part 1",
  ]);
});

test("titles, headings, options and endings are translated", () => {
  const entry = (context: string, source: string, text: string) =>
    `msgctxt "${context}"\nmsgid "${source}"\nmsgstr "${text}"\n\n`;
  const { id } = routeChartOf(compile(RIVER)).stops[3]!.options![0]!;
  const project = compile({
    ...RIVER,
    "locales/fr/game.po": entry("chapter", "Part 2", "Acte II"),
    "locales/fr/river.po":
      entry("heading", "Ford", "Le gué") +
      entry(id, "Ring for the ferry", "Sonner") +
      entry("ending home", "Dry Land", "Au sec"),
  });
  const { chapters, stops } = routeChartOf(inLanguage(project, "fr"));
  expect([
    chapters[1]!.title,
    stops[5]!.title,
    stops[3]!.options![0]!.text,
    stops[8]!.title,
  ]).toEqual(["Acte II", "Le gué", "Sonner", "Au sec"]);
});

test("it grows with play, and holds no word that has not been read", async () => {
  const project = compile(RIVER);
  const page = openPage(project);
  expect(page.explored().stops.size).toBe(0);

  await page.play("Take the purse", "Wade across");
  const explored = page.explored();
  const stops = [...explored.stops.values()];
  expect(
    stops.map(({ title, unpicked, unexplored }) => [
      title,
      unpicked,
      unexplored,
    ]),
  ).toEqual([
    ["Home", 0, 0],
    ["Home", 1, 0],
    ["The river", 0, 0],
    ["The river", 1, 1],
    ["Ford", 0, 1],
    ["Far bank", 0, 0],
    ["Dry Land", 0, 0],
  ]);
  expect(JSON.stringify(stops)).not.toMatch(/ferry|Leave it|Swept/i);
  expect([explored, ...explored.chapters].map(percentOf)).toEqual([
    85, 100, 75, 100,
  ]);

  const again = await openPage(project, page.storage).play(
    "Leave it lying",
    "Ring for the ferry",
  );
  expect(percentOf(again.explored())).toBe(100);
});

test("an option that was not taken does not show that it leads somewhere known", async () => {
  const page = await openPage(
    compile({
      "game.yaml": yaml(["start.md"]),
      "start.md":
        "- Long\n  [On](#a)\n- Short\n  [On](#b)\n\n# A\n\nOne.\n\n# B\n\nTwo.",
    }),
  ).play("Long");
  const { stops } = page.explored();
  const choice = [...stops.values()].find(({ kind }) => kind === "choice")!;
  expect(choice.next.map((id) => stops.get(id)!.title)).toEqual(["A"]);
});

test("in any graph, the tracks join just the stops that are said to be drawn, in six lanes at most", () => {
  const random = seeded(7);
  const below = (limit: number) => random.int(0, limit - 1);
  for (let round = 0; round < 200; round++) {
    const stops = Array.from({ length: 30 }, (_, id) => ({
      id,
      next: [
        ...new Set(
          Array.from({ length: below(4) }, () =>
            Math.max(0, id - 2 + below(12)),
          ),
        ),
      ],
      unexplored: below(2),
    })) as Visited[];
    const rows = layTracks(stops);
    rows.forEach((row, at) => {
      expect(row.lane).toBeLessThan(6);
      if (row.isUnexplored) return;
      expect([...row.drawn, ...row.linked].sort()).toEqual(
        row.stop.next.toSorted(),
      );
      // As the eye does: down the lane that it leaves by, for as long as that has track.
      const lane = row.pieces.find(
        ({ part, isDashed }) => part === "out" && !isDashed,
      )?.to;
      const served: number[] = [];
      for (const { stop, pieces } of lane === undefined
        ? []
        : rows.slice(at + 1)) {
        const parts = pieces
          .filter(({ from }) => from === lane)
          .map(({ part }) => part);
        if (parts.includes("in")) served.push(stop.id);
        if (!parts.includes("through")) break;
      }
      expect(served.sort()).toEqual(row.drawn.toSorted());
    });
  }
});

test("a story of 2,000 sections has them all, in order", () => {
  const { stops } = routeChartOf(compile(manySections(2000, 1000)));
  const titles = stops.flatMap(({ kind, title }) =>
    kind === "section" ? title : [],
  );
  expect(titles).toEqual(Array.from({ length: 2000 }, (_, n) => `Place ${n}`));
});
