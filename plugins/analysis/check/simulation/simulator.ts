// Plays the graph of the proofs on plain numbers, many times faster than the machine plays the story.
// The graph does not hold all of a story, so what is found here is only a lead, for the machine to confirm.
import type { Expression } from "../../../../src/story/expression.ts";
import { StoryFault } from "../../../../src/story/fault.ts";
import { memoise } from "../../../../src/story/maps.ts";
import type {
  Op,
  OpOf,
  Option,
  PoolEvent,
} from "../../../../src/story/program.ts";
import type { Input } from "../../../../src/story/story.ts";
import type { Gauge } from "../mechanics/gauge.ts";
import { isQuestion, type Block } from "../model/blocks.ts";
import { compare } from "../model/vector.ts";
import { isEligible } from "../proof/departures.ts";
import type { Edge, Node } from "../proof/graph.ts";
import type { Stretches } from "../proof/stretches.ts";
import { nodeOf } from "../search/model.ts";
import { optionsAt } from "../search/options.ts";
import {
  measureIn,
  type PlayState,
  type Values,
} from "../search/play-state.ts";
import type { Survey } from "../search/survey.ts";
import { Lottery } from "./lottery.ts";
import { Meter } from "./meter.ts";
import { Paths } from "./paths.ts";
import type { Menu, Path, Place } from "./place.ts";
import type { Numbers, Reading } from "./readings.ts";

export class Simulator {
  /** By node. */
  readonly places: readonly (Place | undefined)[];
  readonly paths: Paths;
  readonly meter = new Meter();
  private readonly survey: Survey;
  private readonly ways: readonly (readonly Edge[])[];
  /** The values last asked about, and the state for them. */
  private loaded: Values = [];
  private readonly numbers: Numbers;
  private menus = 0;
  /** The event just drawn, for a pool whose draws share one node. */
  private drawn = 0;
  private readonly menuId = memoise<Op, number>(() => this.menus++);

  private readonly waysByBlock = memoise(
    ({ id }: Node) => new Map(this.ways[id]!.map((way) => [way.to.block, way])),
  );

  private readonly lotteryOf = memoise((events: readonly PoolEvent[]) => {
    const { lowering } = this.survey.model;
    const amount = (expression: Expression): number | Reading => {
      const term = lowering.term(expression);
      return typeof term === "number" ? term : this.paths.read(term);
    };
    const tickets = events.map((event) => ({
      guard: this.paths.guardOf(isEligible(lowering, event), event.if),
      weight: amount(event.weight ?? 1),
      priority: amount(event.priority ?? 0),
    }));
    return new Lottery(this.paths.streams, tickets);
  });

  /** A playthrough can be stopped at each block that the survey has open. */
  constructor(
    survey: Survey,
    { from, through, shape }: Stretches,
    gauge: Gauge,
  ) {
    const isPlace = ({ id, block }: Node): boolean =>
      from.has(id) ||
      (through.has(id) &&
        (isQuestion(block) || isDraw(block) || survey.open.has(block)));
    this.survey = survey;
    this.ways = shape.ways;
    this.paths = new Paths(survey.model, gauge, this.meter, isPlace);
    this.places = survey.model.flow.graph.nodes.map((node) =>
      isPlace(node) ? this.placeAt(node) : undefined,
    );
    this.numbers = new Float64Array(this.paths.slots);
    for (let id = 0; id < this.paths.time; id++)
      this.numbers[id] = measureIn([], survey.model.flow.quantities[id]!)[0];
  }

  /** At time 0, with no draw made. */
  stateOf(values: Values): Numbers {
    const { lowering, registers } = this.survey.model;
    const { numbers } = this;
    compare(this.loaded, values, (id) => {
      for (const quantity of lowering.partsOf(registers.all[id]!).values())
        if (quantity.id < this.paths.time)
          numbers[quantity.id] = measureIn(values, quantity)[0];
    });
    this.loaded = values;
    this.meter.work += numbers.length / 4;
    return numbers.slice();
  }

  /** For a state that waits. */
  menuAt(state: PlayState): Menu {
    return this.places[nodeOf(this.survey.model, state).id]!.menu!;
  }

  private placeAt(node: Node): Place {
    const { block, id } = node;
    const { op } = block;
    if (block.kind === "pool") return this.poolAt(node);
    if (op?.op === "draw") return this.drawAt(node, op);
    if (op?.op === "random") return this.randomAt(node, op);
    if (isQuestion(block))
      return op!.op === "choice"
        ? this.choiceAt(node, op!)
        : this.inputAt(node);
    // Of the two ways of an `if`, only the first is tested.
    const test = op?.op === "if" ? op.test : undefined;
    return placeOf(
      this.ways[id]!.map((way) => this.paths.from(node, way, test)),
    );
  }

  private choiceAt(node: Node, op: OpOf<"choice">): Place {
    const { blocks } = this.survey.model;
    const listed = op.options.filter((option) => !option.else);
    const bodies = listed.map(({ to }) => blocks.after(node.block, to));
    const inputs = listed.map(({ id }): Input => ({ type: "choose", id }));
    const answers = listed.map((option, at) =>
      this.pathTo(node, bodies[at]!, testOf(option)),
    );
    const taken = new Set(bodies);
    const others = this.ways[node.id]!.flatMap((way) =>
      taken.has(way.to.block) ? [] : this.paths.from(node, way),
    );
    if (op.timeout !== undefined) {
      inputs.unshift({ type: "timeout" });
      answers.unshift(others[0]);
    }
    return placeOf(others, undefined, { id: this.menuId(op), inputs, answers });
  }

  /** Its answers are those that were worth giving when a real playthrough came there. */
  private inputAt(node: Node): Place {
    const { model, witnesses } = this.survey;
    const [way] = this.ways[node.id]!;
    const before = way && witnesses[node.block.id];
    const state = before && model.walker.advance(before);
    const asks = state && !(state instanceof StoryFault) && state.rest;
    const options = asks ? optionsAt(model, state) : [];
    return placeOf([], undefined, {
      id: this.menuId(node.block.op!),
      inputs: options.map(({ input }) => input),
      answers: options.map(({ sets }) =>
        this.paths.from(node, { ...way!, sets }),
      ),
    });
  }

  private drawAt(node: Node, { id, events = [] }: OpOf<"draw">): Place {
    const { blocks } = this.survey.model;
    const lottery = this.lotteryOf(events);
    const stream = this.paths.streams.named(id);
    const shared = this.pathTo(node, blocks.pool);
    const own = shared ? [] : this.pathsToEvents(node, events);
    const none = this.pathTo(node, blocks.after(node.block));
    const luck = (state: Numbers): Path | undefined => {
      this.drawn = lottery.draw(stream, state);
      return this.drawn < events.length ? (shared ?? own[this.drawn]) : none;
    };
    return { ...placeOf([], luck), cost: 6 + 1.5 * events.length };
  }

  private poolAt(node: Node): Place {
    const { graph, predecessors } = this.survey.model.flow;
    const draw = graph.nodes[predecessors[node.id]![0]!]!.block.op;
    const paths = this.pathsToEvents(node, (draw as OpOf<"draw">).events ?? []);
    return placeOf([], () => paths[this.drawn]);
  }

  private pathsToEvents(
    node: Node,
    events: readonly PoolEvent[],
  ): (Path | undefined)[] {
    const { blocks } = this.survey.model;
    return events.map(({ target }) => this.pathTo(node, blocks.target(target)));
  }

  private randomAt(
    node: Node,
    op: OpOf<"cycle" | "sequence" | "random">,
  ): Place {
    const { blocks } = this.survey.model;
    const { streams } = this.paths;
    const items = op.options.flatMap(
      ({ to }) => this.pathTo(node, blocks.after(node.block, to)) ?? [],
    );
    const none = this.pathTo(node, blocks.after(node.block, op.end));
    const tickets = items.map(({ guard }) => ({
      guard,
      weight: 1,
      priority: 0,
    }));
    const [lottery, stream] = [
      new Lottery(streams, tickets),
      streams.named(op.id),
    ];
    return placeOf(
      items,
      (state) => items[lottery.draw(stream, state)] ?? none,
    );
  }

  private pathTo(
    node: Node,
    block: Block,
    test?: Expression,
  ): Path | undefined {
    const way = this.waysByBlock(node).get(block);
    return way && this.paths.from(node, way, test);
  }
}

const isDraw = ({ op }: Block): boolean =>
  op?.op === "draw" || op?.op === "random";

function placeOf(paths: Path[], luck?: Place["luck"], menu?: Menu): Place {
  const all = [...paths, ...(menu?.answers ?? [])];
  const changes = all.reduce((sum, one) => sum + (one?.changes.length ?? 0), 0);
  const cost = 2 + paths.length / 2 + changes / (all.length || 1);
  return { paths, luck, menu, cost };
}

function testOf(option: Option): Expression {
  const { id, once, if: shown = true, needs = true } = option;
  return ["&&", once ? ["==", ["visits", id], 0] : true, ["&&", shown, needs]];
}
