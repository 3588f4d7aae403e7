import * as z from "zod/mini";
import { defineCommand, type Command, type ScreenPart } from "../command.ts";
import type { Loop } from "../screen.ts";
import { mood } from "./mood.ts";

const TIME = { type: "duration", named: true } as const;
const FLAG = { type: "flag" } as const;
const VOLUME = { type: "percent", named: true } as const;
const SOUND = { type: "asset", folder: "sounds" } as const;

export const commands: Command[] = [
  defineCommand({
    name: "music",
    params: {
      name: { type: "asset", folder: "music" },
      fade: TIME,
      volume: VOLUME,
      loop: FLAG,
      from: TIME,
      once: FLAG,
      next: FLAG,
      after: FLAG,
    },
    check({ loop, from, once }) {
      if (from !== undefined && !loop)
        return "A loop point follows `loop from`.";
      return loop && once
        ? "Music cannot both `loop` and play `once`."
        : undefined;
    },
    apply({ name, volume, loop, from, once }, { screen, show }) {
      const playing = screen.music?.name === name ? screen.music : undefined;
      const loopFrom = loop || once ? from : playing?.loopFrom;
      show({
        music: {
          name,
          volume: volume ?? playing?.volume ?? 1,
          ...(loopFrom && { loopFrom }),
          ...(once && { once }),
        },
      });
    },
  }),
  defineCommand({
    name: "ambience",
    params: { name: SOUND, fade: TIME, volume: VOLUME },
    apply({ name, volume }, { screen, show }) {
      const playing = screen.ambience.find((loop) => loop.name === name);
      const others = screen.ambience.filter((loop) => loop !== playing);
      show({
        ambience: [...others, { name, volume: volume ?? playing?.volume ?? 1 }],
      });
    },
  }),
  mood("audio-filter", "audioFilter", ["muffled", "radio", "echo"]),
  defineCommand({
    name: "sound",
    params: { name: SOUND, volume: VOLUME, from: TIME, to: TIME },
    check: ({ from = 0, to = Infinity }) =>
      to > from ? undefined : "A part must end after it starts.",
  }),
  defineCommand({
    name: "voice",
    params: { name: { type: "asset", folder: "voice" } },
    apply: ({ name }, { voice }) => voice(name),
  }),
  defineCommand({
    name: "stop",
    params: {
      channel: {
        type: "word",
        values: ["music", "ambience", "sound", "voice"],
      },
      name: { ...SOUND, optional: true },
      fade: TIME,
    },
    check: ({ channel, name }) =>
      name && channel !== "ambience"
        ? "Only `stop ambience` takes the name of a sound."
        : undefined,
    apply({ channel, name }, { screen, show }) {
      if (channel === "music") show({ music: undefined });
      if (channel === "ambience")
        show({
          ambience: screen.ambience.filter(
            (loop) => name && loop.name !== name,
          ),
        });
    },
  }),
];

export function parts(): ScreenPart[] {
  const loop = z.object({
    name: z.string(),
    volume: z.number(),
    loopFrom: z.optional(z.number()),
    once: z.optional(z.literal(true)),
  });
  return [
    {
      entry: "music",
      command: "music",
      stored: z.optional(loop),
      asset: ({ name }: Loop) => `music/${name}`,
    },
    {
      entry: "ambience",
      command: "ambience",
      stored: z.array(loop),
      asset: ({ name }: Loop) => `sounds/${name}`,
    },
    {
      entry: "audioFilter",
      command: "audio-filter",
      stored: z.optional(z.string()),
    },
  ];
}
