import { defineCommand, type Command } from "../command.ts";
import type { Screen } from "../screen.ts";

/** A setting of the stage that stays until `off`, or with `here` until the current file or call ends. */
// @__NO_SIDE_EFFECTS__
export function mood(
  name: string,
  entry: keyof Screen,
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
