import { loadOptions } from "../../../plugins/analysis/saves/load-options.ts";
import {
  compile,
  playTo,
  resume,
  saveOf,
  start,
  type Sources,
} from "../support.ts";

export type Changes = Record<string, string[]>;
export const edit = (lines: string[], changes: Changes) =>
  lines.flatMap((line) => changes[line] ?? [line]);

/** Saves on a line of `before`, and gives the function that loads that save into another story. */
export function saved(
  before: Sources,
  line: string,
  answers: string[] = [],
  times = 1,
) {
  const text = saveOf(playTo(start(compile(before)), line, answers, times));
  return (after: Sources) => {
    const project = compile(after);
    return resume(text, project, loadOptions(project));
  };
}

/** No trace has an answer for it, so a replay stops there. */
export const NEW_CHOICE = ["- Wave", "  Hi.", "- Nod", ""];

export const BACKLOG = { kind: "backlog", name: "" };
/** On the saved line with all its values, and without the way there. */
export const RELOCATED = {
  outcome: "updated",
  by: "relocation",
  changed: [],
  lost: [BACKLOG],
};
