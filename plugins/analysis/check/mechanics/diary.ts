// Answers that are written into a list, such as a week's plan, and carried out later by a fork that reads them back.
import { append } from "../../../../src/story/maps.ts";
import type { Register } from "../model/registers.ts";
import type { Gate, LoopShape } from "../proof/loop-shape.ts";
import { isQuestion } from "../model/blocks.ts";
import type { Edge } from "../proof/graph.ts";
import { choiceIn, quantityOf, type Quantity } from "../proof/terms.ts";

/** How many nodes into an option its entry is looked for. */
const REACH = 6;

export class Diary {
  /** By the node that an option leads to: the way that carries it out. */
  readonly tasks = new Map<number, Gate>();
  /** For every such way, under any chain of calls: an option that leads to it. */
  readonly ways = new Map<Edge, Gate>();

  constructor(shape: LoopShape) {
    /** By the number of a text: the ways that are taken when a variable holds it. */
    const readers = new Map<number, (Gate & { variable: Register })[]>();
    shape.ways.forEach((ways, fork) => {
      for (const way of ways) {
        const [quantity, text] = textTestedBy(way) ?? [];
        if (quantity)
          append(readers, text!, { fork, way, variable: quantity.register });
      }
    });
    if (readers.size === 0) return;

    for (const { id, block } of shape.flow.graph.nodes) {
      for (const option of isQuestion(block) ? shape.ways[id]! : []) {
        const { to } = option;
        const [list, text] = entryAfter(shape, to.id) ?? [];
        const gates = (list ? readers.get(text!) : undefined)?.filter(
          ({ variable }) =>
            variable.variable.type !== "list" && isMadeFrom(variable, list!),
        );
        for (const { way } of gates ?? [])
          this.ways.set(way, { fork: id, way: option });
        if (gates?.[0]) this.tasks.set(to.id, gates[0]);
      }
    }
  }
}

function textTestedBy({ guard }: Edge): [Quantity, number] | undefined {
  if (typeof guard === "number" || guard[0] !== "==") return undefined;
  const [quantity, text] = [quantityOf(guard[1]), guard[2]];
  return quantity?.counts === false && typeof text === "number"
    ? [quantity, text]
    : undefined;
}

/** The first text that is put into a list. */
function entryAfter(
  { ways }: LoopShape,
  start: number,
): [Register, number] | undefined {
  for (let [node, left] = [start, REACH]; left > 0; left--) {
    const [way] = ways[node]!;
    if (!way) break;
    for (const [{ counts, register }, term] of way.sets) {
      const text = choiceIn(term)?.[2] ?? term;
      if (
        !counts &&
        register.variable.type === "list" &&
        !register.variable.loop &&
        typeof text === "number"
      )
        return [register, text];
    }
    if (isQuestion(way.to.block)) break;
    node = way.to.id;
  }
  return undefined;
}

function isMadeFrom(variable: Register, list: Register): boolean {
  const found = new Set(variable.sources);
  for (const { sources } of found) for (const one of sources) found.add(one);
  return found.has(list);
}
