// Rain and snow are tiled sheets, and other particles are small pictures. All fall by CSS, so no script runs meanwhile.
import * as z from "zod/mini";
import { defineCommand, type Canvas, type ScreenPart } from "../command.ts";
import { luck } from "../hash.ts";
import { own } from "../values.ts";

/** A bare name has the usual density. */
type Falling = string | { name: string; density: number };

declare module "../screen.ts" {
  interface Screen {
    readonly weather?: Falling;
  }
}

export const commands = [
  defineCommand({
    name: "weather",
    params: {
      name: {
        type: "asset",
        folder: "particles",
        values: ["rain", "snow", "off"],
      },
      density: { type: "percent", named: true },
      here: { type: "flag" },
    },
    apply({ name, density, here = false }, { show, scope }) {
      const weather = density === undefined ? name : { name, density };
      scope("weather", here);
      show({ weather: name === "off" ? undefined : weather });
    },
  }),
];

const USUAL_DENSITY = 0.5;
/** At full density. Each is a layer of the compositor's. */
const MOST_PARTICLES = 60;

const spelt = (falling: Falling): Exclude<Falling, string> =>
  typeof falling === "string"
    ? { name: falling, density: USUAL_DENSITY }
    : falling;

export const parts = (): ScreenPart[] => [
  {
    entry: "weather",
    command: "weather",
    stored: z.optional(
      z.union([
        z.string(),
        z.object({
          name: z.string(),
          density: z.number().check(z.gte(0), z.lte(1)),
        }),
      ]),
    ),
    asset(falling: Falling) {
      const { name } = spelt(falling);
      return own(WEATHERS, name) ? undefined : `particles/${name}`;
    },
    css: CSS,
    draw(falling: Falling, canvas) {
      const { name, density } = spelt(falling);
      const weather = own(WEATHERS, name);
      if (!weather) return scatter(canvas, density);
      const count = Math.ceil((weather.count * density) / USUAL_DENSITY);
      for (const depth of [1, 2])
        Object.assign(canvas.add(), {
          className: "scene-sheet",
        }).style.backgroundImage =
          `url("${tile({ ...weather, count }, depth)}")`;
    },
  },
];

function scatter({ add, picture }: Canvas, density: number): void {
  if (!picture) return;
  const { url, width = 1, height = 1 } = picture;
  const count = Math.ceil(MOST_PARTICLES * density);
  for (let index = 0; index < count; index++) {
    const between = (stream: string, low: number, high: number): number =>
      luck(0, stream, index, low * 100, high * 100) / 100;
    // A far one is small and slow. A picture drawn large is still a particle.
    const nearness = between("depth", 0.5, 1);
    const size = nearness * Math.min(Math.max(width, height), 0.08);
    Object.assign(add(), { className: "scene-particle" }).style.cssText = `
      left: ${((index + between("x", 0, 1)) / count) * 130 - 5}%;
      --size: ${size}; --start: ${between("y", 0, 1)}; --seconds: ${7 / nearness}s;
      --turn: ${between("turn", -2, 2)}turn; background-image: url("${url}")`;
  }
}

/** The side of a tile, in its own units. */
const TILE = 400;
/** Rain falls this many times as fast as it drifts, in the CSS below too. */
const SLANT = 6;

interface Weather {
  /** Particles of each size in a tile of the nearest sheet. */
  count: number;
  /** A particle is a stroke with round ends, as slanted as its fall. One of no length is a flake. */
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
      const x = luck(depth, `x${width}`, index, 8, TILE - 4);
      const y = luck(depth, `y${width}`, index, 0, TILE);
      // One that crosses the edge comes back in on the other side.
      return [-TILE, 0, TILE].map(
        (shift) => `M${x} ${y + shift}l${-length / SLANT} ${length}`,
      );
    });
    return `<path d="${strokes.flat().join("")}" stroke="${color}" stroke-width="${width}" stroke-linecap="round" opacity="${depth > 1 ? 0.6 : 1}"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${TILE} ${TILE}">${paths.join("")}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const CSS = `
  /* Each sheet is one tile too tall, and falls by one tile. */
  .scene-sheet {
    position: absolute;
    inset: calc(-1 * var(--tile)) -3cqmax 0;
    background-size: var(--tile) var(--tile);
  }
  [data-weather="snow"] .scene-sheet {
    --tile: 44cqmax;
    animation: stage-fall 7s linear infinite, stage-sway 3.1s ease-in-out infinite alternate;
  }
  [data-weather="snow"] .scene-sheet:last-child {
    --tile: 29cqmax;
    animation-duration: 8s, 4.3s;
  }
  /* Rain moves by whole pixels, which are half the work to composite where there is no GPU. */
  [data-weather="rain"] .scene-sheet {
    --pixels: calc(var(--near) * var(--size, 1));
    --near: 90;
    --tile: calc(var(--pixels) * 1px);
    inset: calc(-1 * var(--tile)) calc(-1 * var(--tile)) 0 0;
    animation:
      stage-fall 0.5s steps(var(--pixels)) infinite,
      stage-slant 3s steps(var(--pixels)) infinite;
  }
  [data-weather="rain"] .scene-sheet:last-child {
    --near: 60;
  }
  @container (min-width: 300px) { .scene-sheet { --size: 3 } }
  @container (min-width: 900px) { .scene-sheet { --size: 6 } }
  @container (min-width: 1500px) { .scene-sheet { --size: 9 } }
  /* With animations off, each stands where it would have started. */
  .scene-particle {
    --side: calc(var(--size) * max(100cqh, 56cqw));
    position: absolute;
    top: -12cqh;
    width: var(--side);
    height: var(--side);
    background: center / contain no-repeat;
    transform: translate(calc(var(--start) * -25cqw), calc(var(--start) * 124cqh)) rotate(var(--turn));
    animation: stage-drift var(--seconds) calc(var(--start) * var(--seconds) * -1) linear infinite;
  }
  @keyframes stage-drift {
    from {
      transform: translate(0, 0) rotate(0);
    }
    to {
      transform: translate(-25cqw, 124cqh) rotate(var(--turn));
    }
  }
  @keyframes stage-fall {
    to {
      transform: translateY(var(--tile));
    }
  }
  @keyframes stage-slant {
    to {
      translate: calc(-1 * var(--tile));
    }
  }
  @keyframes stage-sway {
    to {
      translate: 2.5cqmax;
    }
  }
`;
