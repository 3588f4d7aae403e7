import { hash } from "../src/story/hash.ts";

export type Between = (low: number, high: number) => number;

/** Random numbers that are the same on every run, so that remaking the sample changes no file. */
export function seeded(name: string): Between {
  let state = hash(name);
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + (state / 2 ** 32) * (high - low);
  };
}
