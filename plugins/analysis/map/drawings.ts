// Describes the sheets, and their index, to Graphviz.
import type { Graph } from "@viz-js/viz";
import { centred, escape, listed } from "./labels.ts";
import type { Sheet } from "./sheets.ts";
import type { Station, Way } from "./stations.ts";

type Node = NonNullable<Graph["nodes"]>[number];
type Edge = NonNullable<Graph["edges"]>[number];
type Attributes = Record<string, string | number>;

export const INK = "#26232e";
const RED = "#b3261e";
const GREY = "#6b6778";
/** One of the few fonts whose widths Graphviz knows. */
const FONT = "Helvetica";
/** With more ways off a sheet than this, they are drawn to sheets rather than to stations. */
const MAX_SIGNPOSTS = 24;
/** The index shows the busiest ways out of each sheet. */
const MAX_INDEX_WAYS = 3;
/** With more sheets than this, the index is a grid with no ways: a drawing of it would run to many screens. */
const MAX_INDEX_DRAWN = 20;

const KINDS: Record<Station["kind"], Attributes> = {
  section: { style: "filled", fillcolor: "#e4ecfb" },
  choice: { style: "filled,rounded", fillcolor: "#fdf0c8" },
  ending: { style: "filled,rounded", fillcolor: "#d5f0d9", peripheries: 2 },
};
const UNREACHABLE = { fillcolor: "#fdeceb", color: RED, fontcolor: RED };
const NOTES = { reached: "", impossible: "unreachable", unknown: "unknown" };

/** Links are placeholders, `#station-N` and `#sheet-N`. */
export function drawSheet(sheet: Sheet, sheetOf: Map<Station, Sheet>): Graph {
  const nodes = new Map(
    sheet.stations.map((station) => [`${station.id}`, box(station)]),
  );
  const abroad = new Set(
    sheet.stations
      .flatMap(({ ways }) => ways.map(({ to }) => to))
      .filter((to) => sheetOf.get(to) !== sheet),
  );
  const edges = new Map<string, Edge>();
  for (const { id, ways } of sheet.stations) {
    for (const way of ways) {
      let head = `${way.to.id}`;
      if (abroad.has(way.to)) {
        const { number, title } = sheetOf.get(way.to)!;
        const crowded = abroad.size > MAX_SIGNPOSTS;
        if (crowded) head = `sheet ${number}`;
        nodes.set(head, signpost(head, number, crowded ? title : way.to.label));
      }
      const key = keyOf(`${id}`, head, way);
      if (!edges.has(key))
        edges.set(key, { tail: `${id}`, head, attributes: arrow(way) });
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
  { call, impossible }: Pick<Way, "call" | "impossible">,
): string {
  return `${tail} ${head} ${call} ${impossible}`;
}

export function drawIndex(
  sheets: Sheet[],
  sheetOf: Map<Station, Sheet>,
): Graph {
  const nodes = sheets.map(({ number, title, stations }): Node => {
    const dead = stations.filter(({ status }) => status === "impossible");
    const endings = stations.filter(({ kind }) => kind === "ending");
    const label = centred(
      `${number}. ${title}`,
      endings.length > 0 ? `endings: ${endings.length}` : "",
      dead.length > 0 ? `unreachable: ${dead.length}` : "",
    );
    const look = {
      ...(endings.length > 0 ? KINDS.ending : KINDS.section),
      ...(dead.length > 0 && { color: RED, penwidth: 2 }),
      ...(dead.length === stations.length && UNREACHABLE),
    };
    const href = `#sheet-${number}`;
    return { name: `${number}`, attributes: { ...look, label, href } };
  });
  if (sheets.length > MAX_INDEX_DRAWN) {
    for (const { attributes } of nodes) attributes!.width = 3;
    return graph(nodes, [], { pack: 8, packmode: "array_i4" });
  }
  const edges = sheets.flatMap((sheet) => {
    const traffic = new Map<Sheet, number>();
    for (const { to, call } of sheet.stations.flatMap(({ ways }) => ways)) {
      const other = sheetOf.get(to)!;
      if (other !== sheet && !call)
        traffic.set(other, (traffic.get(other) ?? 0) + 1);
    }
    return [...traffic]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MAX_INDEX_WAYS)
      .map(([to]) => ({ tail: `${sheet.number}`, head: `${to.number}` }));
  });
  return graph(nodes, edges);
}

function graph(nodes: Node[], edges: Edge[], more: Attributes = {}): Graph {
  return {
    directed: true,
    // The limits keep a tangled sheet from taking minutes.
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

function box({ id, kind, label, status, file, line }: Station): Node {
  const attributes: Attributes = {
    ...KINDS[kind],
    label: centred(label, NOTES[status] && `(${NOTES[status]})`),
    tooltip: escape(`${file}:${line}`),
    href: `#station-${id}`,
    class: `${kind} ${status}`,
    ...(status === "impossible" && UNREACHABLE),
  };
  if (status !== "reached") attributes.style += ",dashed";
  return { name: `${id}`, attributes };
}

function signpost(name: string, sheet: number, label: string): Node {
  const attributes = {
    shape: "note",
    fontcolor: GREY,
    label: centred(label, `on sheet ${sheet}`),
    href: `#sheet-${sheet}`,
  };
  return { name, attributes };
}

function arrow({ options, call, impossible }: Way): Attributes {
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
