import * as z from "zod/mini";
import type { ScreenPart } from "../command.ts";
import { mood } from "./mood.ts";

declare module "../screen.ts" {
  interface Screen {
    readonly filter?: string;
  }
}

export const commands = [
  mood("filter", "filter", [
    "sepia",
    "grayscale",
    "blur",
    "night",
    "dream",
    "invert",
  ]),
];

export const parts = (): ScreenPart[] => [
  {
    entry: "filter",
    command: "filter",
    stored: z.optional(z.string()),
    css: CSS,
  },
];

const CSS = `
  [data-filter="sepia"] .scene-view {
    filter: brightness(0.88) sepia(0.85);
  }
  [data-filter="grayscale"] .scene-view {
    filter: grayscale(1);
  }
  [data-filter="invert"] .scene-view {
    filter: invert(1);
  }
  [data-filter="night"] .scene-view {
    filter: saturate(0.65);
  }
  [data-filter="dream"] .scene-view {
    filter: saturate(1.25) brightness(1.08);
  }
  /* A blur fades out at its edges, so they are pushed off the stage. */
  [data-filter="blur"] .scene-view {
    filter: blur(0.8cqmin);
    scale: 1.04;
  }
  [data-filter="night"]::before {
    content: "";
    z-index: 1;
    background: #8294d6;
    mix-blend-mode: multiply;
  }
  [data-filter="dream"]::before {
    content: "";
    z-index: 1;
    background: radial-gradient(#ffe9f61a 35%, #ffe3f480 75%, #fff6fbd9);
  }
`;
