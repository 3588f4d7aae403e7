import { defineCommand, type ScreenPart } from "../command.ts";
import { defined, type Backdrop } from "../screen.ts";
import { storedBackdrop } from "./stored.ts";

export const commands = [
  defineCommand({
    name: "bg",
    params: {
      name: { type: "asset", folder: "backgrounds" },
      alt: { type: "text", optional: true },
      cover: { type: "flag" },
      contain: { type: "flag" },
      focus: { type: "point", named: true },
      with: { type: "transition", named: true },
      keep: { type: "flag" },
    },
    apply({ name, alt, cover, contain, focus, keep }, { screen, show }) {
      const fit = contain ? "contain" : cover ? "cover" : undefined;
      // Back from an event picture, the scene is as it was left.
      const returns = screen.cg && screen.background?.name === name;
      show({
        background: defined<Backdrop>({
          name,
          alt: alt || undefined,
          fit,
          focus,
        }),
        cg: undefined,
        figures: keep || returns ? screen.figures : [],
      });
    },
  }),
];

export const parts = (): ScreenPart[] => [
  {
    entry: "background",
    stored: storedBackdrop(),
    asset: ({ name }: Backdrop) => `backgrounds/${name}`,
  },
];
