import * as z from "zod/mini";
import { defineCommand, type ScreenPart } from "../command.ts";
import { defined } from "../screen.ts";

export const commands = [
  defineCommand({
    name: "motion",
    params: {
      who: { type: "figure", values: ["camera"] },
      motion: { type: "motion" },
      duration: { type: "duration", optional: true },
    },
    apply({ who: { name }, motion: given, duration }, { screen, show }) {
      // One that ends by itself leaves nothing on the screen.
      const loops = typeof given === "object" && duration === undefined;
      if (!loops && given !== "off") return;
      const motion = loops ? given.loop : undefined;
      const figures = screen.figures.map((figure) =>
        figure.name === name ? defined({ ...figure, motion }) : figure,
      );
      show(name === "camera" ? { cameraMotion: motion } : { figures });
    },
  }),
];

export const parts = (): ScreenPart[] => [
  { entry: "cameraMotion", command: "motion", stored: z.optional(z.string()) },
];
