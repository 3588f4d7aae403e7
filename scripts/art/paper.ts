// Cut paper as SVG. Shadows are stacked strokes, because a blur filter is slow to paint on a phone.
import { createHash } from "node:crypto";
import { seeded } from "../seeded.ts";

export const palette = {
  shadow: "#120f2a",
  night: "#1c2140",
  indigo: "#2b3566",
  deep: "#23566b",
  teal: "#3f7f8c",
  foam: "#8fc1b5",
  paper: "#fbf3e2",
  sand: "#e3c596",
  gold: "#f2b544",
  coral: "#e2725b",
  red: "#b93f2b",
  plum: "#5b3558",
  ink: "#27243a",
};

/** Markup, nested as deeply as is convenient. */
export type Art = string | readonly Art[];

const markup = (art: Art): string =>
  typeof art === "string" ? art : art.map(markup).join("\n");

const idOf = (shape: string): string =>
  `p${createHash("sha1").update(shape).digest("hex").slice(0, 6)}`;

/** A shape printed on the sheet below it. */
export function flat(shape: string, fill: string, opacity = 1): string {
  const faint = opacity < 1 ? ` opacity="${opacity}"` : "";
  return `<path d="${shape}" fill="${fill}"${faint}/>`;
}

/** A shape cut out and laid on top. The higher its `lift`, the wider its shadow. */
export function piece(shape: string, fill: string, lift = 4): string {
  const use = `<use href="#${idOf(shape)}"`;
  const spreads = lift > 6 ? [0.5, 1.2, 2.1, 3.2] : [0.5, 1.6];
  return markup([
    `<defs><path id="${idOf(shape)}" d="${shape}"/></defs>`,
    `<g class="shadow" transform="translate(${lift * 0.3} ${lift * 0.5})">`,
    spreads.map((spread) => `${use} stroke-width="${lift * spread}"/>`),
    `</g>`,
    `${use} class="edge" y="-1.5"/>`,
    `${use} fill="${fill}"/>`,
  ]);
}

/** A narrow strip of paper along a path. */
export function strip(shape: string, colour: string, width: number): string {
  return `<path d="${shape}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

export interface Placing {
  x?: number;
  y?: number;
  /** Degrees, clockwise. */
  turn?: number;
  scale?: number;
  flip?: boolean;
}

export function place(
  { x = 0, y = 0, turn = 0, scale = 1, flip }: Placing,
  ...art: Art[]
): string {
  const size = `${flip ? -scale : scale} ${scale}`;
  const transform = `translate(${x} ${y}) rotate(${turn}) scale(${size})`;
  return markup([`<g transform="${transform}">`, art, "</g>"]);
}

/** The art and its reflection in x = 0. */
export function pair(...art: Art[]): Art {
  return [art, place({ flip: true }, art)];
}

export function inside(shape: string, ...art: Art[]): string {
  const id = `${idOf(shape)}-clip`;
  return markup([
    `<defs><clipPath id="${id}"><path d="${shape}"/></clipPath></defs>`,
    `<g clip-path="url(#${id})">`,
    art,
    "</g>",
  ]);
}

/** The fibres of the paper, over a shape. */
export function grain(shape: string): string {
  const between = seeded("grain");
  const fibres = (): string =>
    Array.from(
      { length: 70 },
      () =>
        `M${between(6, 234)} ${between(6, 234)}l${between(-6, 6)} ${between(-4, 4)}`,
    ).join("");
  return markup([
    `<defs><pattern id="grain" width="240" height="240" patternUnits="userSpaceOnUse">`,
    strip(fibres(), "#ffffff0f", 1.3),
    strip(fibres(), "#0000000b", 1.3),
    "</pattern></defs>",
    flat(shape, "url(#grain)"),
  ]);
}

export function sheet(width: number, height: number, ...art: Art[]): string {
  const defined = new Set<string>();
  const body = markup(art)
    .replace(/\d+\.\d{3,}/g, (long) => {
      const number = Number(long);
      return String(+number.toFixed(number < 3 ? 2 : 1));
    })
    // A shape that is used twice is defined once.
    .replace(/<defs>.*?<\/defs>\n/gs, (definition) =>
      defined.size < defined.add(definition).size ? definition : "",
    );
  return markup([
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" stroke-linecap="round" stroke-linejoin="round">`,
    `<style>.shadow{fill:none;stroke:${palette.shadow};stroke-opacity:.085}.edge{fill:#fff;fill-opacity:.3}</style>`,
    body,
    "</svg>\n",
  ]);
}
