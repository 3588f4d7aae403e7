import * as z from "zod/mini";
import { defineCommand, type Command, type ScreenPart } from "../command.ts";
import type { Figure } from "../screen.ts";

const CENTRE = 50;
const FIGURE = { type: "figure" } as const;
const WITH = { type: "transition", named: true } as const;
const DURATION = { type: "duration", optional: true } as const;

const named = (
  figures: readonly Figure[],
  name: string | undefined,
): Figure | undefined => figures.find((figure) => figure.name === name);

export const commands: Command[] = [
  defineCommand({
    name: "bg",
    params: {
      name: { type: "asset", folder: "backgrounds" },
      alt: { type: "text", optional: true },
      with: WITH,
      keep: { type: "flag" },
    },
    apply({ name, alt, keep }, { screen, show }) {
      show({
        background: alt ? { name, alt } : { name },
        figures: keep ? screen.figures : [],
      });
    },
  }),
  defineCommand({
    name: "show",
    params: {
      who: FIGURE,
      look: { type: "look" },
      at: { type: "position", named: true },
      behind: { type: "figure", named: true },
      with: WITH,
    },
    apply({ who, look, at, behind }, { screen, show, dress }) {
      const shown = named(screen.figures, who.name);
      const figures = screen.figures.filter((figure) => figure !== shown);
      const inFront = named(figures, behind?.name);
      let layer = shown ? screen.figures.indexOf(shown) : figures.length;
      if (inFront) layer = figures.indexOf(inFront);
      figures.splice(layer, 0, { ...who, x: at ?? shown?.x ?? CENTRE });
      show({ figures });
      if (who.kind === "character") dress(who.name, look);
    },
  }),
  defineCommand({
    name: "hide",
    params: { who: FIGURE, with: WITH },
    apply({ who }, { screen, show }) {
      show({ figures: screen.figures.filter(({ name }) => name !== who.name) });
    },
  }),
  defineCommand({
    name: "move",
    params: {
      who: FIGURE,
      to: { type: "position", named: true },
      duration: DURATION,
    },
    check: ({ to }) =>
      to === undefined
        ? "`move` needs a place to move to, such as `to right`."
        : undefined,
    apply({ who, to = CENTRE }, { screen, show }) {
      show({
        figures: screen.figures.map((figure) =>
          figure.name === who.name ? { ...figure, x: to } : figure,
        ),
      });
    },
  }),
  defineCommand({
    name: "with",
    params: { transition: { type: "transition" } },
  }),
  defineCommand({
    name: "motion",
    params: {
      who: { type: "figure", values: ["camera"] },
      motion: { type: "word", values: ["jump", "nod", "shake"] },
      duration: DURATION,
    },
  }),
  defineCommand({
    name: "camera",
    params: {
      action: { type: "word", values: ["zoom", "reset"] },
      zoom: { type: "number", optional: true },
      at: { type: "focus", named: true },
      duration: DURATION,
    },
    check({ action, zoom, at }) {
      if (action === "reset")
        return (zoom ?? at) === undefined
          ? undefined
          : "`camera reset` takes only a duration.";
      return zoom && zoom >= 1 && zoom <= 10
        ? undefined
        : "`camera zoom` needs a factor from 1 to 10.";
    },
    apply({ zoom, at }, { screen, show }) {
      const x =
        typeof at === "number" ? at : (named(screen.figures, at)?.x ?? CENTRE);
      show({ camera: zoom === undefined ? undefined : { zoom, x } });
    },
  }),
  defineCommand({
    name: "video",
    params: { name: { type: "asset", folder: "videos" } },
    holds: true,
  }),
];

export function parts(): ScreenPart[] {
  const [name, x] = [z.string(), z.number()];
  const text = z.optional(name);
  return [
    {
      entry: "background",
      stored: z.optional(z.object({ name, alt: text })),
      asset: ({ name }: { name: string }) => `backgrounds/${name}`,
    },
    {
      entry: "figures",
      stored: z.array(
        z.object({ kind: z.enum(["character", "prop"]), name, x }),
      ),
      asset: ({ kind, name }: Figure) =>
        kind === "prop" ? `props/${name}` : undefined,
    },
    {
      entry: "looks",
      stored: z.record(name, z.object({ outfit: text, face: text })),
    },
    {
      entry: "camera",
      command: "camera",
      stored: z.optional(z.object({ zoom: x, x })),
    },
  ];
}
