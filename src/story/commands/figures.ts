import * as z from "zod/mini";
import {
  defineCommand,
  type CommandContext,
  type ScreenPart,
} from "../command.ts";
import type { Look } from "../program.ts";
import {
  defined,
  means,
  type Figure,
  type Place,
  type Pose,
} from "../screen.ts";

const FIGURE = { type: "figure" } as const;
const PLACE = { type: "place", named: true } as const;
const WITH = { type: "transition", named: true } as const;
const LOOK = { type: "look" } as const;
const POSE = {
  scale: { type: "number", named: true },
  rotate: { type: "number", named: true },
  flip: { type: "switch" },
  opacity: { type: "percent", named: true },
} as const;

const checkPose = ({ scale = 1 }: Pose): string | undefined =>
  scale >= 0.01 && scale <= 20 ? undefined : "`scale` goes from 0.01 to 20.";

const unlessEmpty = <Given extends object>(given: Given): Given | undefined =>
  Object.keys(given).length > 0 ? given : undefined;

function placed(
  figure: Figure,
  at: number | Place | undefined,
  { scale, rotate, flip, opacity }: Pose,
): Figure {
  const { x, ...place } =
    typeof at === "number"
      ? { x: at }
      : (at ?? { x: figure.x, ...figure.place });
  const kept = Object.entries(figure.pose ?? {}).filter(
    ([key]) => !(at && key in place),
  );
  const pose = {
    ...Object.fromEntries(kept),
    ...defined({ scale, rotate, flip, opacity }),
  };
  return defined({
    ...figure,
    x,
    place: unlessEmpty(place),
    pose: unlessEmpty(pose),
  });
}

/** For the Nth `{variable}` in a look, `looks[N]` has what each value means, and the argument N has the value. */
function dressBy(
  args: { who: { name: string }; look?: Look },
  { dress }: CommandContext,
): void {
  const { looks = [] } = args as { looks?: Record<string, Look>[] };
  dress(args.who.name, args.look);
  looks.forEach((table, slot) =>
    dress(args.who.name, table[(args as never)[slot]]),
  );
}

export const commands = [
  defineCommand({
    name: "show",
    params: {
      who: FIGURE,
      look: LOOK,
      at: PLACE,
      ...POSE,
      behind: { type: "figure", named: true },
      with: WITH,
    },
    check: checkPose,
    apply(args, context) {
      const { who, at, behind } = args;
      const all = context.screen.figures;
      const shown = all.find(({ name }) => name === who.name);
      const figures = all.filter((figure) => figure !== shown);
      const inFront = figures.findIndex(({ name }) => name === behind?.name);
      let layer = shown ? all.indexOf(shown) : figures.length;
      if (inFront >= 0) layer = inFront;
      figures.splice(layer, 0, placed(shown ?? { ...who, x: 50 }, at, args));
      context.show({ figures });
      if (who.kind === "character") dressBy(args, context);
    },
  }),
  defineCommand({
    name: "hide",
    params: { who: { ...FIGURE, values: ["all"] }, with: WITH },
    apply({ who }, { screen, show }) {
      show({
        figures: screen.figures.filter((figure) => !means(who, figure.name)),
      });
    },
  }),
  defineCommand({
    name: "move",
    params: {
      who: FIGURE,
      to: PLACE,
      ...POSE,
      duration: { type: "duration", optional: true },
    },
    check: (args) =>
      "to" in args || Object.keys(POSE).some((key) => key in args)
        ? checkPose(args)
        : "`move` needs a place to move to, such as `to right`.",
    apply(args, { screen, show }) {
      show({
        figures: screen.figures.map((figure) =>
          figure.name === args.who.name
            ? placed(figure, args.to, args)
            : figure,
        ),
      });
    },
  }),
  defineCommand({
    name: "with",
    params: { transition: { type: "transition" } },
  }),
  // No writer can spell it. The compiler puts it before a line for a look that the line itself cannot hold.
  defineCommand({
    name: "(look)",
    params: { who: FIGURE, look: LOOK },
    apply: dressBy,
  }),
];

export function parts(): ScreenPart[] {
  const [text, number] = [z.string(), z.number()];
  const pose = {
    scale: number,
    rotate: number,
    flip: z.boolean(),
    opacity: number,
  };
  const y = z.union([number, z.literal("bottom")]);
  const figure = z.object({
    kind: z.enum(["character", "prop"]),
    name: text,
    x: number,
    place: z.optional(z.partial(z.object({ y, ...pose }))),
    pose: z.optional(z.partial(z.object(pose))),
    motion: z.optional(text),
  });
  return [
    {
      entry: "figures",
      stored: z.array(figure),
      asset: ({ kind, name }: Figure) =>
        kind === "prop" ? `props/${name}` : undefined,
    },
    {
      entry: "looks",
      stored: z.record(text, z.record(text, z.optional(text))),
    },
  ];
}
