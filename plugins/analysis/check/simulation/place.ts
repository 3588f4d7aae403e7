// The graph as the simulator plays it. This is the hottest code of the checker, so its loops are plain.
import type { Input } from "../../../../src/story/story.ts";
import type { Edge } from "../proof/graph.ts";
import { holds, type Guard } from "./guards.ts";
import type { Numbers, Reading } from "./readings.ts";

/** A node at which paths begin. */
export interface Place {
  /** The first that is open is taken, unless luck picks or a menu has an answer open. */
  readonly paths: readonly Path[];
  readonly luck: ((state: Numbers) => Path | undefined) | undefined;
  readonly menu: Menu | undefined;
  /** The usual work of a move from there. */
  readonly cost: number;
}

export interface Menu {
  /** The same for each copy of a question, as is the order of the answers. */
  readonly id: number;
  readonly inputs: readonly Input[];
  /** Nothing for an answer that is never open in this copy. */
  readonly answers: readonly (Path | undefined)[];
}

/** An edge, and those that always follow it. */
export interface Path {
  readonly first: Edge;
  readonly guard: Guard;
  readonly changes: readonly Change[];
  /** The id of a node that is a place. */
  readonly to: number;
}

/** Sets a slot to what `value` reads, or else to `add` more than another slot holds. */
export interface Change {
  readonly slot: number;
  readonly value: Reading | undefined;
  readonly from: number;
  readonly add: number;
  readonly least: number;
  readonly most: number;
}

/** Nothing at the end of the story. */
export function pathFrom(
  { paths, luck }: Place,
  state: Numbers,
): Path | undefined {
  if (luck) return luck(state);
  const last = paths.length - 1;
  for (let at = 0; at < last; at++)
    if (holds(paths[at]!.guard, state)) return paths[at];
  return last < 0 ? undefined : paths[last];
}

export function take({ changes }: Path, state: Numbers): void {
  for (let at = 0; at < changes.length; at++) {
    const { slot, value, from, add, least, most } = changes[at]!;
    const wanted = value ? value(state) : state[from]! + add;
    state[slot] = wanted < least ? least : wanted > most ? most : wanted;
  }
}
