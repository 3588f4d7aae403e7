// Describes the pages, and their index, to Graphviz.
import type { Graph } from "@viz-js/viz";
import { centred, escape, listed } from "./labels.ts";
import type { Page } from "./pages.ts";
import type { Box, Arrow } from "./boxes.ts";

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
  ending: { style: "filled,rounded", fillcolor: "#d5f0d9", peripheries: 2 },
};
const UNREACHABLE = { fillcolor: "#fdeceb", color: RED, fontcolor: RED };
const NOTES = { reached: "", impossible: "unreachable", unknown: "unknown" };

/** Links are placeholders, `#box-N` and `#page-N`. */
export function drawPage(page: Page, pageOf: Map<Box, Page>): Graph {
  const nodes = new Map(page.boxes.map((box) => [`${box.id}`, drawBox(box)]));
  const elsewhere = new Set(
    page.boxes
      .flatMap(({ arrows }) => arrows.map(({ to }) => to))
      .filter((to) => pageOf.get(to) !== page),
  );
  const edges = new Map<string, Edge>();
  for (const { id, arrows } of page.boxes) {
    for (const arrow of arrows) {
      let head = `${arrow.to.id}`;
      if (elsewhere.has(arrow.to)) {
        const { number, title } = pageOf.get(arrow.to)!;
        const crowded = elsewhere.size > MAX_PAGE_LINKS;
        if (crowded) head = `page ${number}`;
        nodes.set(
          head,
          pageLink(head, number, crowded ? title : arrow.to.label),
        );
      }
      const key = keyOf(`${id}`, head, arrow);
      if (!edges.has(key))
        edges.set(key, { tail: `${id}`, head, attributes: drawArrow(arrow) });
    }
  }
  return graph([...nodes.values()], withLoopsMerged(edges));
}

/** Graphviz draws a way there and a way back on top of each other. They become one arrow with two heads. */
function withLoopsMerged(edges: Map<string, Edge>): Edge[] {
  for (const [key, { tail, head, attributes }] of edges) {
    const back = keyOf(head, tail, PLAIN);
    const isBare = key === keyOf(tail, head, PLAIN) && !attributes!.label;
    if (!isBare || tail === head || !edges.has(back)) continue;
    Object.assign(attributes!, edges.get(back)!.attributes, { dir: "both" });
    edges.delete(back);
  }
  return [...edges.values()];
}

const PLAIN = { call: false, impossible: false };

function keyOf(
  tail: string,
  head: string,
  { call, impossible }: Pick<Arrow, "call" | "impossible">,
): string {
  return `${tail} ${head} ${call} ${impossible}`;
}

export function drawIndex(pages: Page[], pageOf: Map<Box, Page>): Graph {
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
    const href = `#page-${number}`;
    return { name: `${number}`, attributes: { ...look, label, href } };
  });
  if (pages.length > MAX_INDEX_DRAWN) {
    for (const { attributes } of nodes) attributes!.width = 3;
    return graph(nodes, [], { pack: 8, packmode: "array_i4" });
  }
  const edges = pages.flatMap((page) => {
    const traffic = new Map<Page, number>();
    for (const { to, call } of page.boxes.flatMap(({ arrows }) => arrows)) {
      const other = pageOf.get(to)!;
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

function drawBox({ id, kind, label, status, file, line }: Box): Node {
  const attributes: Attributes = {
    ...KINDS[kind],
    label: centred(label, NOTES[status] && `(${NOTES[status]})`),
    tooltip: escape(`${file}:${line}`),
    href: `#box-${id}`,
    class: `${kind} ${status}`,
    ...(status === "impossible" && UNREACHABLE),
  };
  if (status !== "reached") attributes.style += ",dashed";
  return { name: `${id}`, attributes };
}

function pageLink(name: string, page: number, label: string): Node {
  const attributes = {
    shape: "note",
    fontcolor: GREY,
    label: centred(label, `on page ${page}`),
    href: `#page-${page}`,
  };
  return { name, attributes };
}

function drawArrow({ options, call, impossible }: Arrow): Attributes {
  const shown =
    options.length > 4
      ? [...options.slice(0, 3), `+${options.length - 3} more`]
      : options;
  return {
    ...(shown.length > 0 && { label: listed(shown) }),
    ...(call && { style: "dotted", penwidth: 1.8, arrowhead: "empty" }),
    ...(impossible && { style: "dashed", color: RED, fontcolor: RED }),
  };
}
