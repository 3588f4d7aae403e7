import * as z from "zod/mini";
import { defineCommand, type ScreenPart } from "../command.ts";
import { defined } from "../screen.ts";

export const commands = [
  defineCommand({
    name: "camera",
    params: {
      action: { type: "word", values: ["zoom", "pan", "reset"] },
      zoom: { type: "number", optional: true },
      at: { type: "focus", named: true },
      from: { type: "point", named: true },
      to: { type: "point", named: true },
      duration: { type: "duration", optional: true },
    },
    check({ action, zoom, at, from, to }) {
      const zooms = (zoom ?? at) !== undefined;
      const pans = (from ?? to) !== undefined;
      if (action === "reset" && (zooms || pans))
        return "`camera reset` takes only a duration.";
      if (action === "pan" && (zooms || to === undefined))
        return "`camera pan` needs a `to`, and takes no zoom.";
      if (action === "zoom" && (pans || !(zoom! >= 1 && zoom! <= 10)))
        return "`camera zoom` needs a factor from 1 to 10.";
      return undefined;
    },
    apply({ action, zoom, at, to }, { screen, show }) {
      const entry = screen.cg ? "cg" : "background";
      if (action !== "zoom" && screen[entry])
        show({ [entry]: defined({ ...screen[entry], pan: to }) });
      if (action === "pan") return;
      const x =
        typeof at === "number"
          ? at
          : (screen.figures.find(({ name }) => name === at)?.x ?? 50);
      show({ camera: zoom === undefined ? undefined : { zoom, x } });
    },
  }),
];

export const parts = (): ScreenPart[] => [
  {
    entry: "camera",
    command: "camera",
    stored: z.optional(z.object({ zoom: z.number(), x: z.number() })),
  },
];
