// From rows of path names to a rectangle for each path.
import type { Layout, TableData } from "../../../src/table/data.ts";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import type { Compilation } from "./compilation.ts";

/** How many cards fit side by side, in a layout that the manifest leaves to us. */
const COLUMNS = { wide: 7, tall: 4 };
const ROW_COLUMNS = 3;

export function compileLayout(
  table: Compilation,
  paths: TableData["paths"],
  shape: "wide" | "tall",
): Layout {
  const shown = Object.keys(paths).filter((id) => !paths[id]!.away);
  const { wide, tall } = table.manifest.layout;
  const written = table.manifest.layout[shape];
  const reject = (row: number, message: string, hint: string): void => {
    // One list serves both shapes, and its mistakes are reported once.
    if (wide === tall && shape === "tall") return;
    const at = wide === tall ? ["layout", row] : ["layout", shape, row];
    table.report(at, new Mistake("bad-layout", message, hint));
  };

  const rows = (written ?? usualRows(table, paths, shown, shape)).map(
    (line, row) => {
      const [cells, height = "1", extra] = line.split("/");
      if (!(Number(height) > 0) || extra !== undefined)
        reject(row, "The row's height is not a number.", "Write `a b / 1.5`.");
      return { cells: cells!.trim().split(/\s+/), height: Number(height) || 1 };
    },
  );
  const whole = rows.reduce((sum, { height }) => sum + height, 0);
  const boxes = new Map<string, { edges: number[]; area: number }>();
  let top = 0;
  rows.forEach(({ cells, height }, row) => {
    const bottom = top + height / whole;
    cells.forEach((id, column) => {
      if (id === ".") return;
      if (!shown.includes(id))
        return reject(row, `No path \`${id}\` is drawn.`, suggest(id, shown));
      const [left, right] = [
        column / cells.length,
        (column + 1) / cells.length,
      ];
      const { edges, area } = boxes.get(id) ?? { edges: [1, top, 0], area: 0 };
      boxes.set(id, {
        edges: [
          Math.min(edges[0]!, left),
          edges[1]!,
          Math.max(edges[2]!, right),
          bottom,
        ],
        area: area + (right - left) * (bottom - top),
      });
    });
    top = bottom;
  });

  const layout: Layout = {};
  for (const id of shown) {
    const { edges = [], area } = boxes.get(id) ?? {};
    const [x = 0, y = 0, right = 0, bottom = 0] = edges;
    const row = rows.findIndex(({ cells }) => cells.includes(id));
    if (area === undefined)
      reject(0, `\`${id}\` has no place.`, "Add it, or give it `away: true`.");
    else if ((right - x) * (bottom - y) - area > 1e-9)
      reject(row, `\`${id}\` is not a rectangle.`, "Keep its cells together.");
    layout[id] = [x, y, right - x, bottom - y].map(
      (share) => Math.round(share * 1e4) / 100,
    ) as Layout[string];
  }
  return layout;
}

/** The other players at the far side, shared paths in the middle, and the first human nearest. */
function usualRows(
  { names, manifest }: Compilation,
  paths: TableData["paths"],
  shown: string[],
  shape: keyof typeof COLUMNS,
): string[] {
  const { player } = names.declared;
  const near = player.find((key) => !manifest.players?.[key]?.computer);
  const owners = [...player.filter((key) => key !== near), undefined, near];
  return owners.flatMap((owner) => {
    const rows: string[][] = [];
    for (const id of shown.filter((it) => paths[it]!.owner === owner)) {
      const { shape: form, limit = ROW_COLUMNS } = paths[id]!;
      const width = form === "stack" ? 1 : Math.min(limit, ROW_COLUMNS);
      if ((rows.at(-1)?.length ?? Infinity) + width > COLUMNS[shape])
        rows.push([]);
      rows.at(-1)!.push(...Array<string>(width).fill(id));
    }
    return rows.map((cells) => cells.join(" "));
  });
}
