// A list of priorities in the making, with the ways in which it is added to and mended.
import type { Gauge } from "../../mechanics/gauge.ts";
import { changeAt } from "../../mechanics/paces.ts";
import type { Gap } from "../../proof/formula.ts";
import { bounds } from "../../proof/terms.ts";
import type { Lots } from "../rules/lots.ts";
import type { Pick } from "../rules/strategy.ts";
import { LAST_DAY, type Deadline } from "./deadlines.ts";
import type { Passage } from "./passages.ts";
import { isUpkeep, type Priority } from "./priorities.ts";
import { asksMore, Recipe } from "./recipe.ts";
import type { Roads } from "./roads.ts";

/** What is missed again is taken to be due this much sooner, and so is a chain of events from the first. */
const HASTE = 0.6;
/** A miss by fewer turns than this is put down to what fades at the end, and allowed for. */
const NEAR = 3;
/** The noise is at its height after so many failures. */
const WARMING = 6;

export class Draft {
  list: readonly Priority[] = [];
  /** From 0 to 1: how far its recipes stray from the best roads. */
  noise = 0;
  private readonly gauge: Gauge;
  private readonly roads: Roads;
  private readonly lots: Lots;

  constructor(gauge: Gauge, roads: Roads, lots: Lots) {
    this.gauge = gauge;
    this.roads = roads;
    this.lots = lots;
  }

  find(
    kind: Priority["kind"],
    atom: Gap,
    trial?: number,
  ): Priority | undefined {
    const { key } = this.gauge.scaleOf(atom);
    return this.list.find(
      (one) => one.kind === kind && one.name === key && one.trial === trial,
    );
  }

  growBolder(): void {
    this.noise = Math.min(this.noise + 1 / WARMING, 1);
  }

  /** For the target. If it is there already, it missed by so much. */
  aimAt(atom: Gap, miss: number): void {
    const { isMilestone, step } = this.gauge.scaleOf(atom);
    const known = this.find("target", atom);
    const isNear = !isMilestone && miss < NEAR * step;
    this.meet("target", atom, LAST_DAY, {
      margin: known ? known.margin + (isNear ? miss : 0) : 0,
      haste: known ? HASTE * known.haste : isMilestone ? HASTE : 1,
    });
    this.steerClear(atom);
  }

  headFor(passage: Passage, deadline: Deadline): void {
    const { steps, supplies } = this.recipe().follow(passage, deadline);
    this.put({ kind: "target", name: "", margin: 0, haste: HASTE, steps });
    this.stock(supplies);
  }

  /** For a gap that must be closed in time. */
  prepare(atom: Gap, trial: number, deadline: Deadline): void {
    const { risk, step } = this.gauge.scaleOf(atom);
    const known = this.find("trial", atom, trial);
    this.meet("trial", atom, deadline, {
      margin: known ? known.margin + step : risk * step,
      haste: known ? HASTE * known.haste : 1,
      trial,
    });
  }

  /** Takes that way through a trial, and gives up any other. */
  choose(pick: Pick, trial: number): void {
    const name = `${pick.menu} ${pick.answer}`;
    if (this.list.some((one) => one.name === name)) return;
    const steps = [{ picks: [pick], limits: [], deadline: LAST_DAY }];
    this.forget(trial);
    this.put({ kind: "trial", name, margin: 0, haste: 0, steps, trial });
  }

  forget(trial: number | undefined): void {
    this.list = this.list.filter(
      (one) => one.kind !== "trial" || one.trial !== trial,
    );
  }

  /** For a gap that must never open. Each time that it has, it is kept further off, and seen to first. */
  guard(atom: Gap): void {
    const { lots } = this;
    const known = this.find("safety", atom);
    const blow = this.worstBlowTo(atom);
    const wanted = known
      ? 1.3 * known.margin + (blow * lots.factor(3)) / 2
      : 2 * blow;
    // A player who waited for stress to fall below zero would rest for ever.
    const room = -bounds(atom.gap, ({ limits }) => limits)[0];
    const others = this.list.filter(({ kind }) => kind === "safety");
    this.meet("safety", atom, LAST_DAY, {
      margin: Math.min(wanted, 0.6 * room * lots.factor(1.6)),
      haste: HASTE * Math.min(1, ...others.map(({ haste }) => haste)),
    });
  }

  /** Lets some danger come nearer, or keeps more or less of some supply. */
  changeMargin(): void {
    const { lots, gauge } = this;
    const one = lots.pick(this.list.filter(isUpkeep));
    if (!one) return;
    const margin =
      one.kind === "safety"
        ? one.margin / lots.factor(2)
        : (lots.upTo(6) - 1) * gauge.scaleOf(one.atom!).step;
    this.put({ ...one, margin });
  }

  private meet(
    kind: Priority["kind"],
    atom: Gap,
    deadline: Deadline,
    how: Omit<Priority, "kind" | "name" | "steps">,
  ): void {
    const { steps, supplies } = this.recipe().meet(atom, deadline);
    this.put({ ...how, kind, name: this.gauge.scaleOf(atom).key, atom, steps });
    this.stock(supplies);
  }

  /** All game long, and wherever nothing else is wanted. */
  private steerClear(atom: Gap): void {
    const steps = this.roads
      .detoursFor(atom)
      .map((pick) => ({ picks: [pick], limits: [], deadline: LAST_DAY }));
    const name = `clear of ${this.gauge.scaleOf(atom).key}`;
    if (steps.length > 0)
      this.put({ kind: "target", name, margin: 0, haste: 2, steps });
  }

  /** Of each thing, as much as the dearest answer needs. */
  private stock(supplies: readonly Gap[]): void {
    const { gauge } = this;
    for (const atom of supplies) {
      const { subject, rises } = gauge.scaleOf(atom);
      const name = `${subject} ${rises}`;
      const known = this.list.find(
        (one) => one.kind === "supply" && one.name === name,
      );
      if (known && !asksMore(gauge, atom, known.atom!)) continue;
      const recipe = this.recipe().meet(atom, LAST_DAY);
      // The later comes first, as the earlier may need it.
      const haste = 1 / (1 + this.list.length);
      const { steps } = recipe;
      this.put({ kind: "supply", name, atom, margin: 0, haste, steps });
      this.stock(recipe.supplies);
    }
  }

  private put(priority: Priority): void {
    const { kind, name, trial } = priority;
    const others = this.list.filter(
      (one) => one.kind !== kind || one.name !== name || one.trial !== trial,
    );
    this.list = [...others, priority];
  }

  /** The most by which one routine assignment opens the gap. */
  private worstBlowTo(atom: Gap): number {
    const { gauge } = this;
    const blows = gauge.sources
      .behind(atom.gap)
      .filter(({ isRare, isDrawn }) => !isRare && !isDrawn)
      .map((one) => gauge.turnsFor(atom, one.quantity, changeAt(one)));
    return Math.max(0.1, ...blows) * gauge.scaleOf(atom).step;
  }

  private recipe(): Recipe {
    const { gauge, roads, lots, noise } = this;
    return new Recipe(gauge, roads, lots, (noise * lots.factor(2)) / 2);
  }
}
