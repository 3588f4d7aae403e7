import * as z from "zod/mini";
import type { ScreenPart } from "../command.ts";
import { mood } from "./mood.ts";

declare module "../screen.ts" {
  interface Screen {
    readonly frame?: string;
  }
}

export const commands = [
  mood("frame", "frame", ["flashback", "letterbox", "vignette"]),
];

export const parts = (): ScreenPart[] => [
  {
    entry: "frame",
    command: "frame",
    stored: z.optional(z.string()),
    css: CSS,
  },
];

const CSS = `
  .scene[data-frame]::after {
    content: "";
    z-index: 2;
  }
  .scene[data-frame="vignette"]::after {
    background: radial-gradient(transparent 48%, #0005 76%, #000d);
  }
  .scene[data-frame="letterbox"]::after {
    border-block: 11cqh solid #000;
  }
  .scene[data-frame="flashback"]::after {
    border: 2.6cqmin solid #f4ead5;
    box-shadow:
      inset 0 0 0 0.25cqmin #3a2a1866,
      inset 0 0 14cqmin 2cqmin #f4ead599;
  }
`;
