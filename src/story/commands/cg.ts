import { defineCommand, type ScreenPart } from "../command.ts";
import { defined, type Backdrop } from "../screen.ts";
import { storedBackdrop } from "./stored.ts";

const eventOf = (name = ""): string => name.split("/")[0]!;

export const commands = [
  defineCommand({
    name: "cg",
    params: {
      name: { type: "asset", folder: "cgs" },
      cover: { type: "flag" },
      focus: { type: "point", named: true },
      with: { type: "transition", named: true },
    },
    apply({ name, cover, focus }, { screen, show }) {
      // A variant is framed as the picture before it was.
      const isVariant = eventOf(screen.cg?.name) === eventOf(name);
      const fit = cover || focus !== undefined ? "cover" : undefined;
      show({
        cg: {
          ...(isVariant && screen.cg),
          ...defined<Backdrop>({ name, fit, focus }),
        },
        // Zoomed in on a figure, the camera would crop it.
        camera: isVariant ? screen.camera : undefined,
      });
    },
  }),
];

export const parts = (): ScreenPart[] => [
  {
    entry: "cg",
    stored: storedBackdrop(),
    asset: ({ name }: Backdrop) => `cgs/${name}`,
  },
];
