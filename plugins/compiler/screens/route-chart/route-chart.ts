// The chart that players get: the stops of the story, numbered, and each in its chapter.
import type { RouteChart, Stop } from "../../../../src/delivery/route-chart.ts";
import { chapterName } from "../../load/link/chapters.ts";
import { declaredStarts } from "../../load/link/published.ts";
import type { Project } from "../../project/project.ts";
import { targetOf } from "../../scene/links.ts";
import { graphOf, waysFrom, type Node } from "./graph.ts";
import { inReadingOrder } from "./reading-order.ts";

/** A stop belongs to the first of these beginnings that leads to it without passing another. */
function assign(beginnings: (Node | undefined)[]): Map<Node, number> {
  const owners = new Map<Node, number>();
  beginnings.forEach((node, at) => node && owners.set(node, at));
  beginnings.forEach((first, at) => {
    const reached = first ? [first] : [];
    for (const node of reached)
      for (const next of waysFrom(node))
        if (!owners.has(next)) {
          owners.set(next, at);
          reached.push(next);
        }
  });
  return owners;
}

/** A fork with one way on is no fork, and stands for what it leads to. */
function pastForks(node: Node): Node | undefined {
  const passed = new Set<Node>();
  let at: Node | undefined = node;
  while (at?.kind === "fork" && at.next.length < 2) {
    if (passed.has(at)) return undefined;
    passed.add(at);
    at = at.next[0];
  }
  return at;
}

/** For a project with no errors. It leaves out what nothing can lead to, so that all of it can be read. */
export function routeChartOf(project: Project): RouteChart {
  const { game, gameFile } = project;
  const graph = graphOf(project);
  const start = graph.entry({ file: game.start })!;
  const entries = declaredStarts(project).map(([at]) =>
    graph.entry(targetOf(".", at))!,
  );
  const order = inReadingOrder([start, ...entries]);

  const chapters: { title: string; at?: string; first?: Node }[] =
    gameFile.chapters.flatMap(({ title, at: written }) => {
      const at = chapterName(targetOf(".", written));
      const first = graph.chapters.get(at);
      return first ? { title, at, first } : [];
    });
  if (!chapters.some(({ first }) => first === start))
    chapters.unshift({ title: game.title, first: start });
  const owners = assign(chapters.map(({ first }) => first));

  const nodes = order.filter((node) => pastForks(node) === node);
  const numbers = new Map(nodes.map((node, at) => [node, at]));
  const numbered = (ways: Node[]): number[] => [
    ...new Set(ways.flatMap((way) => numbers.get(pastForks(way)!) ?? [])),
  ];
  const stops = nodes.map(
    ({ within, options, next, isCalled, ...node }, at): Stop => ({
      ...node,
      // Nobody reads the heading of a section with no words.
      title: node.kind === "fork" ? undefined : node.title,
      chapter: owners.get(nodes[at]!) ?? chapters.length,
      within: within && numbers.get(within),
      options: options?.map((it) => ({ ...it, next: numbered(it.next) })),
      next: numbered(next),
    }),
  );

  if (stops.some(({ chapter }) => chapter === chapters.length))
    chapters.push({ title: game.title });
  return {
    chapters: chapters.map(({ first, ...chapter }) => ({
      ...chapter,
      start: numbers.get(first!),
    })),
    stops,
  };
}
