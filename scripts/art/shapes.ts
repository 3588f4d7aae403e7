// Outlines, as SVG path data. Joined together, they are cut from one sheet.
export type Point = readonly [x: number, y: number];

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  const half = `a${rx} ${ry} 0 0 1`;
  return `M${x - rx} ${y}${half} ${2 * rx} 0${half} ${-2 * rx} 0Z`;
}

export function box(x: number, y: number, w: number, h: number): string {
  return `M${x} ${y}h${w}v${h}h${-w}Z`;
}

/** A round-headed opening that stands on (x, y). */
export function arch(x: number, y: number, w: number, h: number): string {
  const r = w / 2;
  return `M${x - r} ${y}v${r - h}a${r} ${r} 0 0 1 ${w} 0v${h - r}Z`;
}

export function polygon(points: readonly Point[]): string {
  return `M${points.map((point) => point.join(" ")).join("L")}Z`;
}

/** A smooth closed line that each of the points pulls towards itself. */
export function curve(points: readonly Point[]): string {
  const after = (index: number): string => {
    const [x, y] = points[index]!;
    const [nextX, nextY] = points[(index + 1) % points.length]!;
    return `${Math.round((x + nextX) / 2)} ${Math.round((y + nextY) / 2)}`;
  };
  const bends = points.map(
    (point, index) => `Q${point.map(Math.round).join(" ")} ${after(index)}`,
  );
  return `M${after(points.length - 1)}${bends.join("")}Z`;
}

/** Points around (x, y), clockwise from the top, at each of the radii in turn. */
export function around(
  [x, y]: Point,
  count: number,
  radii: readonly number[],
): Point[] {
  return times(count, (index) => {
    const angle = (index / count) * 2 * Math.PI;
    const radius = radii[index % radii.length]!;
    const round = (value: number): number => +value.toFixed(1);
    return [
      round(x + radius * Math.sin(angle)),
      round(y - radius * Math.cos(angle)),
    ];
  });
}

export function sparkle(x: number, y: number, size: number): string {
  return polygon(around([x, y], 8, [size, size * 0.28]));
}

/** A rectangle with the perforated edge of a postage stamp, `across` by `down` teeth in size. */
export function perforated(
  across: number,
  down: number,
  tooth: number,
): string {
  const side = (count: number, dx: number, dy: number): string => {
    const step = (part: number): string =>
      `${dx * tooth * part} ${dy * tooth * part}`;
    const radius = tooth / 4;
    const bite = `l${step(0.25)}a${radius} ${radius} 0 0 0 ${step(0.5)}l${step(0.25)}`;
    return bite.repeat(count);
  };
  const start = `M${(-across * tooth) / 2} ${(-down * tooth) / 2}`;
  return `${start}${side(across, 1, 0)}${side(down, 0, 1)}${side(across, -1, 0)}${side(down, 0, -1)}Z`;
}
