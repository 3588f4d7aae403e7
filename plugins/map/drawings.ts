// Describes the sheets, and their index, to Graphviz.
import type { Graph } from "@viz-js/viz";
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
      const key = `${id} ${head} ${way.call} ${way.impossible}`;
      if (!edges.has(key))
        edges.set(key, { tail: `${id}`, head, attributes: arrow(way) });
    }
  }
  return graph([...nodes.values()], [...edges.values()]);
}

export function drawIndex(
  sheets: Sheet[],
  sheetOf: Map<Station, Sheet>,
): Graph {
  const nodes = sheets.map(({ number, title, stations }): Node => {
    const dead = stations.filter(({ status }) => status === "impossible");
    const endings = stations.filter(({ kind }) => kind === "ending");
    const label = text(
      `${number}. ${title}`,
      endings.length > 0 ? `endings: ${endings.length}` : "",
      dead.length > 0 ? `unreachable: ${dead.length}` : "",
    );
    const look = { ...KINDS.section, ...(dead.length > 0 && UNREACHABLE) };
    const href = `#sheet-${number}`;
    return { name: `${number}`, attributes: { ...look, label, href } };
  });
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

function graph(nodes: Node[], edges: Edge[]): Graph {
  return {
    directed: true,
    // The limits keep a tangled sheet from taking minutes.
    graphAttributes: {
      bgcolor: "none",
      ranksep: 0.3,
      nslimit: 5,
      mclimit: 0.5,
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
    label: text(label, NOTES[status] && `(${NOTES[status]})`),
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
    label: text(label, `on sheet ${sheet}`),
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
    ...(shown.length > 0 && {
      label: text(...shown.map((option) => ` ${option}`)),
    }),
    ...(call && { style: "dotted", arrowhead: "empty" }),
    ...(impossible && { style: "dashed", color: RED, fontcolor: RED }),
  };
}

const MAX_LABEL = 32;

function text(...lines: string[]): string {
  return lines
    .filter(Boolean)
    .map((line) => {
      const letters = [...line];
      const long = letters.length > MAX_LABEL;
      return escape(
        long ? `${letters.slice(0, MAX_LABEL - 1).join("")}…` : line,
      );
    })
    .join("\\n");
}

/** Graphviz reads backslashes and entities in a label, and XML allows no control character. */
function escape(words: string): string {
  return words
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ")
    .replaceAll("\\", "\\\\")
    .replaceAll("&", "&amp;");
}
