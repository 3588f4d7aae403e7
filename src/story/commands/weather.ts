// Rain and snow are tiled sheets that slide by a CSS animation, so no script runs while they fall.
import * as z from "zod/mini";
import type { ScreenPart } from "../command.ts";
import { luck } from "../hash.ts";
import { own } from "../values.ts";
import { mood } from "./mood.ts";

declare module "../screen.ts" {
  interface Screen {
    readonly weather?: string;
  }
}

export const commands = [mood("weather", "weather", ["rain", "snow"])];

export const parts = (): ScreenPart[] => [
  {
    entry: "weather",
    command: "weather",
    stored: z.optional(z.string()),
    css: CSS,
    draw(name: string, { add }) {
      const weather = own(WEATHERS, name);
      for (const depth of weather ? [1, 2] : [])
        add().style.backgroundImage = `url("${tile(weather!, depth)}")`;
    },
  },
];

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

const CSS = `
  /* Each sheet is one tile too tall, and falls by one tile. */
  .scene-weather > * {
    --tile: 44cqmax;
    position: absolute;
    inset: calc(-1 * var(--tile)) -3cqmax 0;
    background-size: var(--tile) var(--tile);
    animation: stage-fall var(--seconds) linear infinite;
  }
  .scene-weather > :last-child {
    --tile: 29cqmax;
    opacity: 0.6;
  }
  .scene[data-weather="rain"] .scene-weather {
    --seconds: 0.5s;
    inset: 0 -8cqh;
    transform: skewX(-9deg);
  }
  .scene[data-weather="snow"] .scene-weather > * {
    animation:
      stage-fall 7s linear infinite,
      stage-sway 3.1s ease-in-out infinite alternate;
  }
  .scene[data-weather="snow"] .scene-weather > :last-child {
    animation-duration: 8s, 4.3s;
  }
  @keyframes stage-fall {
    to {
      transform: translateY(var(--tile));
    }
  }
  @keyframes stage-sway {
    to {
      translate: 2.5cqmax;
    }
  }
`;
