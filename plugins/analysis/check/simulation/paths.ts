// Makes the edges of the graph into paths, and gives out the slots of a state.
import type { Expression } from "../../../../src/story/expression.ts";
import { memoise } from "../../../../src/story/maps.ts";
import type { Gauge } from "../mechanics/gauge.ts";
import { isQuestion } from "../model/blocks.ts";
import type { Edge, Node } from "../proof/graph.ts";
import {
  ANYTHING,
  isUncertain,
  isVague,
  quantitiesIn,
  quantityOf,
  type Assignment,
  type Range,
  type Term,
} from "../proof/terms.ts";
import type { Model } from "../search/model.ts";
import { Evaluator } from "./evaluator.ts";
import { guardOf, type Guard } from "./guards.ts";
import type { Meter } from "./meter.ts";
import type { Change, Path } from "./place.ts";
import { readingOf, type Numbers, type Reading } from "./readings.ts";
import { Streams } from "./streams.ts";

export class Paths {
  /** How many a state needs. */
  slots: number;
  /** Where a state holds how many moves have taken time. The quantities come before it. */
  readonly time: number;
  readonly streams: Streams;
  /** A slot that always holds zero. */
  private readonly zero: number;
  private readonly spares: number[] = [];
  private readonly evaluator: Evaluator;
  private readonly model: Model;
  private readonly gauge: Gauge;
  private readonly isPlace: (node: Node) => boolean;

  /** Where a state holds the node that a scene goes back to, if its callers share one copy of it. */
  private readonly callerOf = memoise<Node["context"], number>(
    () => this.slots++,
  );

  private readonly termsAt = memoise(({ id }: Node) => {
    const terms = this.gauge.sources.shape.ways[id]!.flatMap(
      ({ guard, sets }) => [guard, ...sets.map(([, term]) => term)],
    );
    return { draw: terms.some(isUncertain), areVague: terms.some(isVague) };
  });

  readonly read = (term: Term): Reading => readingOf(term, this.streams.draws);

  constructor(
    model: Model,
    gauge: Gauge,
    meter: Meter,
    isPlace: (node: Node) => boolean,
  ) {
    const { registers, lowering } = model;
    for (const register of registers.all)
      if (register.matters) lowering.partsOf(register);
    this.slots = lowering.quantities.length;
    this.time = this.slots++;
    this.zero = this.slots++;
    this.streams = new Streams(meter, () => this.slots++);
    this.evaluator = new Evaluator(model, this.streams, meter);
    this.model = model;
    this.gauge = gauge;
    this.isPlace = isPlace;
  }

  /** `test` is what the edge's guard was made from. */
  from(start: Node, first: Edge, test?: Expression): Path {
    const { ways } = this.gauge.sources.shape;
    const changes = this.changesOn(start, first);
    let node = first.to;
    for (; !this.isPlace(node); node = ways[node.id]![0]!.to)
      changes.push(...this.changesOn(node, ways[node.id]![0]!));
    const guard = this.wayBack(start, first) ?? this.guardOf(first.guard, test);
    return { first, guard, changes, to: node.id };
  }

  guardOf(term: Term, test?: Expression): Guard {
    return test !== undefined && isVague(term)
      ? { limits: [], rest: this.evaluator.test(test) }
      : guardOf(term, this.read);
  }

  private wayBack({ block, context }: Node, { to }: Edge): Guard | undefined {
    if (block.kind !== "leave" || context.given) return undefined;
    const limits = [
      { slot: this.callerOf(context), least: to.id, most: to.id },
    ];
    return { limits, rest: undefined };
  }

  private changesOn(node: Node, { sets, to }: Edge): Change[] {
    const { gauge, time } = this;
    const { block, context } = node;
    const { op } = block;
    const terms = this.termsAt(node);
    const changes =
      op?.op === "set" && terms.areVague
        ? [this.effect(this.evaluator.assignment(op.name, op.value))]
        : this.allAtOnce(sets);
    if (terms.draw) changes.push(this.effect(this.streams.moveOn));
    if (op && to.context !== context && !to.context.given) {
      const back = context.nodes.get(this.model.blocks.after(block))!;
      changes.push(change(this.callerOf(to.context), this.zero, back.id));
    }
    if (gauge.clocks.size > 0 ? gauge.ticks(block) : isQuestion(block))
      changes.push(change(time, time, 1));
    return changes;
  }

  /** Where one reads what another sets, their values wait in spare slots. */
  private allAtOnce(sets: readonly Assignment[]): Change[] {
    const isTangled = sets.some(([, term], at) =>
      sets.slice(0, at).some(([set]) => quantitiesIn(term).includes(set)),
    );
    if (!isTangled) return sets.map((set) => this.changeOf(set[0].id, set));
    const spares = sets.map((_, at) => (this.spares[at] ??= this.slots++));
    return [
      ...sets.map((set, at) => this.changeOf(spares[at]!, set)),
      ...sets.map(([{ id }], at) => change(id, spares[at]!, 0)),
    ];
  }

  private changeOf(slot: number, [quantity, term]: Assignment): Change {
    const { limits, initial } = quantity;
    if (typeof term === "number") return change(slot, this.zero, term, limits);
    // Most often it is an argument, which goes back to its default after the call.
    if (term[0] === "any") return change(slot, this.zero, initial[0]);
    if (term[0] === "+" || term[0] === "-") {
      const [from, by] = [quantityOf(term[1]), term[2]];
      if (from && typeof by === "number")
        return change(slot, from.id, term[0] === "+" ? by : -by, limits);
    }
    return change(slot, 0, 0, limits, this.read(term));
  }

  private effect(run: (state: Numbers) => void): Change {
    return change(this.zero, 0, 0, ANYTHING, (state) => {
      run(state);
      return 0;
    });
  }
}

function change(
  slot: number,
  from: number,
  add: number,
  [least, most]: Range = ANYTHING,
  value?: Reading,
): Change {
  return { slot, value, from, add, least, most };
}
