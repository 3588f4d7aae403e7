// Describes the pages, and their index, to Graphviz.
import type { Graph } from "@viz-js/viz";
import { centred, escape, listed } from "./labels.ts";
import type { Page } from "./pages.ts";
import { linesFor, tooltipFor } from "./arrow-labels.ts";
import type { Arrow, Way } from "./arrows.ts";
import type { Box } from "./boxes.ts";

type Node = NonNullable<Graph["nodes"]>[number];
type Edge = NonNullable<Graph["edges"]>[number];
type Attributes = Record<string, string | number>;

export const INK = "#26232e";
const RED = "#b3261e";
const GREY = "#6b6778";
/** One of the few fonts whose widths Graphviz knows. */
const FONT = "Helvetica";
/** With more arrows off a page than this, they are drawn to pages rather than to boxes. */
const MAX_PAGE_LINKS = 24;
/** The index shows the busiest arrows out of each page. */
const MAX_INDEX_ARROWS = 3;
/** With more pages than this, the index is a grid with no arrows: a drawing of it would run to many screens. */
const MAX_INDEX_DRAWN = 20;

const KINDS: Record<Box["kind"], Attributes> = {
  section: { style: "filled", fillcolor: "#e4ecfb" },
  choice: { style: "filled,rounded", fillcolor: "#fdf0c8" },
  pool: { style: "filled", shape: "hexagon", fillcolor: "#ece4fb" },
  merge: { style: "filled", shape: "point", width: 0.1, height: 0.1 },
  return: { style: "rounded", height: 0.3, fontcolor: GREY },
  ending: { style: "filled,rounded", fillcolor: "#d5f0d9", peripheries: 2 },
};
const UNREACHABLE = { fillcolor: "#fdeceb", color: RED, fontcolor: RED };
const NOTES = { reached: "", impossible: "unreachable", unknown: "unknown" };

/** What the drawings need to know beyond one page. */
export interface WholeMap {
  pageOf(box: Box): Page;
  arrowsFrom(box: Box): readonly Arrow[];
  /** One for each route that takes any of the parts. */
  classesOf(parts: readonly (Box | Way)[]): string[];
}

/** One or more arrows, as they are drawn. */
interface Connection extends Pick<Arrow, "call" | "impossible"> {
  tail: string;
  head: string;
  ways: Way[];
  twoHeads?: true;
}

/** Links are placeholders, `#box-N` and `#page-N`. `lines` has the classes for each line of each arrow's label. */
export function drawPage(
  page: Page,
  map: WholeMap,
): { graph: Graph; lines: string[][] } {
  const nodes = page.boxes.map((box) => drawBox(box, map.classesOf([box])));
  const arrows = page.boxes.flatMap((box) => map.arrowsFrom(box));
  const elsewhere = new Set(
    arrows.map(({ to }) => to).filter((to) => map.pageOf(to) !== page),
  );
  const crowded = elsewhere.size > MAX_PAGE_LINKS;
  const nameOf = (box: Box): string =>
    crowded && elsewhere.has(box)
      ? `page ${map.pageOf(box).number}`
      : `${box.id}`;
  for (const [name, box] of new Map(
    [...elsewhere].map((box) => [nameOf(box), box]),
  )) {
    const { number, title } = map.pageOf(box);
    const ways = arrows.flatMap(({ to, ways }) =>
      nameOf(to) === name ? ways : [],
    );
    const attributes = {
      class: map.classesOf(ways).join(" "),
      shape: "note",
      fontcolor: GREY,
      label: centred(crowded ? title : box.label, `on page ${number}`),
      href: `#page-${number}`,
    };
    nodes.push({ name, attributes });
  }

  const connections = new Map<string, Connection>();
  for (const { from, to, call, impossible, ways } of arrows) {
    const one = { tail: nameOf(from), head: nameOf(to), call, impossible };
    connections.set(keyOf(one), {
      ...one,
      ways: [...(connections.get(keyOf(one))?.ways ?? []), ...ways],
    });
  }
  mergeLoops(connections);
  const drawn = [...connections.values()].map((one, at) =>
    drawArrow(one, at, map),
  );
  const edges = drawn.map(({ edge }) => edge);
  return { graph: graph(nodes, edges), lines: drawn.map((it) => it.classes) };
}

/** Graphviz draws a way there and a way back on top of each other. If the first says nothing, they become one arrow with two heads. */
function mergeLoops(connections: Map<string, Connection>): void {
  for (const one of connections.values()) {
    const { tail, head, call, impossible, ways } = one;
    const back = keyOf({ ...one, tail: head, head: tail });
    if (call || impossible || tail === head) continue;
    if (tooltipFor(ways).length > 0 || !connections.has(back)) continue;
    ways.push(...connections.get(back)!.ways);
    one.twoHeads = true;
    connections.delete(back);
  }
}

const keyOf = (it: Omit<Connection, "ways">): string =>
  `${it.tail} ${it.head} ${it.call} ${it.impossible}`;

export function drawIndex(pages: Page[], map: WholeMap): Graph {
  const nodes = pages.map(({ number, title, boxes }): Node => {
    const dead = boxes.filter(({ status }) => status === "impossible");
    const endings = boxes.filter(({ kind }) => kind === "ending");
    const label = centred(
      `${number}. ${title}`,
      endings.length > 0 ? `endings: ${endings.length}` : "",
      dead.length > 0 ? `unreachable: ${dead.length}` : "",
    );
    const look = {
      ...(endings.length > 0 ? KINDS.ending : KINDS.section),
      ...(dead.length > 0 && { color: RED, penwidth: 2 }),
      ...(dead.length === boxes.length && UNREACHABLE),
    };
    const routes = map.classesOf(boxes).join(" ");
    const attributes = {
      ...look,
      label,
      href: `#page-${number}`,
      class: routes,
    };
    return { name: `${number}`, attributes };
  });
  if (pages.length > MAX_INDEX_DRAWN) {
    for (const { attributes } of nodes) attributes!.width = 3;
    return graph(nodes, [], { pack: 8, packmode: "array_i4" });
  }
  const edges = pages.flatMap((page) => {
    const traffic = new Map<Page, number>();
    for (const { to, call } of page.boxes.flatMap((box) =>
      map.arrowsFrom(box),
    )) {
      const other = map.pageOf(to);
      if (other !== page && !call)
        traffic.set(other, (traffic.get(other) ?? 0) + 1);
    }
    return [...traffic]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MAX_INDEX_ARROWS)
      .map(([to]) => ({ tail: `${page.number}`, head: `${to.number}` }));
  });
  return graph(nodes, edges);
}

function graph(nodes: Node[], edges: Edge[], more: Attributes = {}): Graph {
  return {
    directed: true,
    // The limits keep a tangled page from taking minutes.
    graphAttributes: {
      bgcolor: "none",
      ranksep: 0.3,
      nslimit: 5,
      mclimit: 0.5,
      ...more,
    },
    nodeAttributes: {
      shape: "box",
      fontname: FONT,
      fontsize: 12,
      fontcolor: INK,
      color: GREY,
      height: 0.4,
      margin: "0.15,0.06",
    },
    edgeAttributes: {
      fontname: FONT,
      fontsize: 11,
      fontcolor: INK,
      color: GREY,
      arrowsize: 0.7,
    },
    nodes,
    edges,
  };
}

function drawBox(
  { id, kind, label, status, file, line }: Box,
  routes: string[],
): Node {
  const ends =
    kind === "ending" ? routes.map((route) => `end-of-${route}`) : [];
  const attributes: Attributes = {
    ...KINDS[kind],
    label: centred(label, NOTES[status] && `(${NOTES[status]})`),
    tooltip: escape(`${file}:${line}`),
    href: `#box-${id}`,
    class: [kind, status, ...routes, ...ends].join(" "),
    ...(status === "impossible" && UNREACHABLE),
  };
  if (status !== "reached") attributes.style += ",dashed";
  return { name: `${id}`, attributes };
}

function drawArrow(
  { tail, head, call, impossible, ways, twoHeads }: Connection,
  number: number,
  map: WholeMap,
): { edge: Edge; classes: string[] } {
  const lines = linesFor(ways, (way) => map.classesOf([way]).length > 0);
  const attributes: Attributes = {
    id: `arrow${number}`,
    class: map.classesOf(ways).join(" "),
    ...(lines.length > 0 && {
      label: listed(lines.map(({ text }) => text)),
      labeltooltip: tooltipFor(ways).map(escape).join("\\n"),
    }),
    ...(twoHeads && { dir: "both" }),
    ...(call && { style: "dotted", penwidth: 1.8, arrowhead: "empty" }),
    ...(impossible && { style: "dashed", color: RED, fontcolor: RED }),
  };
  const classes = lines.map(({ kind, way }) =>
    [impossible ? "never" : kind, ...map.classesOf([way])].join(" "),
  );
  return { edge: { tail, head, attributes }, classes };
}
