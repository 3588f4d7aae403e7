// The route chart and the chapters' saves in a story of 2,000 sections, played to its end.
import { gzipSync } from "node:zlib";
import { routeChartOf } from "../../plugins/compiler/screens/route-chart/route-chart.ts";
import { manySections, openPage } from "../chapters/support.ts";
import { compile } from "../support/story.ts";

for (const chapters of [20, 100]) {
  const project = compile(manySections(2000, 2000 / chapters));
  const chart = gzipSync(JSON.stringify(routeChartOf(project))).length;
  const page = await openPage(project).play(...Array(800).fill("#1"));
  const sizes = [...page.storage.items].flatMap(([key, text]) =>
    key.includes(":chapter:") ? text.length : [],
  );
  console.log({
    chapters,
    "chart, gzipped bytes": chart,
    "chapters saved": sizes.length,
    "their characters": sizes.reduce((sum, size) => sum + size),
    "the largest": Math.max(...sizes),
  });
}
