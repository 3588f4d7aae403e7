import {
  defineCommand,
  type Command,
  type CommandContext,
} from "../command.ts";

/** A setting of the stage that stays until `off`, or with `here` until the current file or call ends. */
function mood(
  name: string,
  entry: Parameters<CommandContext["scope"]>[0],
  values: string[],
): Command {
  return defineCommand({
    name,
    params: {
      name: { type: "word", values: [...values, "off"] },
      here: { type: "flag" },
    },
    apply({ name, here = false }, { show, scope }) {
      scope(entry, here);
      show({ [entry]: name === "off" ? undefined : name });
    },
  });
}

export const moodCommands: Command[] = [
  mood("filter", "filter", [
    "sepia",
    "grayscale",
    "blur",
    "night",
    "dream",
    "invert",
  ]),
  mood("frame", "frame", ["flashback", "letterbox", "vignette"]),
  mood("audio-filter", "audioFilter", ["muffled", "radio", "echo"]),
  mood("weather", "weather", ["rain", "snow"]),
];
