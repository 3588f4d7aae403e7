import { createEffect, createSignal } from "solid-js";
import { afterPaintIfWanted } from "./turns.ts";

/** Adds a chore, unless it is already waiting. */
export type WhenStill = (chore: () => void) => void;

/** Work that can wait is done a chore at a time, and only while nothing on screen is moving. */
export function createChores(isStill: () => boolean): WhenStill {
  const [waiting, setWaiting] = createSignal<readonly (() => void)[]>([]);
  createEffect(() => {
    const [next] = waiting();
    if (!next || !isStill()) return;
    afterPaintIfWanted(() => {
      setWaiting((chores) => chores.slice(1));
      next();
    });
  });
  return (chore) =>
    void setWaiting((chores) =>
      chores.includes(chore) ? chores : [...chores, chore],
    );
}
