import type { Catalogue } from "../../delivery/index.ts";
import type { Operations } from "../operations.ts";

/** Plays a scene again, until the story leaves it. Nothing of it is saved or remembered. */
export function replay(
  system: Operations,
  { at, end, scenery }: Catalogue["replays"][number],
): void {
  const [file] = at.normalize().split("#");
  system.start({
    at,
    scenery,
    isOver: ({ rest, stack, at: now }) =>
      rest.type === "ending" ||
      (rest.type !== "start" &&
        stack.length === 0 &&
        (now.file !== file || now.index >= end)),
    onExit: "extras",
  });
}
