// A whole table is too much for one frame of a phone, so when it opens its parts are laid out a few at a time.
import { createMemo, untrack } from "solid-js";
import { gradually } from "../../frames/turns.ts";
import type { TableData } from "../data.ts";
import type { TableState } from "../state.ts";
import type { TableViewProps } from "./props.ts";

const FEWEST_AT_ONCE = 2;
const MOST_TURNS = 12;

export interface GradualLayout {
  has(part: string): boolean;
  /** The parts that the last turn laid out. */
  latest(): string[];
  done(): boolean;
}

/** The one under the top of a stack is there to be uncovered by a drag. */
export function drawnOn(
  path: TableData["paths"][string],
  parts: readonly string[],
): readonly string[] {
  return path.shape === "stack" ? parts.slice(-2) : parts;
}

export function createGradualLayout(props: TableViewProps): GradualLayout {
  const parts = untrack(() =>
    Object.entries(
      props.animate ? (props.table as TableState).paths : {},
    ).flatMap(([id, parts]) =>
      drawnOn((props.data as TableData).paths[id]!, parts),
    ),
  );
  const step = Math.max(FEWEST_AT_ONCE, Math.ceil(parts.length / MOST_TURNS));
  // The last turn lays nothing, and is left for giving the focus.
  const total = parts.length && parts.length + step;
  const count = gradually(() => total, 0, step);
  const waiting = createMemo(() => new Set(parts.slice(count())));
  return {
    has: (part) => !waiting().has(part),
    latest: () => parts.slice(Math.max(0, count() - step), count()),
    done: createMemo(() => count() >= total),
  };
}
