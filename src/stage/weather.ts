// Rain and snow are tiled sheets that slide by a CSS animation, so no script runs while they fall.
import { luck } from "../story/hash.ts";
import { own } from "../story/values.ts";

/** The side of a tile, in its own units. */
const TILE = 400;

interface Weather {
  /** Particles in a tile of the nearest sheet. */
  count: number;
  /** `size` is from 0 to 1. */
  particle(x: number, y: number, size: number): string;
}

const WEATHERS: Record<string, Weather> = {
  rain: {
    count: 20,
    particle: (x, y, size) =>
      `<rect x="${x}" y="${y}" width="1.1" height="${16 + 20 * size}" rx=".5" fill="#dfeaff" opacity="${0.35 + 0.4 * size}"/>`,
  },
  snow: {
    count: 14,
    particle: (x, y, size) =>
      `<circle cx="${x + 4}" cy="${y}" r="${1.6 + 2 * size}" fill="#fff"/>`,
  },
};

function tile({ count, particle }: Weather, depth: number): string {
  const particles = Array.from({ length: count * depth }, (_, index) => {
    const pick = (what: string, most: number): number =>
      luck(depth, what, index, 0, most);
    const x = pick("x", TILE - 8);
    const y = pick("y", TILE);
    const size = pick("size", 10) / 10;
    // One that crosses the edge comes back in on the other side.
    return [-TILE, 0, TILE].map((shift) => particle(x, y + shift, size));
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${TILE} ${TILE}">${particles.flat().join("")}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}

export function drawWeather(element: HTMLElement, name = ""): void {
  const weather = own(WEATHERS, name);
  const sheets = (weather ? [1, 2] : []).map((depth) => {
    const sheet = document.createElement("div");
    sheet.style.backgroundImage = tile(weather!, depth);
    return sheet;
  });
  element.replaceChildren(...sheets);
}

/** Puts all the weather under `root` in step, so that a copy of a scene falls as the scene does. */
export function alignWeather(root: HTMLElement): void {
  for (const sheet of root.querySelectorAll(".scene-weather > *"))
    for (const animation of sheet.getAnimations()) animation.startTime = 0;
}
