import { expect, test } from "vitest";
import { EFFORT } from "../../plugins/analysis/check/effort.ts";
import { buildModel } from "../../plugins/analysis/check/search/model.ts";
import { Survey } from "../../plugins/analysis/check/search/survey.ts";
import { arrowsFrom } from "../../plugins/analysis/map/arrows.ts";
import { boxesOf } from "../../plugins/analysis/map/boxes.ts";
import { compile, judge } from "./support.ts";

const times = (length: number, lines: (at: number) => string[]) =>
  Array.from({ length }, (_, at) => lines(at)).flat();

const game = (days: number, draw: string) => ({
  "game.yaml": ["id: days", "vars: { day: 0, found: false }"],
  "start.md": [
    ...times(days, (day) => [`\`day = ${day}\``, draw, ""]),
    "`ending last`",
  ],
  "town.md": ["`draw town`", "`return`"],
  "events.md": times(2 * days, (at) => [
    `# Event ${at}`,
    `\`event town if day >= ${at >> 1} once\``,
    "Text.",
  ]),
});

test.each(["`draw town`", "`draw town into found`", "`call` [Town](town.md)"])(
  "with %s every day, the graph and the map grow as days plus events",
  (draw) => {
    const days = 150;
    const survey = new Survey(buildModel(compile(game(days, draw))));
    const { nodes } = survey.model.flow.graph;
    expect(nodes.flatMap(({ edges }) => edges).length).toBeLessThan(20 * days);
    const boxes = boxesOf(survey);
    const arrows = boxes.all.flatMap((box) => arrowsFrom(survey, boxes, box));
    expect(arrows.flatMap(({ ways }) => ways).length).toBeLessThan(10 * days);
  },
);

test("in a shared pool, an event's condition reads the variable as it was before the draw set it", async () => {
  const files = game(150, "`draw town into found`");
  files["events.md"].push(
    ...["# First", "`event town if not found priority 1`", "`ending first`"],
    ...["# Never", "`event town if day < 0`", "`ending never`"],
  );
  const none = [0, 0] as const;
  const { survey, verdicts } = await judge(files, {
    effort: {
      ...EFFORT,
      exhaustion: none,
      playouts: none,
      targets: none,
      steering: none,
      counting: none,
      traps: none,
    },
  });
  const { blocks, flow } = survey.model;
  expect(flow.graph.copies[blocks.pool.id]).toHaveLength(1);
  expect(verdicts).toMatchObject({ first: "unknown", never: "impossible" });
});
