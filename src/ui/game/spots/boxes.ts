// Where spots and their labels go. All is in the pixels of the viewport.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Size = Pick<Box, "width" | "height">;

export const THUMB = 44;
/** Of a thumb's square, what must be left of a spot that others lie over. */
const LEAST_SHARE = 0.6;
const GAP = 4;

export const areaOf = ({ width, height }: Size): number => width * height;

export function intersection(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return { x, y, width: Math.max(width, 0), height: Math.max(height, 0) };
}

/** How much of a box the others cover, at most. */
export const covered = (box: Box, others: Box[]): number =>
  others.reduce((sum, other) => sum + areaOf(intersection(box, other)), 0);

/** A box of this size on the middle of another, or as near to that as the room allows. */
function centred({ width, height }: Size, on: Box, room: Box): Box {
  const fit = (from: number, least: number, most: number): number =>
    Math.max(least, Math.min(from, most));
  return {
    x: fit(on.x + (on.width - width) / 2, room.x, room.x + room.width - width),
    y: fit(
      on.y + (on.height - height) / 2,
      room.y,
      room.y + room.height - height,
    ),
    width,
    height,
  };
}

export interface SpotBox {
  box: Box;
  /** A figure's place from the back. Its box is wider than its shape, so it hides nothing under it. */
  layer?: number;
}

/** Where a finger aims, and what its label points at. For a figure that is low down, away from the face. */
export function aimPointOf(spot: SpotBox): Box {
  const { box } = spot;
  const y = box.y + (isFigure(spot) ? 0.2 * box.height : 0);
  return centred({ width: THUMB, height: THUMB }, { ...box, y }, box);
}

/**
 * Each spot's part of the room, grown to take a thumb, from front to back: a small one lies over a large one.
 * One that is outside the room, or that the others would hide, is left out.
 */
export function placeSpots<Spot extends SpotBox>(
  spots: Spot[],
  room: Box,
): Spot[] {
  const grown = spots.flatMap((spot) => {
    const seen = intersection(spot.box, room);
    const size = {
      width: Math.max(seen.width, THUMB),
      height: Math.max(seen.height, THUMB),
    };
    return areaOf(seen) > 0 ? { ...spot, box: centred(size, seen, room) } : [];
  });
  const bySize = grown.sort((a, b) => areaOf(a.box) - areaOf(b.box));
  const figures = bySize.filter(isFigure).sort((a, b) => b.layer! - a.layer!);
  const placed: Spot[] = [];
  for (const next of bySize) {
    const spot = isFigure(next) ? figures.shift()! : next;
    const over = placed
      .filter((other) => !isFigure(other) || other.layer === spot.layer)
      .map(({ box }) => box);
    if (
      areaOf(spot.box) - covered(spot.box, over) >=
      LEAST_SHARE * THUMB * THUMB
    )
      placed.push(spot);
  }
  return placed;
}

const isFigure = ({ layer }: SpotBox): boolean => layer !== undefined;

/** The box that covers least of what must stay clear. Of equals, the first. */
export const clearest = (boxes: Box[], taken: Box[]): Box =>
  boxes.reduce((best, box) =>
    covered(box, taken) < covered(best, taken) ? box : best,
  );

export function cornersOf(size: Size, room: Box): Box[] {
  const [left, top] = [room.x + 2 * GAP, room.y + 2 * GAP];
  const right = room.x + room.width - size.width - 2 * GAP;
  const bottom = room.y + room.height - size.height - 2 * GAP;
  return [bottom, top].flatMap((y) =>
    [right, left].map((x) => ({ ...size, x, y })),
  );
}

/** Under or over the point where a finger aims, then further from it. */
export function placesForLabel(size: Size, spot: Box, room: Box): Box[] {
  const away = (THUMB + size.height) / 2;
  const step = size.height + GAP;
  return [0, 1, 2].flatMap((steps) =>
    [0, 0.4, -0.4].flatMap((aside) =>
      [1, -1].map((side) => {
        const x = spot.x + aside * size.width;
        const y = spot.y + side * (away + steps * step);
        return centred(size, { ...spot, x, y }, room);
      }),
    ),
  );
}

/** For each row that a shape has, out of the cells of a square grid: where it starts and ends, as shares of the grid. */
function rowsOf(cells: boolean[]): Box[] {
  const size = Math.sqrt(cells.length);
  return Array.from({ length: size }, (_, y) => {
    const row = cells.slice(y * size, (y + 1) * size);
    const [from, to] = [row.indexOf(true), row.lastIndexOf(true) + 1];
    const box = { x: from / size, y: y / size, width: (to - from) / size };
    return to === 0 ? [] : { ...box, height: 1 / size };
  }).flat();
}

/** The box without the empty margins of the shape in it. */
export function trimmed(box: Box, cells: boolean[]): Box {
  const rows = rowsOf(cells);
  if (rows.length === 0) return box;
  const left = Math.min(...rows.map(({ x }) => x));
  const right = Math.max(...rows.map(({ x, width }) => x + width));
  const [top, last] = [rows[0]!.y, rows.at(-1)!];
  return {
    x: box.x + left * box.width,
    y: box.y + top * box.height,
    width: (right - left) * box.width,
    height: (last.y + last.height - top) * box.height,
  };
}

/** A CSS polygon around a shape. It spans any gap in a row, which suits a thumb. */
export function outlineOf(cells: boolean[]): string | undefined {
  const rows = rowsOf(cells);
  const edge = (xOf: (row: Box) => number): string[] =>
    rows.flatMap((row) =>
      [row.y, row.y + row.height].map((y) => `${100 * xOf(row)}% ${100 * y}%`),
    );
  const points = [
    ...edge(({ x }) => x),
    ...edge(({ x, width }) => x + width).reverse(),
  ];
  return points[0] && `polygon(${points.join()})`;
}
