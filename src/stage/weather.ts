// Rain and snow are tiled sheets that slide by a CSS animation, so no script runs while they fall.
import { luck } from "../story/hash.ts";
import { own } from "../story/values.ts";

/** The side of a tile, in its own units. */
const TILE = 400;

interface Weather {
  /** Particles of each size in a tile of the nearest sheet. */
  count: number;
  /** A particle is an upright stroke with round ends. One of no length is a flake. */
  sizes: { length: number; width: number; color: string }[];
}

const WEATHERS: Record<string, Weather> = {
  rain: {
    count: 11,
    sizes: [
      { length: 18, width: 1, color: "#dfeaff70" },
      { length: 32, width: 1.3, color: "#dfeaffb0" },
    ],
  },
  snow: {
    count: 7,
    sizes: [
      { length: 0, width: 4, color: "#fff" },
      { length: 0, width: 7, color: "#fff" },
    ],
  },
};

/** One path for each size, since a browser is slow to set up an SVG picture of many elements. */
function tile({ count, sizes }: Weather, depth: number): string {
  const paths = sizes.map(({ length, width, color }) => {
    const strokes = Array.from({ length: count * depth }, (_, index) => {
      const x = luck(depth, `x${width}`, index, 4, TILE - 4);
      const y = luck(depth, `y${width}`, index, 0, TILE);
      // One that crosses the edge comes back in on the other side.
      return [-TILE, 0, TILE].map((shift) => `M${x} ${y + shift}v${length}`);
    });
    return `<path d="${strokes.flat().join("")}" stroke="${color}" stroke-width="${width}" stroke-linecap="round"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${TILE} ${TILE}">${paths.join("")}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** The addresses of a weather's tiles, nearest first. */
export function weatherTiles(name = ""): string[] {
  const weather = own(WEATHERS, name);
  return weather ? [1, 2].map((depth) => tile(weather, depth)) : [];
}

export function drawWeather(element: HTMLElement, name?: string): void {
  const sheets = weatherTiles(name).map((url) => {
    const sheet = document.createElement("div");
    sheet.style.backgroundImage = `url("${url}")`;
    return sheet;
  });
  element.replaceChildren(...sheets);
}

/** Puts all the weather under `root` in step, so that a copy of a scene falls as the scene does. */
export function alignWeather(root: HTMLElement): void {
  for (const sheet of root.querySelectorAll(".scene-weather > *"))
    for (const animation of sheet.getAnimations()) animation.startTime = 0;
}
