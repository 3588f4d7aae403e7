// Pairs an anchor's landmarks with the ops of a changed scene, in order, as a diff would.
import type { Ops } from "./flow.ts";
import { idPart, isTelling, landmark, printPart } from "./prints.ts";

/** Passing over fifty ops costs as much as one repeated line gains. */
const GAP_COST = 0.02;

export interface Alignment {
  readonly marks: string[];
  /** For each landmark, the index of its op, if it has one. */
  readonly pairs: (number | undefined)[];
  /** How many of the telling landmarks around the anchor were found, and how many there are. */
  readonly support: number;
  readonly telling: number;
  /** A question among them is still there, but out of order. */
  readonly crossed: boolean;
}

interface Chain {
  mark: number;
  index: number;
  score: number;
  previous?: Chain;
}

const scanned = new WeakMap<Ops, string[]>();

export function align(
  marks: string[],
  self: number,
  ops: Ops,
  from = 0,
  to = ops.length,
): Alignment {
  const matches = findMatches(marks, ops, Math.max(from, 0), to);
  const repeats = marks.map(() => 0);
  for (const [, found] of matches) for (const mark of found) repeats[mark]!++;

  // The best chain so far that ends on each landmark.
  const chains: (Chain | undefined)[] = [];
  const worth = (chain: Chain | undefined, index: number): number =>
    chain ? chain.score - GAP_COST * (index - chain.index - 1) : 0;
  let best: Chain | undefined;
  for (const [index, found, seen] of matches) {
    for (const mark of found) {
      let previous: Chain | undefined;
      for (const chain of chains.slice(0, mark))
        if (worth(chain, index) > worth(previous, index)) previous = chain;
      const gain =
        (isTelling(seen) ? 2 : 1) / (repeats[mark] === 1 ? 1 : 2) +
        (seen === marks[mark] ? 0.25 : 0);
      const score = worth(previous, index) + gain;
      const chain = { mark, index, score, previous };
      if (worth(chain, index + 1) > worth(chains[mark], index + 1))
        chains[mark] = chain;
      if (!best || score > best.score + 1e-9) best = chain;
    }
  }

  const pairs: Alignment["pairs"] = marks.map(() => undefined);
  for (; best; best = best.previous) pairs[best.mark] = best.index;
  const around = pairs.filter(
    (_, mark) => mark !== self && isTelling(marks[mark]!),
  );
  return {
    marks,
    pairs,
    support: around.filter((index) => index !== undefined).length,
    telling: around.length,
    crossed: marks.some(
      (mark, at) =>
        /^[CITM]/.test(mark) && pairs[at] === undefined && repeats[at]! > 0,
    ),
  };
}

/** Each op that looks like a landmark, with those landmarks, last first, so that no chain uses an op twice. */
function findMatches(
  marks: string[],
  ops: Ops,
  from: number,
  to: number,
): [index: number, found: number[], seen: string][] {
  const wanted = new Set(marks.flatMap((it) => [printPart(it), idPart(it)]));
  const known = scanned.get(ops) ?? scanned.set(ops, []).get(ops)!;
  const matches: ReturnType<typeof findMatches> = [];
  for (let index = from; index < to && ops[index]; index++) {
    const seen = (known[index] ??= landmark(ops, index));
    // Only a line's or an option's id stands for its text, in any language and through a side file.
    const id = /^[LB]/.test(seen) ? idPart(seen) : "";
    if (!wanted.has(printPart(seen)) && !wanted.has(id)) continue;
    const found = marks.flatMap((mark, at) =>
      printPart(mark) === printPart(seen) || idPart(mark) === id ? at : [],
    );
    matches.push([index, found.reverse(), seen]);
  }
  return matches;
}
