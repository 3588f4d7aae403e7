// The answers that lead through some gates, and what the guards on the way ask of the player.
import { groupBy, memoise } from "../../../../../src/story/maps.ts";
import type { Gauge } from "../../mechanics/gauge.ts";
import { hopefully } from "../../mechanics/odds.ts";
import {
  atomsIn,
  mapAtoms,
  type Formula,
  type Gap,
} from "../../proof/formula.ts";
import type { Edge } from "../../proof/graph.ts";
import type { Gate } from "../../proof/loop-shape.ts";
import { isUncertain, quantitiesIn, type Quantity } from "../../proof/terms.ts";
import { guardOf } from "../../simulation/guards.ts";
import { readingOf } from "../../simulation/readings.ts";
import type { Simulator } from "../../simulation/simulator.ts";
import type { Pick } from "../rules/strategy.ts";

export interface Passage {
  /** The last of its gates. */
  readonly end: Edge | undefined;
  /** None, if it comes by itself. */
  readonly picks: readonly Pick[];
  /** Without what only time or luck decides. */
  readonly asks: Formula;
  /** What its options need and soon use up, such as money. */
  readonly supplies: readonly Gap[];
  /** Whether its options need anything else, so that they may be closed. */
  readonly mayClose: boolean;
  /** A menu on it that comes only once. */
  readonly onlyChance: number | undefined;
  /** If its last answer is given in an event, or on a fixed day: how many there are to pick from. */
  readonly eventOptions: number | undefined;
  /** A guess at how often its first answer leads to its end. */
  readonly odds: number;
}

const IF_ODDS = 0.5;
const DRAW_ODDS = 0.1;
const MAX_ORIGINS = 4;

export class Passages {
  private readonly gauge: Gauge;
  private readonly simulator: Simulator;

  /** Whether its value at a menu tells nothing of what it will be: it is an argument, or a roll of the dice. */
  private readonly isPassing = memoise((quantity: Quantity): boolean => {
    const { sources } = this.gauge;
    return (
      sources.shape.flow.graph.given.has(quantity.register.name) ||
      sources
        .of(quantity)
        .some(
          ({ term }) =>
            isUncertain(term) && !quantitiesIn(term).includes(quantity),
        )
    );
  });

  constructor(gauge: Gauge, simulator: Simulator) {
    this.gauge = gauge;
    this.simulator = simulator;
  }

  /** The gates come nearest first. A player who `waits` sets out only when the `if`s and events on the way are open too. */
  through(gates: readonly Gate[], waits: boolean): Passage[] {
    return this.asPlanned(gates).map((all) =>
      this.along(all.toReversed(), waits),
    );
  }

  private along(gates: readonly Gate[], waits: boolean): Passage {
    const kinds = this.gauge.sources.gates;
    const options = gates.filter((gate) => this.pickAt(gate));
    const after = (gate: Gate): Gate[] => gates.slice(gates.indexOf(gate) + 1);
    const isForeseen = (gate: Gate): boolean =>
      (waits || options.includes(gate)) &&
      gate.way.guard !== 1 &&
      !isUncertain(gate.way.guard) &&
      !quantitiesIn(gate.way.guard).some(this.isPassing);
    const picks = options.map((option) => ({
      ...this.pickAt(option)!,
      later: after(option)
        .filter(isForeseen)
        .map(({ way }) => guardOf(way.guard, readingOf)),
    }));

    const rare = gates.find(({ way }) => kinds.isRare(way));
    const chance = rare && after(rare).find((gate) => options.includes(gate));
    const last = options.at(-1);
    const isInEvent = gates
      .slice(0, last ? gates.indexOf(last) : 0)
      .some((gate) => gate === rare || kinds.draws(gate));
    const needed = options.flatMap(({ way }) => atomsIn(hopefully(way.guard)));
    const supplies = rare ? [] : needed.filter((atom) => this.isSupply(atom));
    const oddsOf = (gate: Gate): number =>
      options.includes(gate) ? 1 : kinds.draws(gate) ? DRAW_ODDS : IF_ODDS;
    return {
      end: gates.at(-1)?.way,
      picks,
      asks: mapAtoms<Gap>(
        { all: gates.map(({ way }) => hopefully(way.guard)) },
        (atom) =>
          supplies.includes(atom) || !this.canBeWorkedFor(atom)
            ? { all: [] }
            : atom,
      ),
      supplies,
      mayClose: needed.length > supplies.length,
      onlyChance: chance && this.pickAt(chance)!.menu,
      eventOptions: isInEvent
        ? this.simulator.places[last!.fork]!.menu!.answers.length
        : undefined,
      odds: after(options[0]!).reduce((odds, gate) => odds * oddsOf(gate), 1),
    };
  }

  /** What is first planned and then carried out is reached by each option that plans it. */
  private asPlanned(gates: readonly Gate[]): (readonly Gate[])[] {
    const { gates: kinds } = this.gauge.sources;
    const roads = gates.flatMap(({ way }, at) => {
      const asked = gates.slice(at).filter((gate) => this.pickAt(gate));
      const options = groupBy(
        kinds.diary.origins.get(way.to) ?? [],
        (option) => option.way.to.block,
      );
      return (
        [...options.values()]
          .map(([option]) => [...gates.slice(0, at), ...kinds.to(option!)])
          // A mood that makes a lesson pay more is no way to the lesson.
          .filter((road) =>
            asked.every(({ way }) =>
              road.some((one) => one.way.to.block === way.to.block),
            ),
          )
      );
    });
    return roads.length > 0 ? roads.slice(0, MAX_ORIGINS) : [gates];
  }

  private pickAt({ fork, way }: Gate): Pick | undefined {
    const { id, answers = [] } = this.simulator.places[fork]?.menu ?? {};
    const answer = answers.findIndex((path) => path?.first === way);
    return answer < 0 ? undefined : { menu: id!, answer, later: [] };
  }

  private isSupply(atom: Gap): boolean {
    const { isSpent, isMilestone } = this.gauge.scaleOf(atom);
    return isSpent && !isMilestone && this.canBeWorkedFor(atom);
  }

  private canBeWorkedFor(atom: Gap): boolean {
    return (
      !this.gauge.scaleOf(atom).isTimed &&
      !quantitiesIn(atom.gap).some(this.isPassing)
    );
  }
}
