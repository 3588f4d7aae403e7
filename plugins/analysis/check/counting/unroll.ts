// Range analysis with a copy of each junction for each time of the clocks. A loop of 90 days becomes 90 days, and can be counted.
import { memoise } from "../../../../src/story/maps.ts";
import type { Budget } from "../model/budget.ts";
import { componentFinder, isLoop } from "../model/components.ts";
import {
  cross,
  crossAll,
  join,
  rangeIn,
  unbounded,
  type Box,
} from "../proof/box.ts";
import type { Clocks } from "../proof/clocks.ts";
import type { Edge } from "../proof/graph.ts";
import { RangeAnalysis } from "../proof/ranges.ts";
import type { Stretch, Stretches } from "../proof/stretches.ts";
import {
  bounds,
  clamp,
  quantitiesIn,
  type Quantity,
  type Range,
} from "../proof/terms.ts";

/** What unrolling shows of any one playthrough. */
export interface Unrolled {
  readonly copies: readonly Copy[];
  /** By copy: its place in an order that follows the story. */
  readonly rank: Int32Array;
  /** By junction: every state in which the story can be there. None if it cannot be. */
  readonly boxes: ReadonlyMap<number, Box>;
  /** The stretches that can be taken again and again with the clocks standing still. */
  readonly unlimited: ReadonlySet<Stretch>;
  /** By junction: each set of the other stretches that are open together, and the occasions on which one of them can be taken. */
  readonly occasions: ReadonlyMap<number, readonly Occasions[]>;
  readonly lastTime: number;
}

export interface Occasions {
  readonly open: readonly Stretch[];
  /** For each: how often the clocks can have moved by then. That never falls along a playthrough. */
  readonly times: number[];
}

/** A value for each clock, or none where it is unknown or no longer matters. */
type Time = readonly (number | undefined)[];

interface Copy {
  readonly junction: number;
  readonly time: Time;
  readonly ways: { stretch: Stretch; to: number }[];
}

/** A clock that is computed with is followed up to this value. */
const MAX_TIME = 2000;
const MAX_MARKS = 100;

/** Undefined when that takes more than the budget. */
export function unroll(
  stretches: Stretches,
  clocks: Clocks,
  budget: Budget,
): Unrolled | undefined {
  const { quantities, beginning } = stretches.shape.flow;
  const copies = copiesOf(stretches, [...clocks], budget);
  if (budget.exhausted) return undefined;
  const successors = copies.map(({ ways }) => ways.map(({ to }) => to));
  const analysis = new RangeAnalysis(successors, quantities, (id, way, box) =>
    crossAll(quantities, box, copies[id]!.ways[way]!.stretch.edges),
  );
  const found = analysis.from(0, withMarksOpen(quantities, beginning), budget);
  if (!found) return undefined;

  const boxes = new Map<number, Box>();
  const open = copies.map(({ junction, ways }, id) => {
    const box = found[id];
    if (!box) return [];
    boxes.set(junction, join(quantities, boxes.get(junction) ?? box, box));
    return ways.filter(
      ({ stretch, to }) =>
        found[to] && cross(quantities, box, stretch.edges[0]!),
    );
  });
  return {
    copies,
    rank: analysis.rank,
    boxes,
    ...countOccasions(copies, open, clocks),
  };
}

/** To follow which of a great pool's events have come would take the square of their number each day, and shows next to nothing. */
function withMarksOpen(quantities: readonly Quantity[], box: Box): Box {
  const marks = quantities.filter(({ isMark }) => isMark);
  return marks.length > MAX_MARKS ? unbounded(box, marks) : box;
}

/** A playthrough leaves each loop of the copies once at most, and each copy that is in no loop. */
function countOccasions(
  copies: readonly Copy[],
  open: readonly Copy["ways"][],
  clocks: Clocks,
): Pick<Unrolled, "unlimited" | "occasions" | "lastTime"> {
  const successors = open.map((ways) => ways.map(({ to }) => to));
  const unlimited = new Set<Stretch>();
  const occasions = new Map<number, Occasions[]>();
  const ticks = memoise(({ edges }: Stretch) =>
    edges.some(({ sets }) => sets.some(([quantity]) => clocks.has(quantity))),
  );
  const times = copies.map(() => 0);
  let lastTime = 0;
  const components = componentFinder(successors)([...copies.keys()]);
  for (const component of components.reverse()) {
    const time = component.reduce((most, id) => Math.max(most, times[id]!), 0);
    const members = new Set(isLoop(component, successors) ? component : []);
    for (const id of component) {
      const leaving: Stretch[] = [];
      for (const { stretch, to } of open[id]!) {
        if (members.has(to)) unlimited.add(stretch);
        else leaving.push(stretch);
        times[to] = Math.max(times[to]!, time + Number(ticks(stretch)));
        lastTime = Math.max(lastTime, times[to]);
      }
      const { junction } = copies[id]!;
      if (!occasions.has(junction)) occasions.set(junction, []);
      const kinds = occasions.get(junction)!;
      const same = kinds.findLast(
        ({ open }) =>
          open.length === leaving.length &&
          open.every((one, at) => one === leaving[at]),
      );
      if (same) same.times.push(time);
      else kinds.push({ open: leaving, times: [time] });
    }
  }
  return { unlimited, occasions, lastTime };
}

/** The first is the start. Only the clocks decide here which ways are open. */
function copiesOf(
  stretches: Stretches,
  clocks: readonly Quantity[],
  budget: Budget,
): Copy[] {
  const { boxes, beginning } = stretches.shape.flow;
  const matters = clocks.map((clock) =>
    junctionsBeforeUse(stretches, clock, budget),
  );
  const copies: Copy[] = [];
  /** By junction. Most stretches hand their time on as it is, which spares writing it out. */
  const idsByText = memoise<string, Map<number, number>>(() => new Map());
  const idsAt = memoise((time: Time) => idsByText(time.join()));
  const idOf = (junction: number, given: Time): number => {
    const isKept = (value: number | undefined, at: number): boolean =>
      value === undefined || matters[at]!.has(junction);
    const time = given.every(isKept)
      ? given
      : given.map((value, at) => (isKept(value, at) ? value : undefined));
    const ids = idsAt(time);
    if (!ids.has(junction))
      ids.set(junction, copies.push({ junction, time, ways: [] }) - 1);
    return ids.get(junction)!;
  };
  const places = new Map(clocks.map((clock, at) => [clock, at]));

  const after = ({ from, edges }: Stretch, start: Time): Time | undefined => {
    let [node, time] = [from, start];
    const get = (quantity: Quantity): Range => {
      const value = time[places.get(quantity) ?? -1];
      return value === undefined
        ? rangeIn(boxes[node]!, quantity)
        : [value, value];
    };
    for (const { guard, sets, to } of edges) {
      if (guard !== 1 && bounds(guard, get)[1] === 0) return undefined;
      let next = time;
      for (const [quantity, term] of sets) {
        if (places.has(quantity))
          next = next.with(
            places.get(quantity)!,
            reading(quantity, bounds(term, get)),
          );
      }
      [node, time] = [to.id, next];
    }
    return time;
  };

  idOf(
    0,
    clocks.map((clock) => reading(clock, rangeIn(beginning, clock))),
  );
  for (const { junction, time, ways } of copies) {
    for (const stretch of stretches.from.get(junction)!) {
      if (!budget.spend(2 + clocks.length / 8)) return copies;
      const next = after(stretch, time);
      if (next) ways.push({ stretch, to: idOf(stretch.to, next) });
    }
  }
  return copies;
}

/** Past the last value that the story asks about, one time is like another. */
function reading(clock: Quantity, range: Range): number | undefined {
  const { limits, landmarks, initial, register } = clock;
  const [low, high] = clamp(range, limits);
  const isPast = (mark: number): boolean => Math.abs(low) > Math.abs(mark) + 1;
  const last = register.computed ? MAX_TIME : initial[0];
  return low !== high || (isPast(last) && landmarks.every(isPast))
    ? undefined
    : low;
}

const readBy = memoise(
  ({ guard, sets }: Edge) =>
    new Set([guard, ...sets.map(([, term]) => term)].flatMap(quantitiesIn)),
);

/** Where the clock may still be read before it is set afresh. Some are missing if the budget runs out. */
function junctionsBeforeUse(
  { from, into }: Stretches,
  clock: Quantity,
  budget: Budget,
): Set<number> {
  const isRead = ({ edges }: Stretch): boolean | undefined => {
    if (!budget.spend(edges.length / 8)) return false;
    for (const edge of edges) {
      if (readBy(edge).has(clock)) return true;
      if (edge.sets.some(([quantity]) => quantity === clock)) return false;
    }
    return undefined;
  };
  const junctions = new Set(
    [...from.keys()].filter((id) => from.get(id)!.some(isRead)),
  );
  for (const junction of junctions) {
    for (const stretch of into.get(junction)!)
      if (isRead(stretch) !== false) junctions.add(stretch.from);
  }
  return junctions;
}
