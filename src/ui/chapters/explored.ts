// What the player has read of the chart. Nothing else of it gets past this file.
import {
  linesOf,
  type RouteChart,
  type Stop,
  type StopKind,
} from "../../delivery/route-chart.ts";

export interface Reading {
  /** Whether a line has been read, or an option picked. */
  hasRead(id: string): boolean;
  endings: readonly string[];
  /** The line or the options on screen, and the ending that is showing. */
  here?: { ids: readonly string[]; ending?: string };
}

export interface Share {
  read: number;
  total: number;
}

/** A stop that the player has been to. */
export interface Visited extends Share {
  /** Its index in the chart. */
  id: number;
  kind: StopKind;
  chapter: number;
  /** A choice has that of its section. */
  title?: string;
  picked: string[];
  unpicked: number;
  /** The visited stops that it leads to, by ways that give nothing away. */
  next: number[];
  /** How many other stops it leads to. */
  unexplored: number;
  isHere: boolean;
}

export interface Explored extends Share {
  stops: Map<number, Visited>;
  chapters: (Share & { stops: Visited[] })[];
}

/** 100 only when all has been read, and 0 only when nothing has. */
export const percentOf = ({ read, total }: Share): number =>
  read === 0 ? 0 : Math.max(1, Math.floor((100 * read) / total));

export function explore(
  { chapters, stops }: RouteChart,
  { hasRead, endings, here }: Reading,
): Explored {
  const shown = new Set(here?.ids);
  const reached = new Set<number>();
  let current: number | undefined;

  const shares = stops.map((stop, id): Share => {
    const lines = linesOf(stop);
    const marks = stop.options?.map((option) => option.id) ?? lines;
    const read = marks.filter(hasRead).length;
    const isHere = stop.ending
      ? stop.ending === here?.ending
      : marks.some((mark) => shown.has(mark));
    if (isHere) current = id;
    if (isHere || read > 0 || endings.includes(stop.ending!))
      reached.add(id).add(stop.within ?? id);
    return { read: stop.options ? 0 : read, total: lines.length };
  });

  const takenFrom = ({ options = [], next }: Stop): number[] => [
    ...options.flatMap((option) => (hasRead(option.id) ? option.next : [])),
    ...next,
  ];
  // A fork leaves no mark. It shows once the player has been on both sides of it.
  const forks = new Set<number>();
  for (const id of reached)
    for (const next of takenFrom(stops[id]!))
      if (stops[next]!.kind === "fork") forks.add(next);
  for (const id of forks)
    for (const next of stops[id]!.next)
      if (stops[next]!.kind === "fork") forks.add(next);
  for (const id of [...forks].sort((a, b) => b - a))
    if (stops[id]!.next.some((next) => reached.has(next))) reached.add(id);

  function titleOf(stop: Stop): string | undefined {
    if (stop.within !== undefined) return titleOf(stops[stop.within]!);
    if (stop.opening === undefined) return stop.title;
    const [first] = linesOf(stop);
    return hasRead(first!) || shown.has(first!) ? stop.opening : undefined;
  }

  const explored: Explored = {
    read: 0,
    total: 0,
    stops: new Map(),
    chapters: chapters.map(() => ({ read: 0, total: 0, stops: [] })),
  };
  stops.forEach((stop, id) => {
    const { kind, chapter, options = [] } = stop;
    for (const sum of [explored, explored.chapters[chapter]!]) {
      sum.read += shares[id]!.read;
      sum.total += shares[id]!.total;
    }
    if (!reached.has(id)) return;
    const picked = options.filter((option) => hasRead(option.id));
    const ways = new Set([
      ...options.flatMap(({ next }) => next),
      ...stop.next,
    ]);
    const visited: Visited = {
      ...{ id, kind, chapter, ...shares[id]! },
      title: titleOf(stop),
      picked: picked.map(({ text }) => text),
      unpicked: options.length - picked.length,
      next: [...new Set(takenFrom(stop))].filter((next) => reached.has(next)),
      unexplored: [...ways].filter((next) => !reached.has(next)).length,
      isHere: id === current,
    };
    explored.stops.set(id, visited);
    explored.chapters[chapter]!.stops.push(visited);
  });
  return explored;
}
