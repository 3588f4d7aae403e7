// The features that the people share. The origin is between the eyes.
import {
  flat,
  inside,
  pair,
  palette,
  piece,
  place,
  strip,
  type Art,
} from "../paper.ts";
import { box, oval } from "../shapes.ts";

export interface Expression {
  /** How far the lids are open: about 30 at rest, and 0 for eyes shut with laughing. Below that, they are simply shut. */
  open: number;
  /** How high the brows are raised. */
  brow: number;
  /** Degrees. Above zero the brows frown, and below it they plead. */
  frown: number;
  mouth: keyof typeof MOUTHS;
  gaze?: readonly [x: number, y: number];
}

export interface Complexion {
  skin: string;
  shade: string;
  cheek: string;
  lip: string;
  brow: string;
  iris: string;
}

const THROAT = "#4a1c2c";
const GRIN = "M-42-8Q0 2 42-10C38 22 20 36 0 36S-38 22-42-8Z";

const MOUTHS = {
  level: (lip: string): Art => flat("M-32 0Q0 7 34-5Q22 15 0 15T-32 0Z", lip),
  smile: (lip: string): Art => [
    flat("M-44-8Q0 8 44-10Q30 28 0 28T-44-8Z", lip),
    flat("M-33-1Q0 9 33-3Q22 14 0 14T-33-1Z", palette.paper),
  ],
  gentle: (lip: string): Art => flat("M-38-6Q0 12 38-6Q24 21 0 21T-38-6Z", lip),
  grin: (): Art => [
    flat(GRIN, THROAT),
    inside(
      GRIN,
      flat(oval(2, 36, 24, 14), palette.coral),
      flat("M-44-12H44V2Q0 16-44 2Z", palette.paper),
    ),
  ],
  pursed: (lip: string): Art =>
    flat("M-28 12Q-12-1 2 1T28 9Q0 13-28 12Z", lip) +
    strip("M-28 12Q0 5 28 9", lip, 6),
  down: (lip: string): Art => flat("M-28 16Q-16-3 0-3T28 16Q0 6-28 16Z", lip),
  speak: (lip: string): Art => [
    flat("M-28 0Q0-6 28-1Q24 28 0 28T-28 0Z", lip),
    flat("M-21 4Q0 0 21 3Q17 22 0 22T-21 4Z", THROAT),
  ],
  round: (lip: string): Art => [
    flat(oval(0, 12, 18, 22), lip),
    flat(oval(0, 12, 12, 16), THROAT),
  ],
};

function eye(look: Expression, iris: string, side: number): Art {
  const { open, frown, gaze: [x, y] = [0, 0] } = look;
  if (open < 0)
    return flat("M-27 4C-16 20 18 20 31 2C16 11-14 11-27 4Z", palette.ink);
  if (open === 0)
    return flat("M-27 8C-18-20 18-20 29 8C14-8-14-8-27 8Z", palette.ink);

  // A wide eye is also rounder.
  const bulge = Math.max(22, open * 0.72);
  const lid = (rise: number): string =>
    `C${-bulge} ${frown * 0.35 - rise} ${bulge - 2} ${-frown * 0.35 - rise}`;
  const white = `M-27 6${lid(open)} 28 4C20 26-18 27-27 6Z`;
  const radius = open > 40 ? 15 : 17;
  return [
    flat(white, "#fffdf6"),
    inside(
      white,
      // The far eye is drawn mirrored, but both must look the same way.
      place(
        { x: x * side - 2, y, flip: side < 0 },
        flat(oval(0, 1, radius), iris),
        flat(oval(0, 1, radius * 0.62), palette.ink),
        flat(oval(-5, -3, 4.2), "#fff"),
      ),
    ),
    flat(
      `M-28 7${lid(open + 9)} 35 3L27 6C${bulge - 2} ${-frown * 0.35 - open + 2} ${-bulge} ${frown * 0.35 - open + 2} -28 7Z`,
      palette.ink,
    ),
  ];
}

/** How far the eyes are from the middle, and the mouth below them. */
export type Spacing = Record<"eyes" | "mouth", number>;

export const cheeks = (colours: Complexion, { eyes }: Spacing): Art =>
  pair(flat(oval(eyes + 22, 56, 28, 24), colours.cheek, 0.6));

const bothSides = ({ eyes }: Spacing, draw: (side: number) => Art): Art =>
  [1, -1].map((side) => place({ x: eyes * side, flip: side < 0 }, draw(side)));

const BROW = "M-30 5Q-28-7-14-8Q14-12 34 5Q8-2-30 5Z";

/** The layers that change with an expression, each with a picture for every one. Each person has a nose of their own. */
export function features(
  faces: Record<string, Expression>,
  colours: Complexion,
  spacing: Spacing,
): Record<string, Art> {
  const eyes = (look: Expression): Art =>
    bothSides(spacing, (side) => eye(look, colours.iris, side));
  const mouth = (shape: Expression["mouth"]): Art =>
    place({ y: spacing.mouth }, MOUTHS[shape](colours.lip));
  const layers: Record<string, Art> = {
    "eyes/shut": eyes({ ...faces.neutral!, open: -1 }),
    "mouth/open": mouth("speak"),
  };
  for (const [name, look] of Object.entries(faces)) {
    layers[`eyes/${name}`] = eyes(look);
    layers[`mouth/${name}`] = mouth(look.mouth);
    layers[`brows/${name}`] = bothSides(spacing, () =>
      place(
        { x: 2, y: -46 - look.brow, turn: -look.frown },
        piece(BROW, colours.brow, 1.5),
      ),
    );
  }
  return layers;
}

/** Makes something else of each layer, such as a whole sheet. */
export const eachLayer = <Made>(
  layers: Record<string, Art>,
  make: (art: Art) => Made,
): Record<string, Made> =>
  Object.fromEntries(
    Object.entries(layers).map(([name, art]) => [name, make(art)]),
  );

/** The head and ears, folded down the middle so that one half is in shade. */
export function head(outline: string, ear: number, colours: Complexion): Art {
  return [
    pair(
      piece(oval(ear, 22, 22, 29), colours.skin, 3),
      flat(oval(ear + 4, 22, 9, 15), colours.shade),
    ),
    piece(outline, colours.skin, 7),
    inside(outline, flat(box(0, -200, 200, 400), colours.shade, 0.28)),
  ];
}
