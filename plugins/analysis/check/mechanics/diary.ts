// Answers that are written into a list, such as a week's plan, and carried out later by a fork that reads them back.
import { append } from "../../../../src/story/maps.ts";
import type { Register } from "../model/registers.ts";
import type { Gate, LoopShape } from "../proof/loop-shape.ts";
import { isQuestion } from "../model/blocks.ts";
import type { Edge, Node } from "../proof/graph.ts";
import { choiceIn, quantityOf, type Quantity } from "../proof/terms.ts";

/** How many nodes into an option its entry is looked for. */
const REACH = 6;

export class Diary {
  /** By the node that an option leads to: the way that carries it out. */
  readonly tasks = new Map<number, Gate>();
  /** Every such way, under any chain of calls. */
  readonly ways = new Set<Edge>();
  /** By the node that carries an answer out, from a list or from a plain variable: the options that give it. */
  readonly origins = new Map<Node, Gate[]>();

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
        for (const [store, text] of entriesAfter(shape, to.id)) {
          const gates = (readers.get(text) ?? []).filter(
            ({ variable }) =>
              variable.variable.type !== "list" && isMadeFrom(variable, store),
          );
          for (const { way } of gates)
            append(this.origins, way.to, { fork: id, way: option });
          if (store.variable.type !== "list" || this.tasks.has(to.id)) continue;
          for (const { way } of gates) this.ways.add(way);
          if (gates[0]) this.tasks.set(to.id, gates[0]);
        }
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

/** The texts that are put into a list or a variable. */
function entriesAfter(
  { ways }: LoopShape,
  start: number,
): [Register, number][] {
  const entries = new Map<Register, number>();
  for (let [node, left] = [start, REACH]; left > 0; left--) {
    const [way] = ways[node]!;
    if (!way) break;
    // What a list holds past its end means nothing.
    const empties = way.sets.some(
      ([{ counts, register }, term]) =>
        counts && term === 0 && register.variable.type === "list",
    );
    for (const [{ counts, register }, term] of empties ? [] : way.sets) {
      const text = choiceIn(term)?.[2] ?? term;
      const isNew =
        !counts && !register.variable.loop && !entries.has(register);
      if (isNew && typeof text === "number") entries.set(register, text);
    }
    if (isQuestion(way.to.block)) break;
    node = way.to.id;
  }
  return [...entries];
}

function isMadeFrom(variable: Register, store: Register): boolean {
  const found = new Set([variable]);
  for (const { sources } of found) for (const one of sources) found.add(one);
  return found.has(store);
}
