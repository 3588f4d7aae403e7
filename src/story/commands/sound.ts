import * as z from "zod/mini";
import { defineCommand, type Command, type ScreenPart } from "../command.ts";
import type { Loop } from "../screen.ts";
import { mood } from "./mood.ts";

const FADE = { type: "duration", named: true } as const;
const VOLUME = { type: "percent", named: true } as const;
const SOUND = { type: "asset", folder: "sounds" } as const;

export const commands: Command[] = [
  defineCommand({
    name: "music",
    params: {
      name: { type: "asset", folder: "music" },
      fade: FADE,
      volume: VOLUME,
    },
    apply({ name, volume }, { screen, show }) {
      const playing = screen.music?.name === name ? screen.music : undefined;
      show({ music: { name, volume: volume ?? playing?.volume ?? 1 } });
    },
  }),
  defineCommand({
    name: "ambience",
    params: { name: SOUND, fade: FADE, volume: VOLUME },
    apply({ name, volume }, { screen, show }) {
      const playing = screen.ambience.find((loop) => loop.name === name);
      const others = screen.ambience.filter((loop) => loop !== playing);
      show({
        ambience: [...others, { name, volume: volume ?? playing?.volume ?? 1 }],
      });
    },
  }),
  mood("audio-filter", "audioFilter", ["muffled", "radio", "echo"]),
  defineCommand({ name: "sound", params: { name: SOUND, volume: VOLUME } }),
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
      fade: FADE,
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
  const loop = z.object({ name: z.string(), volume: z.number() });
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
