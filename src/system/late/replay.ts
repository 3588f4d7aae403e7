import type { State } from "../../story/state.ts";
import { own } from "../../story/values.ts";
import type { Shell } from "../shell.ts";

/**
 * Plays a scene again, from `at` until the story leaves its file or comes to the next of `others`.
 * Nothing of it is saved or remembered.
 */
export function replay(
  shell: Shell,
  at: string,
  others: readonly { at: string }[],
): void {
  const [file, section] = at.split("#");

  function isOver({ stack, at: now, rest }: State): boolean {
    if (rest.type === "start" || stack.length > 0) return false;
    if (now.file !== file || rest.type === "ending") return true;
    const labels = shell.story().scene(file)?.labels;
    const start = own(labels, section ?? "") ?? 0;
    return others.some((other) => {
      const index =
        other.at.startsWith(`${file}#`) &&
        own(labels, other.at.slice(file.length + 1));
      return !!index && index > start && index <= now.index;
    });
  }

  shell.system.start({ at, isOver, onExit: () => shell.system.goto("extras") });
}
